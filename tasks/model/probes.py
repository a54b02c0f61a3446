"""Small experiments on the server, for `everypage doctor`.

Each returns what it saw, or raises ServerFailure with the remedy.
"""

import secrets
from typing import Literal

from pydantic import BaseModel

from ...domain.errors import ModelMisbehaviour, ServerFailure
from .prompt import Prompt
from .server import Server
from .session import Model

# Prose, figures and Chinese: vocabularies differ most on the last two.
_SAMPLE = "The Supplier shall indemnify the Buyer. Revenue: $1,234,567.89 (2021). 逾期违约金。\n"
_COUNT_TOLERANCE = 0.05
_NO_WHITESPACE = '{"backend":"xgrammar","disable_any_whitespace":true}'
_ROOMY_WINDOW = 8192
_SHARED_TOKENS = 1000  # about what the instructions and questions take
_GOOD_REUSE = 0.75  # a cache block of 128 tokens may lose an eighth of that


class _Word(BaseModel):
    word: Literal["xylem"]


async def probe_window(model: Model) -> str:
    if model.window < _ROOMY_WINDOW:
        raise ServerFailure(
            f"{model.window:,} tokens, so a long playbook reads each section several times. Start"
            f" vLLM with --max-model-len {_ROOMY_WINDOW} or more"
        )
    return f"{model.window:,} tokens, in sections of up to {model.budget.section:,}"


async def probe_vocabulary(model: Model) -> str:
    text = _SAMPLE * 4
    ours, settings = (await model.vocabulary()).count(text), model.settings
    body = {"model": model.name, "prompt": text, "add_special_tokens": False}
    try:
        # Its own connection: a server that lacks /tokenize must not be taken for dead.
        async with Server(model.server.url, settings.api_key, "the key", settings) as server:
            theirs = int((await server.post(f"{server.root}/tokenize", body))["count"])
    except ServerFailure, LookupError, TypeError, ValueError:
        return f"{model.vocabulary_source}; the server has no /tokenize to compare it with"
    counts = f"{model.vocabulary_source} counts {ours} tokens where the server counts {theirs}"
    if abs(ours - theirs) > _COUNT_TOLERANCE * theirs:
        raise ServerFailure(f"{counts}. Set EVERYPAGE_VOCABULARY to the served model's own")
    return counts


async def probe_structured_output(model: Model) -> str:
    try:
        await model.complete(_unguessable("Say hello."))
    except ModelMisbehaviour as error:
        raise ServerFailure(
            f"{error}. Use a server that follows `response_format`, and start vLLM with"
            f" --structured-outputs-config '{_NO_WHITESPACE}'"
        ) from error
    if model.thinks:
        return "the schema is followed, but the model thinks first, which costs output tokens"
    return "the schema is followed"


async def probe_prefix_cache(model: Model) -> str:
    vocabulary, usage = await model.vocabulary(), model.usage
    # A new opening each time, so that the first request is cold.
    shared = secrets.token_hex(8) + _SAMPLE * (_SHARED_TOKENS // vocabulary.count(_SAMPLE))
    await model.complete(_unguessable(f"{shared}First."))
    sent, cached = usage.prompt, usage.cached
    await model.complete(_unguessable(f"{shared}Second."))
    sent, cached = usage.prompt - sent, usage.cached - cached
    reuse = f"{cached:,} of {sent:,} tokens came from the cache"
    if cached <= _GOOD_REUSE * sent:
        raise ServerFailure(
            f"{reuse}. Start vLLM with --enable-prefix-caching and --enable-prompt-tokens-details."
            " A hybrid model caches only in large blocks: raise EVERYPAGE_SECTION_TOKENS, so that"
            " the questions are computed less often"
        )
    return reuse


def _unguessable(request: str) -> Prompt[_Word]:
    """Only a server that enforces the schema can give this reply."""
    word = {"type": "string", "enum": ["xylem"]}
    schema = {**_Word.model_json_schema(), "properties": {"word": word}}
    schema["additionalProperties"] = False
    return Prompt("Answer briefly.", request, schema, _Word.model_validate_json)
