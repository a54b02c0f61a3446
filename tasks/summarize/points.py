"""Reduces numbered notes to a few cited points, in as many levels as the window needs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pydantic import BaseModel

from ...configs.prompts import load_prompts
from ...domain.document import Document, Span
from ...domain.errors import ModelMisbehaviour
from ...domain.replies import ReplyStore
from ...domain.review import Point
from ..ask import schema
from ..model import Model, Prompt, Vocabulary, together
from ..split import one_line
from .extracted import shorten
from .grounding import Source

_SENTENCE_END = re.compile(r"[.!?](?= [A-Z]|$)|[。！？]")
_NOTE_NUMBERS = re.compile(r"\s?\[\d{1,4}(?:, ?\d{1,4}){0,9}\]")


@dataclass(frozen=True, slots=True)
class Note:
    text: str
    sentences: tuple[Span, ...]  # of the document, that it rests on


class _Written(BaseModel):
    text: schema.Words
    notes: list[int]


class _Points(BaseModel):
    points: list[_Written]


@dataclass(frozen=True, slots=True)
class Writer:
    model: Model
    document: Document
    replies: ReplyStore

    async def points(
        self, task: str, notes: Sequence[Note], most: int, few: int = 1
    ) -> tuple[Point, ...]:
        """`task` names the instruction in prompts.yaml. Up to `few` notes stand as they are."""
        vocabulary = await self.model.vocabulary()
        while len(notes) > few:
            batches = _batches(notes, vocabulary, self.model.budget.notes)
            last = len(batches) == 1
            # Below the top, a batch yields at most half as many notes, so the levels end.
            counts = [min(most, len(b) if last else max(len(b) // 2, 1)) for b in batches]
            reduced = await together(map(partial(self._reduce, task), batches, counts, strict=True))
            notes = [note for batch in reduced for note in batch]
            if last:
                break
        return tuple(
            Point(note.text, Source(self.document, note.sentences).pages(note.text))
            for note in notes
        )

    async def _reduce(self, task: str, notes: Sequence[Note], count: int) -> list[Note]:
        words = load_prompts("prompts")["points"]
        example = words["example"]
        lines = [f"[{number}] {note.text}" for number, note in enumerate(notes, 1)]
        point = schema.record(text=schema.text(schema.SENTENCE_LENGTH), notes=schema.numbers())
        prompt = Prompt(
            words["head"],
            "\n".join([*lines, "", words[task].format(count=count)]),
            schema.record(points=schema.array(point, count, 1)),
            _Points.model_validate_json,
            ((f"{example['notes']}\n\n{words['summary'].format(count=2)}", example["reply"]),),
        )
        try:
            reply = await self.model.recall(prompt, self.replies)
        except ModelMisbehaviour:
            if count < 2:
                raise
            middle = len(notes) // 2
            halves = (notes[:middle], notes[middle:])
            return [note for half in halves for note in await self._reduce(task, half, count // 2)]
        kept = {}
        for written in reply.points[:count]:
            cited = [notes[number - 1] for number in written.notes if 1 <= number <= len(notes)]
            sentences = tuple(dict.fromkeys(span for note in cited for span in note.sentences))
            if text := supported(written.text, Source(self.document, sentences)):
                kept[text] = Note(text, sentences)
        return list(kept.values())


def supported(written: str, source: Source) -> str:
    """The text, ended cleanly if its length bound cut it, or nothing if the source lacks it."""
    text = one_line(_NOTE_NUMBERS.sub("", written))
    if len(written) >= schema.SENTENCE_LENGTH:
        ends = [end.end() for end in _SENTENCE_END.finditer(text)]
        text = text[: ends[-1]] if ends else shorten(text, len(text) - 1)
    return text if source.supports(text) else ""


def _batches(notes: Sequence[Note], vocabulary: Vocabulary, budget: int) -> list[list[Note]]:
    batches: list[list[Note]] = []
    room = 0
    for note in notes:
        tokens = vocabulary.count(f"[999] {note.text}\n")
        if not batches or (tokens > room and len(batches[-1]) >= 2):
            batches.append([])
            room = budget
        batches[-1].append(note)
        room -= tokens
    return batches
