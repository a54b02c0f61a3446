"""Tells a file's format by its content, since names are often wrong."""

import re
from pathlib import Path, PurePath
from typing import Literal

from ...configs.settings.reading import ReadingSettings
from ...domain.errors import UnreadableDocument

MEGABYTE = 1_000_000

_RESAVE = "save it as PDF or DOCX"
_ADVICE = {
    ".doc .dot": "it is in Word's old format; open it in Word and save it as DOCX or PDF",
    ".pages": "it is an Apple Pages file; export it as PDF or Word",
    ".odt .rtf .wps .wpd .epub .xps .ofd .mht .mhtml": f"{{}} files are not read; {_RESAVE}",
    ".xls .xlsx .xlsm .ods .numbers .csv .tsv": "it is a spreadsheet; print it to PDF",
    ".ppt .pptx .odp .key": "it is a presentation; export it as PDF",
    ".png .jpg .jpeg .tif .tiff .gif .bmp .heic .webp": (
        "it is a picture; put the pages into one PDF, which is then read by OCR"
    ),
    ".zip .7z .rar .gz .tar .tgz": "it is an archive; unpack it and review the files in it",
    ".eml .msg": "it is an email; save its attachments, or print it to PDF",
    ".gdoc .lnk .url .webloc": "it is a link to a document; download the document as PDF or DOCX",
    ".json .jsonl .yaml .yml .toml .ini .xml .xsd .css .js .py .log .db": (
        "{} files hold data and not a document; move it out of the folder"
    ),
}
_UNSUPPORTED = {
    suffix: advice.format(suffix)
    for suffixes, advice in _ADVICE.items()
    for suffix in suffixes.split()
}
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_SIGNATURES = {
    b"{\\rtf": ".rtf",
    b"\x89PNG": ".png",
    b"\xff\xd8\xff": ".jpg",
    b"II*\0": ".tif",
    b"MM\0*": ".tif",
    b"\x1f\x8b": ".gz",
}
_MARKUP = re.compile(rb"(?i)<(?:!doctype html|(?:html|body|div|p|table|font|h1)[\s>])")

Format = Literal["pdf", "docx", "html", "text"]


def format_of(path: Path, name: str, settings: ReadingSettings) -> Format:
    size, suffix = path.stat().st_size, suffix_of(name)
    if not size:
        raise UnreadableDocument("the file is empty")
    check_size(size, settings.max_file_mb, "the file is", "MAX_FILE_MB")
    with path.open("rb") as file:
        head = file.read(8192)
    if head.startswith(b"PK\x03\x04"):
        return "docx"
    if re.search(rb"%PDF-\d", head[:1024]):
        return "pdf"
    if head.startswith(_COMPOUND_FILE):
        if suffix == ".docx":
            raise UnreadableDocument(
                "it is locked with a password, or is in Word's old format; "
                "open it in Word and save it as DOCX without a password"
            )
        raise unsupported(suffix if suffix in _UNSUPPORTED else ".doc")
    for signature, its_suffix in _SIGNATURES.items():
        if head.startswith(signature):
            raise unsupported(its_suffix)
    # Without its zero bytes, UTF-16 markup looks like any other.
    start = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    is_html = suffix in (".html", ".htm", ".xhtml") and re.search(rb"<[A-Za-z!?]", start)
    is_html = is_html or (start.startswith(b"<") and _MARKUP.search(start))
    if not is_html and suffix in _UNSUPPORTED:
        raise unsupported(suffix)
    check_size(size, settings.max_text_mb, "its text is", "MAX_TEXT_MB")
    return "html" if is_html else "text"


def suffix_of(name: str) -> str:
    return PurePath(name.strip()).suffix.lower()


def unsupported(suffix: str, otherwise: str = ".zip") -> UnreadableDocument:
    return UnreadableDocument(_UNSUPPORTED.get(suffix) or _UNSUPPORTED[otherwise])


def check_size(size: int, limit: int, subject: str, setting: str) -> None:
    if size > limit * MEGABYTE:
        raise UnreadableDocument(
            f"{subject} {size / MEGABYTE:,.1f} MB, and the limit is {limit:,} MB; "
            f"split it or raise EVERYPAGE_{setting}"
        )


def check_pages(count: int, settings: ReadingSettings, so_far: bool = False) -> None:
    if count > settings.max_pages:
        raise UnreadableDocument(
            f"it has {count:,} pages{' or more' * so_far}, and the limit is "
            f"{settings.max_pages:,}; split it or raise EVERYPAGE_MAX_PAGES"
        )
