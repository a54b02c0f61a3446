"""Sections: runs of sentences that follow the document's structure and fit a token budget."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from ..domain.document import Document, Span, Table
from .model import Vocabulary

_FULL_ENOUGH = 0.85  # a heading may end a section this early; more sections cost more tokens
_HEADER_SHARE = 4  # a table's heads take at most a quarter of a section


@dataclass(frozen=True, slots=True)
class Section:
    sentences: tuple[Span, ...]  # a sentence too long for any section is here in pieces
    tokens: tuple[int, ...]  # of each sentence, without its number
    table_header: str = ""  # of the table that the section starts inside

    @property
    def span(self) -> Span:
        return Span(self.sentences[0].start, self.sentences[-1].end)

    def numbered(self, document: Document) -> list[str]:
        return [f"[{n}] {one_line(document[span])}" for n, span in enumerate(self.sentences, 1)]


def one_line(text: str) -> str:
    """On one line, a document's text cannot pose as a sentence number or a part of the prompt."""
    return " ".join(text.replace("\t", " | ").split())


def split(document: Document, vocabulary: Vocabulary, budget: int) -> tuple[Section, ...]:
    """Every sentence is in exactly one section, and no section has more than `budget` tokens."""
    numbering = _numbering(vocabulary, budget)
    longest = budget - budget // _HEADER_SHARE - numbering[1]
    pieces = [
        p for span in document.sentences for p in _pieces(document, span, vocabulary, longest)
    ]
    spans, tokens = [span for span, _ in pieces], [count for _, count in pieces]
    before = [0, *accumulate(tokens)]

    def reach(start: int, room: float) -> int:
        """The end of the longest run of numbered sentences that fits, and at least one."""
        counts = range(1, min(len(spans) - start + 1, len(numbering)))
        fit = bisect_right(
            counts, room, key=lambda n: before[start + n] - before[start] + numbering[n]
        )
        return start + max(fit, 1)

    sections, start = [], 0
    while start < len(spans):
        header = table_header(document, spans[start], vocabulary, budget)
        room = budget - vocabulary.count(header)
        end = reach(start, room)
        if end < len(spans):
            earliest = reach(start, room * _FULL_ENOUGH) + 1
            ends = range(end, min(earliest, end) - 1, -1)
            end = min(ends, key=lambda place: _harm(document, spans[place - 1], spans[place]))
        sections.append(Section(tuple(spans[start:end]), tuple(tokens[start:end]), header))
        start = end
    return tuple(sections)


def halve(
    document: Document, section: Section, vocabulary: Vocabulary, budget: int
) -> tuple[Section, Section]:
    middle = len(section.sentences) // 2
    header = table_header(document, section.sentences[middle], vocabulary, budget)
    return (
        Section(section.sentences[:middle], section.tokens[:middle], section.table_header),
        Section(section.sentences[middle:], section.tokens[middle:], header),
    )


def table_header(document: Document, row: Span, vocabulary: Vocabulary, budget: int) -> str:
    """The title, scale and column heads above a row. Empty if the sentence is no row."""
    table = _table_at(document, row)
    if table is None or row.start <= table.header.start:
        return ""
    header = one_line(document.text[table.header.start : min(table.header.end, row.start)])
    return header[: vocabulary.fitting(header, budget // _HEADER_SHARE)]


@lru_cache(maxsize=8)
def _numbering(vocabulary: Vocabulary, budget: int) -> list[int]:
    """The tokens that the numbers of the first n sentences take, for any n that a section holds."""
    return [0, *accumulate(vocabulary.count(f"[{n}]\n") for n in range(1, budget // 3 + 2))]


def _pieces(
    document: Document, sentence: Span, vocabulary: Vocabulary, longest: int
) -> Iterator[tuple[Span, int]]:
    start = sentence.start
    while start < sentence.end:
        text = document.text[start : min(sentence.end, start + longest * 16)]
        while (tokens := vocabulary.count(f" {one_line(text)}")) > longest and len(text) > 1:
            length = max(min(len(text) * longest // tokens, len(text) - 1), 1)
            space = text.rfind(" ", length // 2, length + 1)
            text = text[: space if space > 0 else length]
        yield Span(start, start + len(text)), tokens
        start += len(text)


def _harm(document: Document, last: Span, first: Span) -> tuple[int, int]:
    """How badly a cut between two sentences breaks up the text; the least is best."""
    heading = document.heading_at(first.start)
    if heading and heading.span.start == first.start:
        above = document.heading_at(last.start)
        return (3, 0) if above and above.span.holds(last) else (0, heading.level)
    table = _table_at(document, first)
    if (table and table.span.holds(last)) or (heading and heading.span.holds(last)):
        return (3, 0)
    return (1, 0) if "\n" in document.text[last.end : first.start] else (2, 0)


def _table_at(document: Document, row: Span) -> Table | None:
    index = bisect_right(document.tables, row.start, key=lambda table: table.span.start)
    table = document.tables[index - 1] if index else None
    return table if table and table.span.overlaps(row) else None
