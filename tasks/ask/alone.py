"""One question about one passage at a time, for a model that cannot choose among several."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from ...configs.prompts import load_prompts
from ...domain.document import Document, Span
from ...domain.playbook import Question
from ...domain.replies import ReplyStore
from ...domain.trace import Showing
from ..model import Model, Prompt, together
from ..search.terms import terms
from . import schema
from .findings import Finding
from .passages import Passage, in_context
from .prompt import is_no_answer, wording

_PARAGRAPH_LENGTH = 800  # characters: enough to tell who "it" is, and too few to have a middle


class Said(BaseModel):
    answer: schema.Words
    likelihood: float = 1


@dataclass(frozen=True, slots=True)
class _Vote:
    finding: Finding
    words: frozenset[str]
    weight: float


async def ask_one_by_one(
    model: Model,
    document: Document,
    question: Question,
    sentences: Sequence[Span],
    replies: ReplyStore,
) -> tuple[Finding | None, list[Showing]]:
    """Shows each of the strongest sentences in its paragraph, and takes a vote.

    An answer from the nth passage weighs the model's own chance of it, over n. It also counts for
    any answer that says the same more fully, as "2005" does for "7 June 2005".
    """
    vocabulary = await model.vocabulary()
    passages = _paragraphs(document, sentences, model.settings.passages)
    texts = (in_context(model, vocabulary, document, passage) for passage in passages)
    answers = await together(model.recall(alone_prompt(question, text), replies) for text in texts)
    votes = [
        _Vote(
            Finding(question.id, source, said.answer.strip()),
            frozenset(terms(said.answer)),
            said.likelihood / rank,
        )
        for rank, (passage, said) in enumerate(zip(passages, answers, strict=True), 1)
        if not is_no_answer(said.answer) and (source := _source(document, passage, said.answer))
    ]

    def support(vote: _Vote) -> float:
        return sum(other.weight for other in votes if other.words <= vote.words)

    best = max(votes, key=support).finding if votes else None
    return best, [Showing(passage, question.id) for passage in passages]


def alone_prompt(question: Question, passage: str) -> Prompt[Said]:
    words = load_prompts("prompts")["alone"]
    return Prompt(
        words["head"],
        words["ask"].format(passage=passage, question=wording(question)),
        schema.record(answer=schema.text(schema.VALUE_LENGTH)),
        Said.model_validate_json,
        tuple((words["ask"].format(**each), each["reply"]) for each in words["examples"]),
        weighed=True,
    )


def _paragraphs(document: Document, sentences: Sequence[Span], count: int) -> list[Passage]:
    passages: list[Passage] = []
    for sentence in sentences:
        is_shown = any(sentence.overlaps(span) for passage in passages for span in passage)
        if not is_shown and len(passages) < count:
            passages.append(_paragraph(document, sentence))
    return passages


def _paragraph(document: Document, sentence: Span) -> Passage:
    """The sentence between its neighbours. A heading brings the start of what it heads."""
    every, here = document.sentences, document.sentence_number(sentence.start)
    if every[here] != sentence:
        return (sentence,)  # a piece of one that is too long for any prompt
    heading = document.heading_at(sentence.start)
    is_heading = heading and sentence.end <= heading.span.end + 1
    if (
        is_heading
        and here + 1 < len(every)
        and every[here + 1].end - sentence.end <= _PARAGRAPH_LENGTH
    ):
        here += 1

    def is_joined(number: int) -> bool:
        """To the sentence before it."""
        if not 0 < number < len(every):
            return False
        return "\n" not in document.text[every[number - 1].end : every[number].start]

    first = last = here
    while True:
        wider = [(first - 1, last)] * is_joined(first) + [(first, last + 1)] * is_joined(last + 1)
        fitting = [(a, b) for a, b in wider if every[b].end - every[a].start <= _PARAGRAPH_LENGTH]
        if not fitting:
            return every[first : last + 1]
        first, last = min(fitting, key=lambda ends: abs(sum(ends) - 2 * here))


def _source(document: Document, passage: Passage, answer: str) -> Passage:
    """The sentence that has most of the answer's words. None has, if the model made it up."""
    wanted = set(terms(answer))
    shared = {span: len(wanted.intersection(terms(document[span]))) for span in passage}
    span = max(passage, key=lambda each: shared[each])
    return (span,) if 2 * shared[span] > len(wanted) else ()
