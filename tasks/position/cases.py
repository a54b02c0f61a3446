"""A question, the one passage that answers it, and the others among which that is moved."""

import html
import re
import string
from collections.abc import Sequence
from dataclasses import dataclass

from ...configs.settings.reading import ReadingSettings
from ...domain.document import Document
from ..read.assemble import assemble
from ..read.html import read_html


@dataclass(frozen=True, slots=True)
class Passage:
    text: str
    title: str = ""

    def __str__(self) -> str:
        return f"({self.title}) {self.text}" if self.title else self.text


@dataclass(frozen=True, slots=True)
class Case:
    question: str
    answers: tuple[str, ...]  # any of them is right
    right: Passage
    others: tuple[Passage, ...]

    def passages(self, position: int) -> list[Passage]:
        """With the right one at that position, counted from 1."""
        return [*self.others[: position - 1], self.right, *self.others[position - 1 :]]

    def is_answered_by(self, reply: str) -> bool:
        """As Liu et al. score it: the reply holds an answer, whatever its case and punctuation."""
        return any(answer in _bare(reply) for answer in map(_bare, self.answers) if answer)


def positions(size: int, count: int) -> list[int]:
    """Evenly spaced from the first to the last, and always with the middle one."""
    spaced = (1 + (size - 1) * step // (count - 1) for step in range(count if count > 1 else 0))
    return sorted({*spaced, middle(size)})


def middle(size: int) -> int:
    return (size + 1) // 2


def as_document(passages: Sequence[Passage]) -> Document:
    """As a review would read a page of these paragraphs and their headings."""
    blocks = (
        f"<h2>{html.escape(passage.title)}</h2><p>{html.escape(passage.text)}</p>"
        for passage in passages
    )
    return assemble(read_html("".join(blocks), ReadingSettings()))


def _bare(text: str) -> str:
    words = text.lower().translate(str.maketrans("", "", string.punctuation))
    return " ".join(re.sub(r"\b(?:a|an|the)\b", " ", words).split())
