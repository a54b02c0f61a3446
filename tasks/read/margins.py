"""Takes running headers, footers and page numbers out of the text, where they break sentences."""

import re
from collections import defaultdict
from itertools import pairwise, takewhile
from statistics import median

from .lines import Line, Sheet
from .wording import BULLETS, SCALE, STATEMENT_TITLE, YEAR, closes, has_amounts, last_figures

_DEPTH = 9  # lines from the top or the bottom; what repeats deeper than this is the page's body
_PAGE_LABEL = re.compile(
    r"(?i)[-–—] ?(?:\d{1,4}|[ivx]{1,5}) ?[-–—]|page \d{1,4}(?: of \d{1,4})?|<page>(?: \d{1,4})?"
    r"|第 ?\d{1,4} ?页(?:[ ，,/]{0,3}共 ?\d{1,4} ?页)?"
)
_EDGE_LABEL = re.compile(r"[ivx]{1,5}|[A-Z]{1,3} ?[-–] ?\d{1,3}|\d{1,4} ?(?:/|of) ?\d{1,4}")
_NUMBER = re.compile(r"(?<![\d,.])\d{1,4}(?!\d|[,.]\d)")
# These count up from page to page when each part is one page long.
_NUMBERED_PART = re.compile(
    r"(?i)(?:exhibit|schedule|annex|appendix|attachment|article|section|clause|item|note|part"
    r"|chapter|附件|第) ?\d{1,4}(?!\d)(?!.*page)|\d{1,4}[.)、]"
)

_STATEMENT_FOOT = re.compile(r"(?i)accompanying notes|see notes to|财务报表附注为")

_Key = tuple[str, int | None, str]


def strip_margins(sheets: list[Sheet]) -> None:
    if len(sheets) > 1:
        _strip_watermarks(sheets)
    _strip_edges(sheets)
    _strip_inner_numbers(sheets)


def _strip_edges(sheets: list[Sheet]) -> None:
    edges = [_edges(sheet.lines) for sheet in sheets]
    repeats = _Repeats(edges)
    seen: set[str] = set()
    above: Line | None = None  # the last line of the body so far
    for page, (sheet, (top, bottom)) in enumerate(zip(sheets, edges, strict=True)):
        header, footer = (_margin(edge, page, sheet, repeats) for edge in (top, bottom))
        taken = _without_first_copy(header, above, seen, sheet, is_header=True)
        above = bottom[len(footer)] if len(footer) < len(bottom) else above
        _move(sheet, taken + _without_first_copy(footer, above, seen, sheet, is_header=False))


