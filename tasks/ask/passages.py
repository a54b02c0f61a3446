"""One question about a few passages, with the strongest where the model attends best."""

from collections.abc import Sequence

from pydantic import BaseModel

from ...configs.prompts import load_prompts
from ...configs.settings.model import Placement
from ...domain.document import Document, Span
from ...domain.playbook import Question
from ...domain.replies import ReplyStore
from ...domain.trace import Showing
from ..model import Model, Prompt, Vocabulary
from ..split import one_line, table_header
from . import schema
from .findings import Finding
from .prompt import is_no_answer, wording

Passage = tuple[Span, ...]

_HEADING_LENGTH = 60


class _Choice(BaseModel):
    passages: list[int]
    value: schema.Words


def place[T](strongest_first: Sequence[T], placement: Placement) -> list[T]:
    items = list(strongest_first)
    if placement == "both":
        return items[::2] + items[1::2][::-1]
    return items if placement == "head" else items[::-1]


async def ask_about_passages(
    model: Model,
    document: Document,
    question: Question,
    passages: Sequence[Passage],
    replies: ReplyStore,
) -> tuple[Finding | None, list[Showing]]:
    """Passages come strongest first. Too many for one prompt are heard in rounds: none is cut."""
    vocabulary, showings = await model.vocabulary(), []
    while True:
        chosen = []
        groups = _groups(model, vocabulary, document, passages)
        for group in groups:
            shown = place(group, model.settings.placement)
            showings.append(Showing(tuple(span for each in shown for span in each), question.id))
            prompt = passages_prompt(model, vocabulary, document, question, shown)
            reply = await model.recall(prompt, replies)
            if reply.passages and not is_no_answer(reply.value):
                real = [shown[n - 1] for n in reply.passages if 1 <= n <= len(shown)]
                spans = tuple(dict.fromkeys(span for each in real for span in each))
                chosen.append(Finding(question.id, spans, reply.value.strip()))
        passages = [finding.spans for finding in chosen if finding.spans]
        if len(passages) < 2:
            return max(chosen, key=lambda f: len(f.spans), default=None), showings


def passages_prompt(
    model: Model,
    vocabulary: Vocabulary,
    document: Document,
    question: Question,
    passages: Sequence[Passage],
) -> Prompt[_Choice]:
    words = load_prompts("prompts")["passages"]
    lines = (
        f"[{number}] {in_context(model, vocabulary, document, passage)}"
        for number, passage in enumerate(passages, 1)
    )
    return Prompt(
        words["head"],
        words["ask"].format(passages="\n".join(lines), question=wording(question)),
        schema.record(passages=schema.numbers(0), value=schema.text(schema.VALUE_LENGTH)),
        _Choice.model_validate_json,
        tuple((words["ask"].format(**each), each["reply"]) for each in words["examples"]),
    )


def _groups(
    model: Model, vocabulary: Vocabulary, document: Document, passages: Sequence[Passage]
) -> list[list[Passage]]:
    """Each but the last has two or more, so that every round leaves fewer."""
    groups: list[list[Passage]] = []
    room = 0
    for passage in passages:
        tokens = vocabulary.count(in_context(model, vocabulary, document, passage))
        size = len(groups[-1]) if groups else 0
        if not groups or (size >= 2 and (tokens > room or size >= model.settings.passages)):
            groups.append([])
            room = model.budget.notes
        groups[-1].append(passage)
        room -= tokens
    return groups


def in_context(model: Model, vocabulary: Vocabulary, document: Document, passage: Passage) -> str:
    """A heading tells an amendment from the original, and column heads give a row its year."""
    text = " ".join(one_line(document[span]) for span in passage)
    above = table_header(document, passage[0], vocabulary, model.budget.section)
    heading = document.cite(passage[0]).section
    if not above and heading and not text.startswith(heading):
        above = heading[:_HEADING_LENGTH]
    return f"({above}) {text}" if above else text
