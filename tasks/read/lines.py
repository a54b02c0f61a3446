"""What every format is read into, before it becomes one text."""

from dataclasses import dataclass, field

from ...domain.document import PlacedText, Span, TaggedFact

PAGE_BREAK = "\f"  # the text of a line that only marks one, until HTML is cut into sheets


@dataclass(slots=True)
class Line:
    """A printed line with its place or, in a format that flows, a paragraph or a table row.

    Places are in any unit, measured rightwards and downwards with the text upright.
    """

    text: str
    left: float = 0
    right: float = 0
    middle: float = 0  # halfway down the first character
    height: float = 0  # 0 in a format that flows
    start: int = 0  # its offset in the text that it was taken from
    emphasis: int = 0  # how many of its first characters are bold or italic
    level: int = 0  # of the heading style, where it has one
    row: bool = False
    last_cell: float | None = None  # the `middle` of a figure that stands apart at its end
    after_break: bool = False  # a page ended just above it
    wrapped: bool = False  # it carries on the line before it
    facts: tuple[TaggedFact, ...] = ()  # with spans that count from the start of the line

    @property
    def emphasised(self) -> bool:
        return self.emphasis >= len(self.text)


@dataclass(slots=True)
class Sheet:
    """One page or, where there are no pages, the whole file."""

    lines: list[Line] = field(default_factory=list)
    margins: list[str] = field(default_factory=list)
    unread: str | None = None
    legibility: float | None = None
    placed: tuple[PlacedText, ...] = ()


@dataclass(slots=True)
class Source:
    sheets: list[Sheet]
    paged: bool
    notes: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Block:
    """A paragraph, heading or row, and where it stands in the document's text."""

    span: Span
    text: str
    emphasis: int
    level: int
    row: bool
    opens_page: bool
