"""HTML as a browser would show it. It has pages only where it has explicit page breaks."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import lxml.etree as etree

from ...configs.settings.reading import ReadingSettings
from ...domain.errors import UnreadableDocument
from .cells import Run, paragraph, table_row
from .formats import check_pages
from .lines import PAGE_BREAK, Line, Sheet, Source
from .numerals import numeral
from .plain import typed_lines
from .xbrl import CLOSES, OPENS, InlineXbrl

# Old filings leave a tag open in every paragraph, so real files do nest deeply.
_DEEPEST = 5_000

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = frozenset(
    "address article aside blockquote body br caption center dd details div dl dt fieldset "  # noqa: SIM905
    "figcaption figure footer form header hr li main nav ol p pre section summary table td th tr "
    "ul h1 h2 h3 h4 h5 h6".split()
)
_UNSEEN = frozenset(("script", "style", "title", "template", "ix:header", "svg"))
_EMPHATIC = frozenset(("b", "strong", "i", "em", "th", *_HEADINGS))
_COUNTED = {"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}
_CLASS_RULE = re.compile(r"\.([\w-]{1,60})\s{0,9}\{([^{}]{0,2000})\}")
_WIDTH = re.compile(r"(?i)(?<![-\w])width: ?(\d{1,5})(?:\.\d+)? ?(?:px|pt|;|$)")
_WIDEST_LOGO = 350  # pixels
_CAPTION = 400  # characters; with fewer for each large picture, the pictures are the page


class _Style(NamedTuple):
    emphatic: bool | None
    hidden: bool
    breaks_before: bool
    breaks_after: bool
    apart: bool  # set off from the text before it


@lru_cache(maxsize=4096)
def _style(css: str) -> _Style:
    css = css.lower().replace(": ", ":").replace(" :", ":")
    bold = re.search(r"font(?:-weight|-style)?:[^;]{0,30}(?:bold|italic)|font-weight:[6-9]00", css)
    plain = re.search(r"font-weight:(?:normal|[1-4]00)", css)
    return _Style(
        True if bold else False if plain else None,
        "display:none" in css,
        bool(re.search(r"break-before:(?:always|page|left|right)", css)),
        bool(re.search(r"break-after:(?:always|page|left|right)", css)),
        bool(re.search(r"(?:padding|margin)-left:[1-9]|inline-block|vertical-align:super", css)),
    )


def _is_small(picture: Mapping[str, str]) -> bool:
    width = _WIDTH.search(f"{picture.get('style', '')};width:{picture.get('width', '')}")
    return bool(width and int(width[1]) <= _WIDEST_LOGO)


@dataclass(slots=True)
class _Element:
    tag: str
    lines: list[Line]  # where its paragraphs go: the page, or a cell
    emphatic: bool = False
    hidden: bool = False
    typed: bool = False
    level: int = 0
    breaks_after: bool = False
    cells: list[list[Line]] | None = None  # of the row that it is in
    items: list[int] = field(default_factory=list)  # the next number of the list that it is in
    counted: str = ""


class _Reader:
    """A target for lxml's parser, so that no tree is built."""

    def __init__(self, settings: ReadingSettings) -> None:
        self.lines: list[Line] = []
        self.xbrl = InlineXbrl()
        self.hidden_words = self.pictures = 0
        self._settings, self._pages = settings, 0
        self._open = [_Element("", self.lines)]
        self._runs: list[Run] = []
        self._marker = ""
        self._sheet: list[str] = []
        self._classes: dict[str, str] = {}

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if len(self._open) > _DEEPEST:
            raise UnreadableDocument(f"its tags nest more than {_DEEPEST:,} deep; print it to PDF")
        parent = self._open[-1]
        css = attributes.get("style", "") if attributes else ""
        if self._classes and attributes:
            css += ";".join(
                self._classes.get(name, "") for name in attributes.get("class", "").split()
            )
        style = _style(css)
        if parent.hidden or style.hidden or tag in _UNSEEN or "hidden" in attributes:
            self.xbrl.start(tag, attributes)
            self._open.append(_Element(tag, parent.lines, hidden=True))
            return
        if tag in _BLOCKS or style.breaks_before:
            self._end_paragraph()
        elif (style.apart or tag == "sup") and self._runs:
            self._runs.append((" ", False))
        if style.breaks_before or tag == "page":
            self._break_page(parent)
        element = _Element(
            tag,
            parent.lines,
            tag in _EMPHATIC or (parent.emphatic if style.emphatic is None else style.emphatic),
            typed=parent.typed or tag == "pre",
            level=_HEADINGS.get(tag, parent.level),
            breaks_after=style.breaks_after,
            cells=parent.cells,
            items=parent.items,
            counted=parent.counted,
        )
        self._open.append(element)
        self._enter(element, attributes)

    def _enter(self, element: _Element, attributes: Mapping[str, str]) -> None:
        match element.tag:
            case "tr":
                element.cells = []
            case "td" | "th" if element.cells is not None:
                element.lines = []
                element.cells.append(element.lines)
            case "ol":
                start = attributes.get("start", "")
                element.items = [int(start) if start.isdecimal() and len(start) < 6 else 1]
                element.counted = _COUNTED.get(attributes.get("type", ""), "decimal")
            case "ul":
                element.items = []
            case "li" if element.items:
                self._marker = f"{numeral(element.items[0], element.counted)}. "
                element.items[0] += 1
            case "li":
                self._marker = "• "
            case "img" if not _is_small(attributes):
                self.pictures += 1
            case "ix:nonfraction":
                self.xbrl.add_fact(dict(attributes))
                self._runs.append((OPENS, element.emphatic))

    def data(self, text: str) -> None:
        element = self._open[-1]
        if not element.hidden:
            self._runs.append((text.replace(OPENS, "").replace(CLOSES, ""), element.emphatic))
        elif element.tag == "style":
            self._sheet.append(text)
        elif ":" in element.tag:
            self.xbrl.data(element.tag, text)
        elif element.tag in _BLOCKS or element.tag in ("span", "font"):
            self.hidden_words += sum(map(str.isalpha, text.split()))

    def end(self, tag: str) -> None:
        element = self._open[-1]
        if element.hidden:
            if tag == "style":
                self._classes.update(_CLASS_RULE.findall("".join(self._sheet)))
                self._sheet = []
        elif tag == "ix:nonfraction":
            self._runs.append((CLOSES, element.emphatic))
        elif tag in _BLOCKS or element.breaks_after:
            self._end_paragraph()
            if tag == "tr":
                element.lines += table_row(element.cells or [])
            elif tag == "li":
                self._marker = ""
            if element.breaks_after:
                self._break_page(element)
        self._open.pop()

    def _break_page(self, element: _Element) -> None:
        self._end_paragraph()
        self._pages += bool(element.lines) and element.lines[-1].text != PAGE_BREAK
        check_pages(self._pages, self._settings, so_far=True)
        element.lines.append(Line(PAGE_BREAK, start=self.pictures))

    def close(self) -> None:
        self._end_paragraph()

    def _end_paragraph(self) -> None:
        runs, element = self._runs, self._open[-1]
        if not runs:
            return
        self._runs = []
        if element.typed:
            element.lines += typed_lines("".join(text for text, _ in runs))
        elif self._marker and any(text.strip() for text, _ in runs):
            element.lines += paragraph([(self._marker, False), *runs], element.level)
            self._marker = ""
        else:
            element.lines += paragraph(runs, element.level)


