"""The lines of a PDF's text layer. Places and fonts are sampled, since each look-up is slow."""

import re
from bisect import bisect_left
from ctypes import c_int, create_string_buffer
from functools import lru_cache

import pypdfium2.raw as raw

from .characters import SOFT_HYPHEN, is_wide, tidy
from .lines import Line
from .pdfium import TextLayer

# PDFium puts one of these, and no line break, for a hyphen at the end of a line.
_HYPHENS = "\ufffe\x02"
_LINE = re.compile(rf"[^\s{_HYPHENS}][^\r\n{_HYPHENS}]*[{_HYPHENS}]?")
_JOINED = re.compile(r"[.:][A-Z]")  # some makers lose the space after a run-in heading
_WORD = re.compile(r"\S+")
_EMPHATIC = re.compile(
    rb"(?i:bold|black|heavy|demi|ital|obli|simhei)|[-,](?:Bd|It|Medi$)|CMBX|CMTI"
)
_FORCE_BOLD_OR_ITALIC = 1 << 18 | 1 << 6
FIGURE_ENDINGS = frozenset("0123456789)%—–-")

_name, _flags = create_string_buffer(128), c_int()  # PDFium's lock covers these too


def layer_lines(layer: TextLayer) -> tuple[list[Line], str]:
    """The lines, with their text as PDFium has it; and any watermark that runs across them."""
    lines, watermark = [], []
    for match in _LINE.finditer(layer.text):
        text = match[0].rstrip()
        start, end = match.start(), match.start() + len(text)
        left, _, middle, height = layer.place(start)
        _, right, last_middle, _ = layer.place(end - 1)
        is_level = abs(last_middle - middle) < 0.3 * height and left <= right
        if is_level and (len(text) > 30 or not layer.slant(start)):
            lines.append(Line(text, left, right, middle, height, start))
        else:
            lines += _untangle(layer, start, end, watermark)
    return lines, " ".join(watermark)


def _untangle(layer: TextLayer, start: int, end: int, watermark: list[str]) -> list[Line]:
    """PDFium sometimes runs a line into the next one, or into text that crosses it."""
    lines: list[Line] = []
    is_broken = True
    for word in _WORD.finditer(layer.text, start, end):
        first, stop = word.span()
        slant = layer.slant(first)
        if slant % 90 and slant not in (15, 345):
            watermark.append(word[0])
            is_broken = True
            continue
        for index in range(first, stop):
            left, right, middle, height = layer.place(index)
            if is_broken or (not slant and _starts_again(lines[-1], left, middle)):
                lines.append(Line("", left, right, middle, height, index))
                is_broken = False
            line = lines[-1]
            line.text, line.right = layer.text[line.start : index + 1], right
            line.height = line.height or height
    return lines


def _starts_again(line: Line, left: float, middle: float) -> bool:
    return abs(middle - line.middle) > 0.6 * line.height and left < line.right - 2 * line.height


def cut_at(layer: TextLayer, line: Line, x: float) -> int:
    """How many of the line's characters stand to the left of `x`."""

    def centre(offset: int) -> float:
        left, right, _, _ = layer.place(_inked(line, offset))
        return (left + right) / 2

    return bisect_left(range(len(line.text)), x, key=centre)


def gap_at(layer: TextLayer, line: Line, offset: int) -> tuple[float, float]:
    """Where the ink before `offset` ends, and where the ink from there on starts."""
    before = line.start + len(line.text[:offset].rstrip()) - 1
    return layer.place(before)[1], layer.place(_inked(line, offset))[0]


def _inked(line: Line, offset: int) -> int:
    """The spaces that PDFium adds have neither a place nor a font."""
    while line.text[offset].isspace():
        offset += 1
    return line.start + offset


def add_type(layer: TextLayer, line: Line) -> None:
    """Notes how much of the line is bold or italic, and whether its last figure stands apart."""
    text = line.text
    # A bullet or a clause's number often has a font of its own.
    first = space + 1 if 0 < (space := text.find(" ")) < 6 and not text[0].isalpha() else 0
    if _is_emphatic(layer, _inked(line, first)):

        def is_plain(offset: int) -> bool:
            return not _is_emphatic(layer, _inked(line, offset))

        last = max(first, len(text.rstrip(".,:; ")) - 1)
        if is_plain(last) or is_plain((first + last) // 2):
            line.emphasis = bisect_left(range(last), True, lo=first, key=is_plain)
        else:
            line.emphasis = len(text)
    if text[-1] in FIGURE_ENDINGS and (figure := text.rfind(" ") + 1):
        label = text[:figure].rstrip(" $£€")
        if label:
            end, start = gap_at(layer, line, len(label))[0], gap_at(layer, line, figure)[1]
            if start - end > (0.6 if label[-1] in FIGURE_ENDINGS else 1.5) * line.height:
                line.last_cell = layer.place(line.start + figure)[2]


def _is_emphatic(layer: TextLayer, index: int) -> bool:
    _name[0] = b"\0"
    raw.FPDFText_GetFontInfo(layer.handle, index, _name, len(_name), _flags)
    return _is_emphatic_font(_name.value, _flags.value)


@lru_cache(maxsize=1024)
def _is_emphatic_font(name: bytes, flags: int) -> bool:
    return bool(flags & _FORCE_BOLD_OR_ITALIC or _EMPHATIC.search(name))


def finish(lines: list[Line]) -> list[Line]:
    """Tidies the text, and joins the pieces that stand side by side on one line."""
    finished: list[Line] = []
    for line in lines:
        text = line.text.replace(SOFT_HYPHEN, "-")  # in a PDF it is drawn, and so is seen
        if text[-1] in _HYPHENS:
            text = text[:-1] + SOFT_HYPHEN
        is_emphasised, line.text = line.emphasised, tidy(text)
        if 0 < line.emphasis < len(text) and _JOINED.match(text, line.emphasis - 1):
            line.text = tidy(f"{text[: line.emphasis]} {text[line.emphasis :]}")
        if line.emphasis:
            line.emphasis = len(line.text if is_emphasised else tidy(text[: line.emphasis]))
        if not line.text.strip(SOFT_HYPHEN):
            continue
        line.height = max(line.height, 1)
        if finished and _is_beside(finished[-1], line):
            _extend(finished[-1], line)
        else:
            finished.append(line)
    return finished


def _is_beside(line: Line, piece: Line) -> bool:
    height = min(line.height, piece.height)
    return (
        abs(piece.middle - line.middle) < 0.45 * max(line.height, piece.height) < 1.2 * height
        and piece.left > line.right - height
    )


def _extend(line: Line, piece: Line) -> None:
    gap = (piece.left - line.right) / line.height
    touches = gap < 0.1 or (gap < 0.5 and is_wide(line.text[-1]) and is_wide(piece.text[0]))
    before = line.text.replace(SOFT_HYPHEN, "-") + ("" if touches else " ")
    if piece.emphasis and (line.emphasised or len(line.text) < 3):
        line.emphasis = len(before) + piece.emphasis
    line.text, line.right = before + piece.text, piece.right
    if gap > 1.5 and piece.text.count(" ") < 2:
        line.last_cell = piece.middle
    elif len(piece.text) > 1:
        line.last_cell = piece.last_cell
