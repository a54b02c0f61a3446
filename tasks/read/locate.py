"""Where a quote stands on a PDF's pages, and pictures of those pages. Safe to call from threads."""

import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import pypdfium2

from ...configs.settings.reading import ReadingSettings
from ...domain.document import Box, Document, Page, PlacedText, Span
from ...domain.errors import UnreadableDocument
from .characters import tidy
from .pdfium import Rectangle, TextLayer, displayed, in_pdf_space, open_pdf

__all__ = ["Highlight", "locate", "render_page"]

_CONTEXT = 40  # letters on either side that tell one copy of a repeated phrase from another
_LONGEST_SIDE = 4000  # pixels


@dataclass(frozen=True, slots=True)
class Highlight:
    """One line of a quote."""

    page: int  # from 1
    box: Box  # for drawing over the page's picture
    rectangle: Rectangle  # for an annotation in the PDF


def locate(
    path: Path, document: Document, spans: Sequence[Span], settings: ReadingSettings
) -> list[tuple[Highlight, ...]]:
    """The highlights of each span, in the order of `spans`."""
    found: list[list[Highlight]] = [[] for _ in spans]
    with _opened(path, settings) as pdf:
        for page in document.pages:
            here = [index for index, span in enumerate(spans) if span.overlaps(page.span)]
            if not here:
                continue
            with closing(pdf[page.number - 1]) as pdf_page:
                letters = _PageLetters(pdf_page, page)
                for index in here:
                    found[index] += (
                        Highlight(page.number, box, in_pdf_space(pdf_page, box))
                        for box in _by_line(letters.boxes(document, spans[index]))
                    )
    return [tuple(highlights) for highlights in found]


def render_page(path: Path, number: int, settings: ReadingSettings, width: int = 1200) -> bytes:
    """A PNG, `width` pixels wide. Pages count from 1."""
    with _opened(path, settings) as pdf, closing(pdf[number - 1]) as page:
        scale = min(width / page.get_width(), _LONGEST_SIDE / max(page.get_size()))
        with closing(page.render(scale=scale)) as bitmap:
            picture = bitmap.to_pil().copy()
    png = BytesIO()
    picture.save(png, "PNG", compress_level=3)
    return png.getvalue()


@contextmanager
def _opened(path: Path, settings: ReadingSettings) -> Iterator[pypdfium2.PdfDocument]:
    try:
        with open_pdf(path, settings) as pdf:
            yield pdf
    except (pypdfium2.PdfiumError, OSError) as error:
        raise UnreadableDocument("the page cannot be shown") from error


def _letters(text: str) -> str:
    """Reading changes spaces, hyphens, ligatures and accents, and nothing else."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", tidy(text))))


class _PageLetters:
    def __init__(self, pdf_page: pypdfium2.PdfPage, page: Page) -> None:
        self._span = page.span
        self._boxes: list[tuple[Callable[[int], Box], int]] = []
        self._text = ""
        layer = TextLayer(pdf_page)
        self._add(layer.text, lambda index: displayed(pdf_page, layer.rectangle(index)))
        for placed in page.placed:
            self._add(placed.text, lambda index, placed=placed: _share(placed, index))

    def _add(self, text: str, box_of: Callable[[int], Box]) -> None:
        letters = {character: _letters(character) for character in set(text)}
        self._text += "".join(map(letters.__getitem__, text))
        self._boxes += (
            (box_of, at) for at, character in enumerate(text) for _ in letters[character]
        )

    def boxes(self, document: Document, span: Span) -> Iterator[Box]:
        start, end = max(span.start, self._span.start), min(span.end, self._span.end)
        before, quote, after = (
            _letters(document.text[a:b])
            for a, b in ((self._span.start, start), (start, end), (end, self._span.end))
        )
        expected = len(before)
        # The page may have a quote in pieces: around a page number, a form field or a column.
        while quote:
            length = self._longest_opening(quote)
            if length:
                at = self._best_place(before, quote[:length], quote[length:] + after, expected)
                yield from (box_of(index) for box_of, index in self._boxes[at : at + length])
                expected = at + length
            before, quote = before + quote[: length or 1], quote[length or 1 :]

    def _longest_opening(self, quote: str) -> int:
        lengths = range(1, len(quote) + 1)
        return bisect_left(lengths, True, key=lambda length: quote[:length] not in self._text)

    def _best_place(self, before: str, piece: str, after: str, expected: int) -> int:
        text, places = self._text, []
        at = text.find(piece)
        while at >= 0:
            agrees = text.endswith(before[-_CONTEXT:], 0, at) + text.startswith(
                after[:_CONTEXT], at + len(piece)
            )
            places.append((-agrees, abs(at - expected), at))
            at = text.find(piece, at + 1)
        return min(places)[2]


def _share(placed: PlacedText, index: int) -> Box:
    """Only the whole line's box is known, so its characters are taken to be equally wide."""
    left, top, right, bottom = placed.box
    low, high = index / len(placed.text), (index + 1) / len(placed.text)
    if placed.turn >= 180:
        low, high = 1 - high, 1 - low
    if placed.turn % 180:
        return Box(left, top + low * (bottom - top), right, top + high * (bottom - top))
    return Box(left + low * (right - left), top, left + high * (right - left), bottom)


def _by_line(boxes: Iterator[Box]) -> list[Box]:
    lines: list[Box] = []
    last = None
    for box in boxes:
        if last and _in_line(lines[-1], last, box):
            line = lines[-1]
            lines[-1] = Box(
                *map(min, line[:2], box[:2], strict=True),
                *map(max, line[2:], box[2:], strict=True),
            )
        else:
            lines.append(box)
        last = box
    return [line for line in lines if line.right > line.left and line.bottom > line.top]


def _in_line(line: Box, last: Box, box: Box) -> bool:
    """Across the page or, where the text is displayed on its side, down it."""
    x, y = (box.left + box.right) / 2, (box.top + box.bottom) / 2
    is_level = last.top < y < last.bottom and line.bottom - line.top < 2 * (last.bottom - last.top)
    is_plumb = last.left < x < last.right and line.right - line.left < 2 * (last.right - last.left)
    return is_level or (is_plumb and max(box.top - last.bottom, last.top - box.bottom) < 0.03)