def _pages(lines: list[Line]) -> Iterator[Sheet]:
    """A break's `start` is the number of pictures before it. Two breaks in a row are one."""
    sheet, pictures = Sheet(), 0
    for line in lines:
        if line.text != PAGE_BREAK:
            if line.text:
                sheet.lines.append(line)
            continue
        if sum(len(other.text) for other in sheet.lines) < _CAPTION * (line.start - pictures):
            sheet.unread = "it is mostly a picture; print the file to PDF to have it read by OCR"
        if sheet.lines or sheet.unread:
            yield sheet
        sheet, pictures = Sheet(), line.start


def read_html(markup: str, settings: ReadingSettings) -> Source:
    reader = _Reader(settings)
    parser = etree.HTMLParser(target=reader, encoding="utf-8", huge_tree=True)
    # EDGAR wraps a filed page in a few lines of its own.
    if markup.lstrip()[:10].upper() == "<DOCUMENT>":
        markup = markup[markup.find("<TEXT>", 0, 2000) + 1 :].removeprefix("TEXT>")
    etree.fromstring(markup.replace("\0", "").encode(errors="ignore"), parser)
    reader.xbrl.place(reader.lines)
    sheets = list(_pages([*reader.lines, Line(PAGE_BREAK, start=reader.pictures)]))
    check_pages(len(sheets), settings)
    notes = []
    if reader.hidden_words > 3:
        notes.append("The file has hidden text, which was not read.")
    if reader.pictures > len(reader.lines) / 10:
        notes.append("The file shows pictures, which were not read. Print it to PDF to read them.")
    return Source(sheets, paged=len(sheets) > 1, notes=notes)
