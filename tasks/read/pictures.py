"""Whether a PDF page shows words that its text layer lacks."""

from collections.abc import Iterator
from contextlib import closing
from ctypes import c_float
from itertools import pairwise
from typing import Any, Literal

import numpy as np
import pypdfium2
import pypdfium2.raw as raw

from ...domain.document import Box
from .lines import Line
from .pdf_lines import layer_lines
from .pdfium import Rectangle, TextLayer, displayed

Picture = Literal["paper", "artwork"]  # the first is known to have words, legible or not

_SPARSE = 1000  # characters; a header, a stamp and a legend together have fewer
_MARGIN = 0.12  # of the page's height; what stays within it is a letterhead
_GAP = 45  # points between two lines of text, with room for two more
_SMALLEST = 0.02  # of the page's area: about two lines of print
_OUTLINE_SEGMENTS = 2000  # a letter that was turned into an outline takes about twenty
_CONTRAST = 40  # of 255, between ink and paper
_PIXELS = 1100  # on the longer side; 100 dpi keeps the strokes of small print apart
_DEEPEST = 15  # forms within forms
_LARGEST_TYPE = 40  # points; larger is a watermark, and painting it out would hide what is under it


def has_ink(page: pypdfium2.PdfPage) -> bool:
    """Rules and a scanner's specks are only a few points high."""
    inked_rows = (_grey(page, 800) < 200).sum(axis=1) > 2
    return b"\1" * 5 in inked_rows.tobytes()


def picture_on(page: pypdfium2.PdfPage, layer: TextLayer, lines: list[Line]) -> Picture | None:
    """What a page with these `lines` shows besides, if that is worth the time of OCR."""
    length = sum(len(line.text) for line in lines)
    if length >= _SPARSE and not _leaves_room(page, layer, lines):
        return None
    boxes, is_drawn = _pictures(page, with_outlines=length < _SPARSE)
    share = sum((box.right - box.left) * (box.bottom - box.top) for box in boxes)
    if (share < _SMALLEST and not is_drawn) or _has_been_through_ocr(layer, lines):
        return None
    shades = paint_out_text(_grey(page, _PIXELS), page, layer)
    if share >= _SMALLEST and (picture := _look_at(shades, boxes, share, length)):
        return picture
    # Letters in outline are sharp, so what OCR cannot read among them is a drawing.
    return "artwork" if is_drawn and _is_print(shades < 128) else None


def _look_at(shades: np.ndarray, boxes: list[Box], share: float, length: int) -> Picture | None:
    """`share` is the part of the page that the pictures cover, and `length` that of its text."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    shades = shades[_pixels(shades, Box(min(lefts), min(tops), max(rights), max(bottoms)))]
    if not shades.size:
        return None
    ink = abs(shades - np.median(shades)) > _CONTRAST
    is_paper = ink.mean() < 0.3
    if is_paper and _is_print(ink):
        return "paper"
    # A blurred scan has no strokes to count, and a page that was photographed has shadows.
    is_body = length < _SPARSE and share > (0.3 if length > 150 else 0.1)
    if not is_body or ink.mean() < 0.002:
        return None
    return "paper" if is_paper and np.median(shades) > 180 else "artwork"


def paint_out_text(picture: np.ndarray, page: pypdfium2.PdfPage, layer: TextLayer) -> np.ndarray:
    """Covers the text layer's lines in the page's picture with the shade around them."""
    for line in layer_lines(layer)[0]:
        if line.height < _LARGEST_TYPE:
            ends = map(layer.rectangle, (line.start, line.start + len(line.text) - 1))
            lefts, bottoms, rights, tops = zip(*ends, strict=True)
            place = displayed(page, (min(lefts), min(bottoms), max(rights), max(tops)))
            if (patch := picture[_pixels(picture, place)]).size:
                patch[:] = np.median(patch, axis=(0, 1))
    return picture


def _leaves_room(page: pypdfium2.PdfPage, layer: TextLayer, lines: list[Line]) -> bool:
    """Listing a page's objects is slow, so it is done only where a picture has room."""
    lines = [line for line in lines if len(line.text) > 3]  # line numbers take up none
    width, height = page.get_size()
    if layer.angle or page.get_rotation() or not lines:
        return True
    if max(line.right for line in lines) - min(line.left for line in lines) < width / 2:
        return True
    bottom = page.get_bbox()[1]
    levels = sorted(min(max(-line.middle - bottom, 0), height) for line in lines)
    levels = [_MARGIN * height, *levels, (1 - _MARGIN) * height]
    gaps = [(low + 8, high - 8) for low, high in pairwise(levels) if high - low > _GAP]
    if raw.FPDFPage_CountObjects(page) < 1000:
        return bool(gaps)
    # Some makers draw each letter as an object. Then it is quicker to look into the gaps.
    strips = (_grey(page, 400, (0, low, 0, height - high)) for low, high in gaps)
    return any(((strip < 230).sum(axis=1) > 2).sum() > 4 for strip in strips)


