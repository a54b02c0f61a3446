"""The model for the length of a run: a prompt goes in, and a validated reply comes out."""

import asyncio
import copy
import hashlib
import json
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel

from ...configs.prompts import load_prompts
from ...configs.settings.model import ModelSettings
from ...domain.errors import EverypageError, ModelMisbehaviour, ServerFailure, UsageError
from ...domain.replies import ReplyStore
from ...domain.tokens import Tokens
from .budget import share_window
from .faults import DoesNotFit
from .profile import profile_file, with_profile
from .prompt import Prompt
from .server import Server
from .vocabulary import Vocabulary, load_vocabulary
from .wire import Completion, Listing, Ranking, Served, parse

_ENGINE_VERSION = 2  # raise it when the code changes what is asked, or what a reply means
_SMALLEST_WINDOW = 2048
_TEMPERATURES = (0.0, 0.4)  # a second try at zero would only repeat the first


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32]


class Model:
    def __init__(
        self,
        served: Served,
        settings: ModelSettings,
        server: Server,
        reranker: Server | None,
        replies: ReplyStore,
    ) -> None:
        self.served = served
        self.name = served.id
        self.window = _window(served, settings)
        self.budget = share_window(self.window, settings.section_tokens)
        self.settings = settings
        self.server = server
        self.reranker = reranker
        self.replies = replies  # those that concern no document
        self.usage = Tokens()
        # One name, such as "default", may stand for other weights tomorrow.
        self.version = digest(served.id, served.root, _ENGINE_VERSION, load_prompts("prompts"))
        self.fingerprint = digest(
            self.version,
            self.budget.section,
            load_prompts("check"),
            settings.model_dump(include={"fast", "placement", "passages", "vocabulary"}),
            reranker is not None,
        )
        self.vocabulary_source = settings.vocabulary or served.root or served.id
        self.thinks = False
        self._own_cache: dict[str, str] = {}
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._results: dict[str, Any] = {}

    async def once[T](self, name: str, work: Callable[[], Awaitable[T]]) -> T:
        """The first document that needs the work does it, and the others share the outcome."""
        async with self._locks[name]:
            if name not in self._results:
                try:
                    self._results[name] = await work()
                except EverypageError as error:
                    self._results[name] = error
        if isinstance(result := self._results[name], EverypageError):
            raise result.with_traceback(None)
        return result

    async def vocabulary(self) -> Vocabulary:
        source = self.vocabulary_source
        return await self.once("vocabulary", lambda: asyncio.to_thread(load_vocabulary, source))

    def key_of(self, prompt: Prompt[Any]) -> str:
        return digest(self.version, prompt.turns, prompt.schema)

    async def recall[Reply: BaseModel](self, prompt: Prompt[Reply], replies: ReplyStore) -> Reply:
        """The reply that this very prompt got before, or a new one, which is then kept."""
        key = self.key_of(prompt)
        if kept := await replies.get(key):
            return prompt.read(kept[-1])
        reply = await self.complete(prompt, replies)
        await replies.add(key, reply.model_dump_json())
        return reply

    async def complete[Reply: BaseModel](
        self, prompt: Prompt[Reply], document: object = None
    ) -> Reply:
        """Requests with the same `document` object share one place in the line."""
        for temperature in _TEMPERATURES:
            options = {**prompt.options, "temperature": temperature}
            said = await self._generate(prompt.turns, options, self.budget.reply, id(document))
            if said.cut:
                raise DoesNotFit("the model's reply was cut off")
            try:
                reply = prompt.read(said.answer[said.answer.find("{") : said.answer.rfind("}") + 1])
            except ValueError:
                continue
            weight = {"likelihood": said.likelihood} if prompt.weighed else {}
            return reply.model_copy(update=weight)
        raise ModelMisbehaviour("the model's reply is not valid JSON of the form asked for")

    async def chat(self, text: str, most_tokens: int) -> str:
        """The start of its reply to a bare prompt, with no instructions or schema of ours."""
        said = await self._generate([("user", text)], {"temperature": 0}, most_tokens, id(text))
        if said.aborted:
            raise ServerFailure(f"{self.server.url} aborted a request")
        return said.answer

    def metered(self, salt: str) -> Self:
        """The same model with a count of its own. Only requests of one salt share the cache."""
        twin = copy.copy(self)
        twin.usage, twin._own_cache = Tokens(), {"cache_salt": salt}
        return twin

    async def rerank(self, query: str, texts: Sequence[str], replies: ReplyStore) -> list[int]:
        """The places of the texts, most relevant first. Without a reranker, their own order."""
        if self.reranker is None or len(texts) < 2:
            return list(range(len(texts)))
        key = digest("rerank", self.reranker.url, query, texts)
        if kept := await replies.get(key):
            return json.loads(kept[-1])
        # Only the score of a very long sentence rests on its start; the sentence stays whole.
        body = {"query": query, "documents": texts, "truncate_prompt_tokens": -1}
        reply = await self.reranker.post(f"{self.reranker.root}/rerank", body, id(replies))
        order = parse(Ranking, reply, self.reranker.url).order(len(texts))
        await replies.add(key, json.dumps(order))
        return order

    async def _generate(
        self, turns: Sequence[tuple[str, str]], options: dict[str, Any], most: int, document: int
    ) -> Completion:
        vocabulary, may_think = await self.vocabulary(), self.thinks
        body = {
            "model": self.name,
            "messages": [
                {"role": role, "content": vocabulary.defuse(text)} for role, text in turns
            ],
            "seed": 0,
            "max_tokens": None if may_think else most,
            "chat_template_kwargs": {"enable_thinking": False},
            **self._own_cache,
            **options,
        }
        reply = await self.server.post(f"{self.server.url}/chat/completions", body, document)
        completion = parse(Completion, reply, self.server.url)
        self.usage.requests += 1
        self.usage.prompt += completion.prompt_tokens
        self.usage.cached += completion.cached_tokens
        self.usage.output += completion.output_tokens
        # Some models think whatever they are told. They get the rest of the window for it.
        self.thinks |= completion.thought
        if completion.cut and completion.thought and not may_think:
            return await self._generate(turns, options, most, document)
        return completion


