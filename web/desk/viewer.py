"""The document beside an answer: pictures of its pages with highlights, or its text."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from ...domain.document import Box, Document, Span
from ...tasks.read.locate import Highlight

# A contract fits whole; a long report is shown a few dozen pages at a time.
CHARACTERS_AROUND = 40_000
MATCHES_SHOWN = 200

_CELL = re.compile(r"[^\t]+\t*")
_FIGURE = re.compile(r"[-–—\d$€£¥%(),. ]{1,22}")


@dataclass(frozen=True, slots=True)
class Cell:
    is_figure: bool
    pieces: list[tuple[str, Span | None]]  # its text, and the quote that each piece is part of


@dataclass(frozen=True, slots=True)
class Sentence:
    gap: str  # the white space before it
    span: Span
    page: int | None
    cells: list[Cell]  # one, unless it is a row of a table


@dataclass(frozen=True, slots=True)
class Paragraph:
    style: str
    page: int | None
    sentences: list[Sentence]


@dataclass(frozen=True, slots=True)
class Viewer:
    at: int  # the offset to scroll to
    has_pictures: bool
    page: int | None = None
    marks: dict[int, list[tuple[Span, Box]]] | None = None  # by page; None when text is shown
    paragraphs: list[Paragraph] = field(default_factory=list)
    earlier: int | None = None  # where the text that is left out goes on
    later: int | None = None
    find: str = ""
    matches: int = 0


def page_viewer(
    document: Document, quotes: Sequence[Span], located: Sequence[Sequence[Highlight]], at: int
) -> Viewer:
    marks: dict[int, list[tuple[Span, Box]]] = {}
    for span, lines in zip(quotes, located, strict=True):
        for line in lines:
            marks.setdefault(line.page, []).append((span, line.box))
    return Viewer(at, True, _page_number(document, at) or 1, marks)


def text_viewer(document: Document, quotes: Sequence[Span], at: int, has_pictures: bool) -> Viewer:
    sentences = document.sentences
    first = document.sentence_number(at - CHARACTERS_AROUND)
    last = document.sentence_number(at + CHARACTERS_AROUND)
    return Viewer(
        at,
        has_pictures,
        paragraphs=list(_paragraphs(document, sentences[first : last + 1], quotes)),
        earlier=sentences[first].start if first else None,
        later=sentences[last].start if last < len(sentences) - 1 else None,
    )


def match_viewer(document: Document, find: str, at: int, has_pictures: bool) -> Viewer:
    """The sentences that hold these words, each as a paragraph of its own."""
    opens_a_word = "(?<![a-z])" if find[0].isalpha() and find[0].isascii() else ""
    words = re.compile(opens_a_word + r"\s+".join(map(re.escape, find.split())), re.IGNORECASE)
    matches: dict[int, list[Span]] = {}
    for match in words.finditer(document.text):
        matches.setdefault(document.sentence_number(match.start()), []).append(Span(*match.span()))
    paragraphs = [
        paragraph
        for index in list(matches)[:MATCHES_SHOWN]
        for paragraph in _paragraphs(document, [document.sentences[index]], matches[index])
    ]
    return Viewer(at, has_pictures, paragraphs=paragraphs, find=find, matches=len(matches))


def _page_number(document: Document, offset: int) -> int | None:
    page = document.page_at(offset)
    return page.number if page else None


def _paragraphs(
    document: Document, spans: Iterable[Span], quotes: Sequence[Span]
) -> Iterator[Paragraph]:
    paragraph, end = None, 0
    for span in spans:
        gap, page = document.text[end : span.start], _page_number(document, span.start)
        if paragraph is None or "\n" in gap:
            if paragraph:
                yield paragraph
            paragraph, gap = Paragraph(_style(document, span), page, []), ""
        paragraph.sentences.append(Sentence(gap, span, page, _cells(document, span, quotes)))
        end = span.end
    if paragraph:
        yield paragraph


def _style(document: Document, opening: Span) -> str:
    tables = bisect_right(document.tables, opening.start, key=lambda table: table.span.start)
    if tables and document.tables[tables - 1].span.overlaps(opening):
        return "row"
    heading = document.heading_at(opening.start)
    fills_its_line = heading and document.text[heading.span.end : heading.span.end + 1] == "\n"
    return "heading" if heading and fills_its_line and heading.span.overlaps(opening) else ""


def _cells(document: Document, sentence: Span, quotes: Sequence[Span]) -> list[Cell]:
    return [
        Cell(
            bool(_FIGURE.fullmatch(cell[0].strip())), _pieces(document, Span(*cell.span()), quotes)
        )
        for cell in _CELL.finditer(document.text, *sentence)
    ]


def _pieces(
    document: Document, cell: Span, quotes: Sequence[Span]
) -> list[tuple[str, Span | None]]:
    inside = [quote for quote in quotes if quote.overlaps(cell)]
    edges = {min(max(edge, cell.start), cell.end) for quote in inside for edge in quote}
    pieces = (Span(*pair) for pair in pairwise(sorted({*cell, *edges})))
    return [
        (document[piece], next((quote for quote in inside if quote.holds(piece)), None))
        for piece in pieces
    ]
