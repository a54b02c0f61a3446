"""Puts columns of prose in reading order where they were drawn, or seen, row by row."""

from bisect import bisect
from dataclasses import replace
from functools import cache, partial
from statistics import median

from .lines import Line
from .pdf_lines import FIGURE_ENDINGS, cut_at, gap_at
from .pdfium import TextLayer

_FEWEST_ROWS = 4
_COUNTS = (4, 3, 2)  # of equally wide columns; four have the gutter of two as well


def split_columns(layer: TextLayer, lines: list[Line]) -> list[Line]:
    """Cuts the lines that run across the page's gutters."""
    # A table has gutters too, but its rows end in figures.
    prose = [line for line in lines if line.text[-1] not in FIGURE_ENDINGS]
    if len(prose) < _FEWEST_ROWS:
        return lines
    is_clear = cache(partial(_is_clear, layer, prose))
    for count in _COUNTS:
        gutters = _gutters(lines, count)
        # The middle one is asked first, so that two look-ups settle most pages.
        if is_clear(gutters[len(gutters) // 2]) and all(map(is_clear, gutters)):
            pieces = lines
            for gutter in gutters:
                pieces = [piece for line in pieces for piece in _halves(layer, line, gutter)]
            if ordered := _by_column(pieces, gutters):
                return ordered
    return lines


def in_reading_order(lines: list[Line]) -> list[Line]:
    """For lines that are cut at the gutters already."""
    if len(lines) < 2 * _FEWEST_ROWS:
        return lines
    return next(filter(None, (_by_column(lines, _gutters(lines, n)) for n in _COUNTS)), lines)


def _gutters(lines: list[Line], count: int) -> list[float]:
    left, right = min(line.left for line in lines), max(line.right for line in lines)
    return [left + (right - left) * (number / count) for number in range(1, count)]


def _is_clear(layer: TextLayer, lines: list[Line], gutter: float) -> bool:
    """Whether several of the lines that run across it have no ink there."""
    across = sum(line.left < gutter - 50 and line.right > gutter + 50 for line in lines)
    return across >= _FEWEST_ROWS and across - layer.lines_crossing(gutter) >= _FEWEST_ROWS


def _halves(layer: TextLayer, line: Line, gutter: float) -> list[Line]:
    is_across = line.left < gutter < line.right
    cut = cut_at(layer, line, gutter) if is_across else 0
    if not 0 < cut < len(line.text):
        return [line]
    end, start = gap_at(layer, line, cut)
    if start - end < max(0.9 * line.height, 2.2 * (line.right - line.left) / len(line.text)):
        return [line]
    rest = line.text[cut:].lstrip()
    return [
        replace(line, text=line.text[:cut].rstrip(), right=end),
        replace(line, text=rest, left=start, start=line.start + len(line.text) - len(rest)),
    ]


def _by_column(lines: list[Line], gutters: list[float]) -> list[Line] | None:
    """None if there are no such columns. A title across them ends the columns above it."""
    ordered: list[Line] = []
    band: list[Line] = []
    has_columns = False
    for line in [*lines, None]:
        if line and not any(
            line.left + line.height < x < line.right - line.height for x in gutters
        ):
            band.append(line)
            continue
        columns: list[list[Line]] = [[] for _ in range(len(gutters) + 1)]
        for piece in band:
            columns[bisect(gutters, (piece.left + piece.right) / 2)].append(piece)
        if all(map(_is_prose, columns)):
            # A short title in the middle of the page crosses none of three columns' gutters.
            top = min(columns[0][0].middle, columns[-1][0].middle)
            pieces = (piece for column in columns for piece in column)
            band = sorted(pieces, key=lambda piece: piece.middle > top - piece.height)
            has_columns = True
        ordered += band + ([line] if line else [])
        band = []
    return ordered if has_columns else None


def _is_prose(column: list[Line]) -> bool:
    """The cells of a table and the blocks for signatures are short, and each starts afresh."""
    if len(column) < _FEWEST_ROWS:
        return False
    letters = median(sum(map(str.isalpha, line.text)) for line in column)
    if not any(map(str.isascii, (line.text[0] for line in column[1:4]))) and letters >= 14:
        return sum("。" in line.text or "，" in line.text for line in column) > len(column) / 3
    return letters >= 22 and sum(line.text[0].islower() for line in column) >= len(column) / 4