def _edges(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The first and the last lines, each from the outside in. Footers are often drawn first."""
    if lines and lines[0].height and lines[-1].height:
        lines = sorted(lines, key=lambda line: line.middle)
    return lines[:_DEPTH], lines[: -_DEPTH - 1 : -1]


class _Repeats:
    """Which lines stand at the edges of other pages too, as they are or around a page number."""

    def __init__(self, edges: list[tuple[list[Line], list[Line]]]) -> None:
        self._count = len(edges)
        self._places: dict[_Key, dict[int, float]] = defaultdict(dict)
        for page, (top, bottom) in enumerate(edges):
            for line in top + bottom:
                for key in _keys(line.text, page):
                    self._places[key].setdefault(page, line.middle if line.height > 1 else 0)

    def on_share(self, share: float, line: Line, page: int) -> bool:
        """Whether it stands on at least that share of the pages."""
        most = max(len(self._places[key]) for key in _keys(line.text, page))
        fewest = 2 if line.text.isdecimal() else max(min(self._count, 3), 2, share * self._count)
        return most >= fewest

    def nearby(self, line: Line, page: int) -> bool:
        """Headers change with the chapter, and may alternate between left and right pages."""
        for key in _keys(line.text, page):
            places = self._places[key]
            near = [places[other] for other in range(page - 4, page + 5) if other in places]
            if sum(key[1] is not None or abs(place - places[page]) < 3 for place in near) >= 3:
                return True
            if sum(abs(place - places[page]) < 3 for place in near) >= 2 and len(places) >= 8:
                return True
        return False


def _keys(text: str, page: int) -> list[_Key]:
    keys: list[_Key] = [(text, None, "")]
    if len(text) < 120 and (numbers := list(_NUMBER.finditer(text))):
        if _NUMBERED_PART.match(text) or _is_sentence(text):
            return keys
        keys += ((text[: n.start()], int(n[0]) - page, text[n.end() :]) for n in numbers)
    return keys


def _margin(edge: list[Line], page: int, sheet: Sheet, repeats: _Repeats) -> list[Line]:
    run: list[Line] = []
    for line in edge:
        if not (line.text == str(page + 1) or _is_page_label(line.text)):
            if not (repeats.on_share(0.5, line, page) or repeats.nearby(line, page)):
                break
            if _is_body(line, sheet) or any(line.text == other.text for other in run):
                break
        run.append(line)
    if len(run) == len(edge):
        # A page that repeats this deep is a copy or a form, and only a label on it is a margin.
        run = list(takewhile(lambda line: len(line.text) < 15 and line.text[-1] != ".", run[:2]))
        return run if len(edge) > 2 else [line for line in run if _is_number(line.text)]
    if run and _ends_block(run[-1], edge[len(run) :]):
        return [*run, edge[len(run)]]
    # A margin stands clear of the body.
    while run and not _is_number(run[-1].text) and _touches(run[-1], edge[len(run)]):
        if len(run[-1].text) < 70 and repeats.on_share(0.9, run[-1], page):
            break
        run.pop()
    return run


def _is_page_label(text: str) -> bool:
    return len(text) < 25 and bool(_PAGE_LABEL.fullmatch(text) or _EDGE_LABEL.fullmatch(text))


def _is_number(text: str) -> bool:
    return (text.isdecimal() and len(text) < 5) or _is_page_label(text)


def _is_sentence(text: str) -> bool:
    return text.endswith("。") or (text[-1] == "." and text[-2:].islower() and text.count(" ") > 3)


def _touches(line: Line, other: Line) -> bool:
    return abs(line.middle - other.middle) < 1.6 * min(line.height, other.height)


def _ends_block(margin: Line, inside: list[Line]) -> bool:
    """A header's second line may name the current part, and so change too often to repeat."""
    if len(inside) < 2 or _is_number(margin.text) or not _NUMBERED_PART.match(inside[0].text):
        return False
    return len(inside[0].text) < 25 and _touches(margin, inside[0]) and not _touches(*inside[:2])


def _is_body(line: Line, sheet: Sheet) -> bool:
    """What repeats because the pages have the same form: tick boxes, and a statement's frame."""
    text = line.text
    if text[0] in BULLETS or text[-1] in ":：" or len(text) > 400 or not text.strip("*[] "):
        return True
    is_frame = any(pattern.search(text) for pattern in (STATEMENT_TITLE, SCALE, _STATEMENT_FOOT))
    is_frame = is_frame or (line.row and len(YEAR.findall(text)) > 1)
    is_frame = is_frame or (line.row and len(last_figures(text)) > 1 and has_amounts(text))
    return is_frame and sum(other.row for other in sheet.lines) > 1


def _without_first_copy(
    margin: list[Line], above: Line | None, seen: set[str], sheet: Sheet, *, is_header: bool
) -> list[Line]:
    """A header may start as a real title, and a legend says something: one copy of each stays."""
    is_legend = any(_is_sentence(line.text) for line in margin)
    interrupts = above and len(above.text) > 40 and not above.row and not closes(above.text)
    taken = []
    for line in margin:
        text = line.text
        if is_legend and (text.count(" ") > 7 or _is_sentence(text)):
            stays = text not in seen and not interrupts
            if stays:
                seen.add(text)
        else:
            is_new = is_header and text not in seen and not (taken and _NUMBERED_PART.match(text))
            stays = is_new and not interrupts and _is_title(text, sheet)
            seen.add(text)
        if not stays:
            taken.append(line)
    return taken


def _is_title(text: str, sheet: Sheet) -> bool:
    """Not a line with a page number, nor one that the page spells out further down."""
    words, folded = text.split(), text.casefold()
    has_number = any(word.isdecimal() and len(word) < 4 for word in (words[0], words[-1]))
    if _is_number(text) or (has_number and not _NUMBERED_PART.match(text)):
        return False
    return sum(line.text.casefold().startswith(folded) for line in sheet.lines) == 1


def _strip_watermarks(sheets: list[Sheet]) -> None:
    """Level ones: large type in the same place on most pages."""
    heights = [line.height for sheet in sheets for line in sheet.lines[::5]]
    large = 2.5 * median(heights or [0])
    marks: dict[tuple[str, int], list[tuple[Sheet, Line]]] = defaultdict(list)
    for sheet in sheets:
        for line in sheet.lines:
            if line.height > large > 0:
                marks[line.text, round(line.middle)].append((sheet, line))
    for copies in marks.values():
        if len(copies) > max(1, len(sheets) / 2):
            for sheet, line in copies:
                _move(sheet, [line])


def _strip_inner_numbers(sheets: list[Sheet]) -> None:
    """A filing that was printed again has its first page numbers in the middle of the new pages."""
    taken: dict[int, list[Line]] = defaultdict(list)
    counts: dict[int, list[tuple[int, int, Line]]] = {}  # by the number that would come next
    position = 0
    for page, sheet in enumerate(sheets):
        for above, line in pairwise([Line(""), *sheet.lines]):
            position += 1
            if len(line.text) > 20 or line.row:
                continue
            # EDGAR numbers the next page as well, just under the last page's own number.
            is_second = taken[page] and taken[page][-1] is above and _is_number(line.text)
            if is_second or _PAGE_LABEL.fullmatch(line.text):
                taken[page].append(line)
            elif len(line.text) < 4 and line.text.isdecimal() and _is_inset(line, sheet):
                count = counts.pop(int(line.text), [])
                if count and not (8 if line.height else 2) < position - count[-1][0] < 200:
                    count = []
                count.append((position, page, line))
                counts[int(line.text) + 1] = count
                for _, its_page, number in count[-3:] if len(count) >= 3 else ():
                    taken[its_page].append(number)
    for page, lines in taken.items():
        _move(sheets[page], lines)


def _is_inset(line: Line, sheet: Sheet) -> bool:
    """A clause's number stands at the left."""
    left = min(other.left for other in sheet.lines[:60])
    return not line.height or line.left - left > 8 * line.height


def _move(sheet: Sheet, lines: list[Line]) -> None:
    """From the sheet's body to its margins."""
    if not lines:
        return
    taken = set(map(id, lines))
    body, broken = [], False
    for line in sheet.lines:
        if id(line) in taken:
            sheet.margins.append(line.text)
            broken = True
        else:
            line.after_break |= broken
            body.append(line)
            broken = False
    sheet.lines = body
