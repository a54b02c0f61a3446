"""A file as read: one text, and everything else as offsets into it."""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple


class Span(NamedTuple):
    """The characters `text[start:end]`."""

    start: int
    end: int

    def overlaps(self, other: Span) -> bool:
        return self.start < other.end and other.start < self.end

    def holds(self, other: Span) -> bool:
        return self.start <= other.start and other.end <= self.end


class Box(NamedTuple):
    """A rectangle in fractions of the page as displayed, from its top left corner."""

    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True, slots=True)
class PlacedText:
    text: str
    box: Box
    turn: int = 0  # degrees clockwise at which the text is displayed


@dataclass(frozen=True, slots=True)
class Page:
    number: int  # from 1, by position in the file
    span: Span
    unread: str | None = None  # why a page that is not blank gave no usable text
    legibility: float | None = None  # 0 to 1, on pages that went through OCR
    margins: str = ""  # running header, footer and page number, kept out of the text
    placed: tuple[PlacedText, ...] = ()  # what the file's text layer lacks: OCR, form values


@dataclass(frozen=True, slots=True)
class Heading:
    span: Span
    level: int  # 1 is the outermost


@dataclass(frozen=True, slots=True)
class Table:
    """Each row is one line of the text, and one sentence."""

    span: Span  # begins with the header
    header: Span  # title, scale and column heads: repeated wherever the table is split


@dataclass(frozen=True, slots=True)
class TaggedFact:
    """An inline XBRL number about the whole company (no segment or other dimension)."""

    span: Span
    concept: str  # as in `us-gaap:Assets`
    number: float  # signed and unscaled
    unit: str
    period_end: date
    period_start: date | None = None


@dataclass(frozen=True, slots=True)
class Evidence:
    """The document's own words, and where they stand."""

    span: Span
    quote: str
    page: int | None  # where the quote starts; None in a format without pages
    section: str | None = None  # the nearest heading above


@dataclass(frozen=True, slots=True)
class Document:
    """Every tuple is in the order of the text. The sentences hold all that is not white space."""

    text: str
    sentences: tuple[Span, ...]
    pages: tuple[Page, ...] = ()
    headings: tuple[Heading, ...] = ()
    tables: tuple[Table, ...] = ()
    emphasis: tuple[Span, ...] = ()  # lines or paragraphs set in bold or italics
    facts: tuple[TaggedFact, ...] = ()
    language: str = "en"  # `en`, `zh` or `other`
    notes: tuple[str, ...] = ()  # what a reviewer should know, such as tracked changes
    unread: str | None = None  # in a format without pages, why a part gave no usable text

    def __getitem__(self, span: Span) -> str:
        return self.text[span.start : span.end]

    @property
    def unread_pages(self) -> tuple[Page, ...]:
        return tuple(page for page in self.pages if page.unread)

    def page_at(self, offset: int) -> Page | None:
        index = bisect_right(self.pages, offset, key=lambda page: page.span.start)
        return self.pages[index - 1] if index else None

    def sentence_number(self, offset: int) -> int:
        return max(bisect_right(self.sentences, offset, key=lambda span: span.start) - 1, 0)

    def heading_at(self, offset: int) -> Heading | None:
        index = bisect_right(self.headings, offset, key=lambda heading: heading.span.start)
        return self.headings[index - 1] if index else None

    def cite(self, span: Span) -> Evidence:
        page, heading = self.page_at(span.start), self.heading_at(span.start)
        return Evidence(
            span,
            self[span],
            page.number if page else None,
            " ".join(self[heading.span].split()) if heading else None,
        )
