"""Reads a PDF page by page: from its text layer where that is usable, and otherwise by OCR."""

import logging
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pypdfium2
import pypdfium2.raw as raw

from ...configs.settings.reading import ReadingSettings
from ...domain.document import PlacedText
from ...domain.errors import UnreadableDocument
from .characters import is_garbled, tidy
from .columns import split_columns
from .formats import check_pages
from .forms import fill, filled_in
from .lines import Line, Sheet, Source
from .pdf_lines import add_type, finish, layer_lines
from .pdfium import DamagedPdf, TextLayer, displayed, in_pdf_space, open_pdf
from .pictures import has_ink, paint_out_text, picture_on
from .plain import typed_lines

_GARBLED = "its text layer is garbled"
_PICTURE = "it is a picture"
_PART = "part of it is a picture"
_ARTWORK = "it has a photograph or a drawing"
_FOR_OCR = (_GARBLED, _PICTURE, _PART, _ARTWORK)
_DAMAGED = "the page is damaged"


def read_pdf(path: Path, settings: ReadingSettings, progress: Callable[[], object]) -> Source:
    try:
        with open_pdf(path, settings) as pdf:
            source = _read(pdf, settings, progress)
    except DamagedPdf as refusal:
        source = _salvage(path, settings, refusal)
    if _is_cut_short(path):
        source.notes.append("The file is cut short, so pages may be missing.")
        for sheet in source.sheets:
            sheet.unread = sheet.unread or (None if sheet.lines else _DAMAGED)
    return source


def _read(
    pdf: pypdfium2.PdfDocument, settings: ReadingSettings, progress: Callable[[], object]
) -> Source:
    check_pages(len(pdf), settings)
    if pdf.get_formtype() == raw.FORMTYPE_XFA_FULL:
        raise UnreadableDocument("it is a dynamic XFA form; print it to PDF from Adobe Reader")
    sheets = [_read_page(pdf, index) for index in range(len(pdf))]
    scans = [index for index, sheet in enumerate(sheets) if sheet.unread in _FOR_OCR]
    if len(scans) > settings.max_ocr_pages > 0:
        raise UnreadableDocument(
            f"{len(scans):,} of its pages need OCR, and the limit is {settings.max_ocr_pages:,}; "
            "split it or raise EVERYPAGE_MAX_OCR_PAGES"
        )
    for index in scans:
        if settings.max_ocr_pages:
            progress()
            with closing(pdf[index]) as page:
                sheets[index] = _recognised(page, sheets[index])
        else:
            sheets[index].unread = f"{sheets[index].unread}, and OCR is turned off"
    notes = []
    if count := pdf.count_attachments():
        notes.append(f"The PDF has {count} attached file(s), which were not read.")
    return Source(sheets, paged=True, notes=notes)


def _read_page(pdf: pypdfium2.PdfDocument, index: int) -> Sheet:
    try:
        with closing(pdf[index]) as page:
            layer = TextLayer(page)
            if is_garbled(layer.text):
                return Sheet(unread=_GARBLED)
            sheet = _from_layer(page, layer)
            sheet.unread = _what_needs_ocr(page, layer, sheet.lines)
            return sheet
    except pypdfium2.PdfiumError:
        return Sheet(unread=_DAMAGED)


def _from_layer(page: pypdfium2.PdfPage, layer: TextLayer) -> Sheet:
    lines, watermark = layer_lines(layer)
    lines = split_columns(layer, lines)
    for line in lines:
        add_type(layer, line)
    values = list(filled_in(page))
    fill(layer, lines, values)
    return Sheet(
        finish(lines),
        margins=[tidy(watermark)] if watermark else [],
        placed=tuple(PlacedText(value, displayed(page, place)) for value, place in values),
    )


def _what_needs_ocr(page: pypdfium2.PdfPage, layer: TextLayer, lines: list[Line]) -> str | None:
    if not lines:
        return _PICTURE if has_ink(page) else None
    if not (picture := picture_on(page, layer, lines)):
        return None
    # A caption or large type is the text of a page with a photograph. A stamp is short and small.
    has_own_text = sum(len(line.text) for line in lines) > 150 or any(
        line.height > 16 for line in lines
    )
    return _ARTWORK if picture == "artwork" and has_own_text else _PART


def _recognised(page: pypdfium2.PdfPage, sheet: Sheet) -> Sheet:
    """OCR adds to the lines that the page has, which are exact."""
    from .ocr import picture_of, recognise

    picture, layer = picture_of(page), TextLayer(page)
    scan = recognise(paint_out_text(picture, page, layer) if sheet.lines else picture, page)
    if not scan.lines:
        cause = f"{sheet.unread}, and OCR found no legible text on it"
        return replace(sheet, unread=None if sheet.unread == _ARTWORK else cause)
    if not sheet.lines:
        return scan
    _, _, top, _ = layer.upright(in_pdf_space(page, scan.placed[0].box))
    drop = top - min(line.middle for line in scan.lines)
    known = {line.text for line in sheet.lines}
    added = [_lowered(line, drop) for line in scan.lines if line.text not in known]
    below = (index for index, line in enumerate(sheet.lines) if _follows(line, scan.lines[0], top))
    at = next(below, len(sheet.lines))
    lines = [*sheet.lines[:at], *added, *sheet.lines[at:]]
    return Sheet(lines, sheet.margins, None, scan.legibility, sheet.placed + scan.placed)


def _lowered(line: Line, drop: float) -> Line:
    last_cell = None if line.last_cell is None else line.last_cell + drop
    return replace(line, middle=line.middle + drop, last_cell=last_cell)


def _follows(line: Line, first: Line, top: float) -> bool:
    """Text beside a picture is not broken by it."""
    return line.middle > top and line.right > first.left and line.left < first.right


def _is_cut_short(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - 65_536, 0))
        return b"%%EOF" not in file.read()


def _salvage(path: Path, settings: ReadingSettings, refusal: DamagedPdf) -> Source:
    """pypdf gets text out of some files that PDFium refuses."""
    import pypdf

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        with path.open("rb") as file:
            pages = pypdf.PdfReader(file).pages
            check_pages(len(pages), settings)
            texts = [page.extract_text() for page in pages]
    except UnreadableDocument:
        raise
    except Exception as error:  # a damaged file can make the parser raise anything
        raise refusal from error
    sheets = [Sheet(typed_lines("" if is_garbled(text) else text)) for text in texts]
    if not any(sheet.lines for sheet in sheets):
        raise refusal
    for sheet in sheets:
        sheet.unread = None if sheet.lines else _DAMAGED
    note = "The PDF is damaged: its text was recovered, but not its pictures."
    return Source(sheets, paged=True, notes=[note])
