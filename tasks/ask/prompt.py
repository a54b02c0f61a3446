"""The request for one section, and the form of its reply."""

import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache

from pydantic import BaseModel

from ...configs.prompts import load_prompts
from ...domain.answer import RiskLevel
from ...domain.playbook import Question
from ..model import Prompt, Vocabulary
from ..split import one_line
from . import schema

_MOST_FINDINGS = 10  # in one reply; a section that has more is asked again for the rest
_MOST_GUESSES = 3
_MOST_RISKS = 3
_SHORTEST_SUMMARY = 10


class Cited(BaseModel):
    question: str
    sentences: list[int]
    value: schema.Words


class CitedRisk(BaseModel):
    sentences: list[int]
    title: schema.Words
    level: RiskLevel


class SectionReply(BaseModel):
    findings: list[Cited] = []
    risks: list[CitedRisk] | None = None
    summary: schema.Words | None = None


@dataclass(frozen=True, slots=True)
class Wanted:
    questions: tuple[Question, ...]
    risks: bool = False
    summary: bool = False
    # A model that failed its check fills every list, so it gets one short list for a section.
    guesses: bool = False

    @property
    def most_findings(self) -> int:
        return _MOST_GUESSES if self.guesses else _MOST_FINDINGS

    def __bool__(self) -> bool:
        return bool(self.questions or self.risks or self.summary)


@dataclass(frozen=True, slots=True)
class Shown:
    """The document's part of a prompt, in the prompt's order."""

    brief: str = ""
    table: str = ""
    section: str = ""
    key_clauses: str = ""


def wording(question: Question) -> str:
    """All that the model is told of a question. Cues and rules can change without asking again."""
    hint = " / ".join(question.choices) or load_prompts("prompts")["types"].get(question.type)
    return one_line(f"{question.ask} ({hint})" if hint else question.ask)


def is_no_answer(value: str) -> bool:
    return bool(re.fullmatch(load_prompts("prompts")["no_answer"], value.lower().strip(" .。")))


def first_that_fit(
    questions: tuple[Question, ...], vocabulary: Vocabulary, budget: int
) -> tuple[Question, ...]:
    """A playbook too long for the head of one prompt is asked in several."""
    bare = section_prompt((), Shown(), Wanted(()))
    budget -= _count(vocabulary, "\n".join(text for _, text in bare.turns))
    if _count(vocabulary, _listing(questions)) <= budget:
        return questions
    for place, question in enumerate(questions):
        budget -= vocabulary.count(_line(question)) + 1
        if budget < 0:
            return questions[: max(place, 1)]
    return questions


def section_prompt(
    listed: Sequence[Question], shown: Shown, wanted: Wanted
) -> Prompt[SectionReply]:
    """`listed` holds the wanted questions, and keeps those since answered so as to stay cached."""
    words = load_prompts("prompts")["section"]
    ids = [question.id for question in wanted.questions]
    fields = _fields(ids, wanted)
    asks = [words[name] for name in fields]
    if reported := [question.id for question in listed if question.id not in ids]:
        asks.append(words["reported"].format(questions=", ".join(reported)))

    def read(text: str) -> SectionReply:
        reply = SectionReply.model_validate_json(text)
        if any(
            name not in reply.model_fields_set or getattr(reply, name) is None for name in fields
        ):
            raise ValueError("a part of the reply is missing")
        if any(finding.question not in ids for finding in reply.findings):
            raise ValueError("a finding is for no question that was asked")
        return reply

    example = words["example"]
    sample = _request(
        example["questions"],
        Shown(section=example["section"]),
        [words[name] for name in example["reply"]],
    )
    user, form = _request(_listing(listed), shown, asks), schema.record(**fields)
    return Prompt(words["head"], user, form, read, ((sample, example["reply"]),))


def _listing(questions: Sequence[Question]) -> str:
    return "\n".join(map(_line, questions))


def _request(questions: str, shown: Shown, asks: Sequence[str]) -> str:
    words = load_prompts("prompts")["section"]
    parts = {"questions": questions, **asdict(shown)}
    titled = (f"{words[part]}\n{text}" for part, text in parts.items() if text)
    return "\n\n".join([*titled, "\n".join(asks)])


def _fields(ids: Sequence[str], wanted: Wanted) -> dict[str, schema.Schema]:
    fields = {}
    # First, or the model sums up its own findings instead of the text.
    if wanted.summary:
        fields["summary"] = schema.text(schema.SENTENCE_LENGTH, shortest=_SHORTEST_SUMMARY)
    if ids:
        finding = schema.record(
            question=schema.one_of(*ids),
            sentences=schema.numbers(),
            value=schema.text(schema.VALUE_LENGTH),
        )
        fields["findings"] = schema.array(finding, wanted.most_findings)
    if wanted.risks:
        risk = schema.record(
            sentences=schema.numbers(),
            title=schema.text(schema.VALUE_LENGTH),
            level=schema.one_of(*RiskLevel),
        )
        fields["risks"] = schema.array(risk, _MOST_RISKS)
    return fields


@lru_cache(maxsize=16)  # the head is the same for every section of a run
def _count(vocabulary: Vocabulary, head: str) -> int:
    return vocabulary.count(head)


def _line(question: Question) -> str:
    return f"{question.id}: {wording(question)}"
