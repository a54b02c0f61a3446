"""Turns a file into a `Document`. Each format's library is imported only when it is needed."""

from collections.abc import Callable
from pathlib import Path

from ...configs.settings.reading import ReadingSettings
from ...domain.document import Document
from ...domain.errors import UnreadableDocument
from .assemble import assemble
from .formats import format_of, suffix_of
from .lines import Source
from .plain import decode, from_text, read_text

__all__ = ["READER_VERSION", "from_text", "read_document"]

# Raise it when the same file would give another Document, so that stored ones are read again.
READER_VERSION = 4


def read_document(
    path: Path, name: str, settings: ReadingSettings, progress: Callable[[], object] = lambda: None
) -> Document:
    """`name` is the user's name for the file. `progress` is called before each page of OCR."""
    try:
        source = _read(path, name, settings, progress)
    except OSError as error:
        raise UnreadableDocument(f"it cannot be opened: {error.strerror or error}") from error
    except MemoryError:
        raise UnreadableDocument(
            "reading it takes too much memory; split it or raise EVERYPAGE_MAX_READ_MB"
        ) from None
    document = assemble(source)
    if not document.text:
        causes = (
            f"it has no usable text: {sheet.unread}" for sheet in source.sheets if sheet.unread
        )
        raise UnreadableDocument(next(causes, "it has no text"))
    return document


def _read(
    path: Path, name: str, settings: ReadingSettings, progress: Callable[[], object]
) -> Source:
    suffix = suffix_of(name)
    match format_of(path, name, settings):
        case "pdf":
            from .pdf import read_pdf

            return read_pdf(path, settings, progress)
        case "docx":
            from .docx import read_docx

            return read_docx(path, suffix, settings)
        case "html":
            from .html import read_html

            return read_html(decode(path.read_bytes(), suffix), settings)
        case "text":
            return read_text(decode(path.read_bytes(), suffix), settings)
