"""LlamaIndex in the race: tree-summarize over the whole contract, once for each question."""

import asyncio
from functools import cache

import openai
from llama_index.core import PromptHelper, Settings
from llama_index.core.response_synthesizers import TreeSummarize
from llama_index.llms.openai_like import OpenAILike
from race_course import MOST_REQUESTS, Clock, Course, Finish, Quoted, quoted
from race_quotes import denies

from everypage.domain.answer import Status

_QUERY = (
    "{ask} Quote the clauses of the contract that answer this, word for word, and write nothing"
    " else. If the contract has no such clause, write NONE."
)
_PROMPT_TOKENS = 300  # room for its own prompt, the longest question and the chat template
_QUESTIONS_AT_ONCE = MOST_REQUESTS // 2  # each sends a request for every chunk


def run(course: Course, url: str, clock: Clock) -> Finish:
    # Its docs ask for the model's own tokenizer. Only the length of the result is used.
    Settings.tokenizer = cache(lambda text: range(course.vocabulary.count(text)))
    llm = OpenAILike(
        model=course.model,
        api_base=url,
        api_key="unused",
        is_chat_model=True,
        context_window=course.window,
        max_tokens=course.reply_tokens,
        temperature=0,
        timeout=86_400,  # a request may queue for long on a slow server
        async_http_client=openai.DefaultAsyncHttpxClient(trust_env=False),
    )
    # By default a chunk's end depends on the question's length, so that the server computes the
    # later chunks anew for nearly every question. With a limit, all questions share them.
    limit = course.window - course.reply_tokens - _PROMPT_TOKENS
    helper = PromptHelper.from_llm_metadata(llm.metadata, chunk_size_limit=limit)
    summarizer = TreeSummarize(llm=llm, prompt_helper=helper, use_async=True)
    with clock():
        replies = asyncio.run(_ask_all(summarizer, course))

    answers = {title: {} for title in course.texts}
    for (title, question), reply in replies.items():
        if reply is None:
            answers[title][question] = Quoted(Status.FAILED)
        else:
            answers[title][question] = quoted([] if denies(reply, course.texts[title]) else [reply])
    return Finish(answers, {"failed questions": list(replies.values()).count(None)})


async def _ask_all(summarizer: TreeSummarize, course: Course) -> dict[tuple[str, str], str | None]:
    turns = asyncio.Semaphore(_QUESTIONS_AT_ONCE)

    async def ask(text: str, question: str) -> str | None:
        async with turns:
            try:
                return str(await summarizer.aget_response(_QUERY.format(ask=question), [text]))
            except openai.OpenAIError:
                return None

    asked = {
        (title, question.id): ask(text, question.ask)
        for title, text in course.texts.items()
        for question in course.playbook.questions
    }
    return dict(zip(asked, await asyncio.gather(*asked.values()), strict=True))