def _pictures(page: pypdfium2.PdfPage, with_outlines: bool) -> tuple[list[Box], bool]:
    """Their parts between the margins, and whether the page has outlines enough for a paragraph."""
    boxes, segments = [], 0
    kinds = {raw.FPDF_PAGEOBJ_IMAGE, *[raw.FPDF_PAGEOBJ_PATH] * with_outlines}
    for kind, item, matrices in _objects(page.raw, kinds):
        if kind == raw.FPDF_PAGEOBJ_IMAGE:
            edges = [c_float() for _ in range(4)]
            raw.FPDFPageObj_GetBounds(item, *edges)
            left, bottom, right, top = (edge.value for edge in edges)
            for matrix in matrices:
                left, bottom, right, top = matrix.on_rect(left, bottom, right, top)
            boxes.append(displayed(page, (left, bottom, right, top)))
        else:
            count = raw.FPDFPath_CountSegments(item)
            segments += count if count > 5 else 0  # a table's rules are rectangles
    inside = (b._replace(top=max(b.top, _MARGIN), bottom=min(b.bottom, 1 - _MARGIN)) for b in boxes)
    return [box for box in inside if box.top < box.bottom], segments > _OUTLINE_SEGMENTS


def _objects(
    parent: Any, kinds: set[int], matrices: tuple[pypdfium2.PdfMatrix, ...] = ()
) -> Iterator[tuple[int, Any, tuple[pypdfium2.PdfMatrix, ...]]]:
    """Those of these kinds, each with the matrices of the forms around it."""
    count, get = (
        (raw.FPDFFormObj_CountObjects, raw.FPDFFormObj_GetObject)
        if matrices
        else (raw.FPDFPage_CountObjects, raw.FPDFPage_GetObject)
    )
    for index in range(count(parent)):
        kind = raw.FPDFPageObj_GetType(item := get(parent, index))
        if kind in kinds:
            yield kind, item, matrices
        elif kind == raw.FPDF_PAGEOBJ_FORM and len(matrices) < _DEEPEST:
            raw.FPDFPageObj_GetMatrix(item, matrix := raw.FS_MATRIX())
            yield from _objects(item, kinds, (pypdfium2.PdfMatrix.from_raw(matrix), *matrices))


def _has_been_through_ocr(layer: TextLayer, lines: list[Line]) -> bool:
    """Such a scan has its words over the picture, in type that is not drawn."""
    items = (raw.FPDFText_GetTextObject(layer.handle, line.start) for line in lines)
    modes = [raw.FPDFTextObj_GetTextRenderMode(item) for item in items if item]
    return modes.count(raw.FPDF_TEXTRENDERMODE_INVISIBLE) > max(4, len(modes) / 2)


def _is_print(ink: np.ndarray) -> bool:
    """A row of pixels crosses dozens of strokes in print, and few in a logo or a signature."""
    across = (ink[:, 1:] & ~ink[:, :-1]).sum(axis=1)
    down = (ink[1:] & ~ink[:-1]).sum(axis=0)  # for a scan that lies on its side
    is_thin = ink.sum() < 6 * across.sum()  # unlike the bars of a chart
    return bool(is_thin and max((across > 50).sum(), (down > 70).sum()) >= 5)


def _grey(page: pypdfium2.PdfPage, pixels: int, crop: Rectangle = (0, 0, 0, 0)) -> np.ndarray:
    scale = pixels / max(page.get_size())
    with closing(page.render(scale=scale, crop=crop, grayscale=True)) as bitmap:
        return bitmap.to_numpy().reshape(bitmap.height, bitmap.width).astype(np.int16)


def _pixels(picture: np.ndarray, box: Box) -> tuple[slice, slice]:
    height, width = picture.shape[:2]
    return (
        slice(int(box.top * height), int(box.bottom * height) + 1),
        slice(int(box.left * width), int(box.right * width) + 1),
    )
