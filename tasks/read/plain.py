"""Plain text, hard-wrapped or not."""

import re

from ...configs.encoding import text_of
from ...configs.settings.reading import ReadingSettings
from ...domain.document import Document
from ...domain.errors import UnreadableDocument
from .assemble import structure
from .characters import tidy
from .formats import check_pages
from .lines import Line, Sheet, Source
from .paragraphs import mark_rows, mark_wraps

_LINE = re.compile(r"([^\S\r\n]*)([^\r\n]*)(?:\r{0,2}\n|\r|$)")
_LAST_CELL = re.compile(r"(?:\t|\s{3})[\s$]{0,20}\S{1,20}$")
# A typewriter's character is about half as wide as its line is high.
_ADVANCE = 0.5


def decode(data: bytes, suffix: str) -> str:
    text = text_of(data)
    # A few words under such a name are what a failed download leaves.
    if suffix in (".pdf", ".docx") and len(set((text or "").split())) < 50:
        raise UnreadableDocument(
            f"it is damaged, or is no {suffix[1:].upper()} file despite its name; get a new copy"
        )
    if text is None:
        raise UnreadableDocument(
            "it is not text in a known encoding; save it as PDF, DOCX or UTF-8 text"
        )
    return text


def read_text(text: str, settings: ReadingSettings) -> Source:
    """A form feed is a page break. Without one there are no pages."""
    pages = text.rstrip().split("\f")
    check_pages(len(pages), settings)
    return Source([Sheet(typed_lines(page)) for page in pages], paged=len(pages) > 1)


def from_text(text: str) -> Document:
    """The document whose text is exactly `text`, so that offsets into it stay true."""
    sheets = [Sheet(_lines(text))]
    mark_rows(sheets)
    mark_wraps(sheets)
    # Page numbers and the like are still in this text, so a line's end proves no sentence's end.
    return structure(text, sheets[0].lines, ends_sentences=False)


def typed_lines(text: str) -> list[Line]:
    lines = _lines(text)
    for line in lines:
        line.text = tidy(line.text)
    return [line for line in lines if line.text]


def _lines(text: str) -> list[Line]:
    lines = []
    for number, match in enumerate(_LINE.finditer(text)):
        if words := match[2].rstrip():
            left = len(match[1].expandtabs()) * _ADVANCE
            right = left + len(words) * _ADVANCE
            line = Line(words, left, right, number, height=1, start=match.start(2))
            if not words[-1].isalpha() and _LAST_CELL.search(words[-50:]):
                line.last_cell = number
            lines.append(line)
    return lines