@asynccontextmanager
async def open_model(
    settings: ModelSettings, replies: ReplyStore, profiles: Path | None = None
) -> AsyncIterator[Model]:
    """Sends one request, for the model's name and window. All else waits until it is needed."""
    if not settings.server:
        raise UsageError("No server is set: give --server or EVERYPAGE_SERVER")
    async with AsyncExitStack() as stack:
        server = Server(settings.server, settings.api_key, "EVERYPAGE_API_KEY", settings)
        await stack.enter_async_context(server)
        reranker = None
        if url := settings.rerank_server:
            reranker = Server(url, settings.rerank_api_key, "EVERYPAGE_RERANK_API_KEY", settings)
            await stack.enter_async_context(reranker)
        listing = parse(Listing, await server.get(f"{server.url}/models"), server.url)
        served = _choose(listing, settings)
        if profiles:
            settings = with_profile(settings, profile_file(profiles, served))
        yield Model(served, settings, server, reranker, replies)


def _choose(listing: Listing, settings: ModelSettings) -> Served:
    for served in listing.data:
        if settings.model in (None, served.id):
            return served
    names = ", ".join(served.id for served in listing.data)
    raise ServerFailure(
        f"{settings.server} does not serve {settings.model}: set EVERYPAGE_MODEL to one of {names}"
    )


def _window(served: Served, settings: ModelSettings) -> int:
    known = [tokens for tokens in (served.max_model_len, settings.window) if tokens]
    if not known:
        raise ServerFailure(
            f"{settings.server} does not say how long its window is: set EVERYPAGE_WINDOW"
        )
    if min(known) < _SMALLEST_WINDOW:
        raise ServerFailure(
            f"{served.id} has a window of {min(known)} tokens: start vLLM with --max-model-len"
            f" {_SMALLEST_WINDOW} or more"
        )
    return min(known)
