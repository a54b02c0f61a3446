"""A Word file as it reads with every tracked change accepted. It has no pages."""

import posixpath
import zlib
from collections.abc import Iterator
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import lxml.etree as etree

from ...configs.settings.reading import ReadingSettings
from ...domain.errors import UnreadableDocument
from .cells import Run, paragraph, table_row
from .formats import check_size, unsupported
from .lines import Line, Sheet, Source
from .word_styles import Element, Numbering, Styles, W, integer, is_on, value

_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_GONE = {f"{W}del", f"{W}moveFrom", f"{W}pPr", f"{W}rPr", f"{W}sdtPr", _FALLBACK}
_CHANGES = (f"{W}ins", f"{W}del", f"{W}moveFrom", f"{W}moveTo")
_CHARACTERS = {f"{W}{tag}": " " for tag in ("tab", "ptab", "br", "cr")} | {f"{W}noBreakHyphen": "-"}
_SYMBOLS = {"F0FE": "☒", "F0FD": "☒", "F052": "☒", "F0A8": "☐", "F06F": "☐", "F0A3": "☐"}
_NOTES = {f"{W}footnoteReference": "footnotes", f"{W}endnoteReference": "endnotes"}
_STRICT = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
_MATH_TEXT = "{http://schemas.openxmlformats.org/officeDocument/2006/math}t"
_INCH = 914_400  # in the unit of drawings
_PARTS = ("styles", "numbering", "footnotes", "endnotes", "comments", "header", "footer")


def read_docx(path: Path, suffix: str, settings: ReadingSettings) -> Source:
    try:
        with ZipFile(path) as archive:
            parts = _parts(archive, suffix, settings)
    except etree.XMLSyntaxError as error:
        cause = "nests its content too deeply" if "depth" in str(error) else "is damaged"
        raise UnreadableDocument(f"the Word file {cause}; save it again from Word") from error
    except (BadZipFile, EOFError, KeyError, RuntimeError, zlib.error) as error:
        raise UnreadableDocument("the file is damaged or incomplete; get a new copy") from error
    body = parts["officeDocument"][0]
    reader = _Reader(parts)
    lines = reader.blocks(body)
    # Headers and footers have no pages to stand on. What they say is read once, at the end.
    edges = (line for part in parts["header"] + parts["footer"] for line in reader.blocks(part))
    lines += map(Line, dict.fromkeys(line.text for line in edges if line.text.count(" ") > 7))
    sheet = Sheet(lines, unread=_unread_part(body))
    return Source([sheet], paged=False, notes=list(_notes(parts, reader)))


def _parts(archive: ZipFile, suffix: str, settings: ReadingSettings) -> dict[str, list[Element]]:
    unpacked = 0
    parser = etree.XMLParser(resolve_entities=False, no_network=True)

    def load(name: str) -> Element:
        nonlocal unpacked
        # A ZipFile gives no more bytes than the archive declares.
        size = archive.getinfo(name).file_size
        unpacked += size
        check_size(unpacked, settings.max_text_mb, "unpacked, its text is", "MAX_TEXT_MB")
        with archive.open(name) as file:
            return etree.fromstring(file.read(size).replace(_STRICT, W[1:-1].encode()), parser)

    def related(name: str) -> Iterator[tuple[str, str]]:
        folder, file = posixpath.split(name)
        if (index := posixpath.join(folder, "_rels", f"{file}.rels")) in names:
            for link in load(index):
                target = posixpath.normpath(posixpath.join(folder, link.get("Target", "")))
                if (target := target.lstrip("/")) in names:
                    yield link.get("Type", "").rpartition("/")[2], target

    names = set(archive.namelist())
    main = dict(related("")).get("officeDocument", "word/document.xml")
    if main.startswith(("xl/", "ppt/")):
        raise unsupported(".xlsx" if main.startswith("xl/") else ".pptx")
    if main not in names:
        raise unsupported(suffix)
    parts = {"officeDocument": [load(main)], **{kind: [] for kind in _PARTS}}
    for kind, name in related(main):
        if kind in _PARTS:
            parts[kind].append(load(name))
    return parts


def _unread_part(body: Element) -> str | None:
    """A picture as wide as the text may be a scan. A logo and a signature are narrower."""
    if next(body.iter(f"{W}altChunk"), None) is not None:
        return "another file is embedded in it; save it again from Word"
    for drawing in body.iter(f"{W}drawing"):
        extent, picture = drawing.find("*/{*}extent"), drawing.find(".//{*}blip")
        if extent is None or picture is None:
            continue
        width, height = (integer(extent.get(side), 0) / _INCH for side in ("cx", "cy"))
        if width > 4 and height > 0.3:
            return "it holds a large picture; save it as PDF to have that read by OCR"
    return None


def _notes(parts: dict[str, list[Element]], reader: _Reader) -> Iterator[str]:
    texts = parts["officeDocument"] + parts["footnotes"] + parts["endnotes"]

    def has(*tags: str) -> bool:
        return any(next(part.iter(*tags), None) is not None for part in texts)

    if has(*_CHANGES):
        yield "The file has tracked changes: insertions were read and deletions were not."
    if any(len(part) for part in parts["comments"]):
        yield "The file has comments, which were not read."
    if reader.has_hidden_text:
        yield "The file has hidden text, which was not read."
    if has("{*}blip", "{*}imagedata", f"{W}altChunk", f"{W}object"):
        yield "The file has pictures or embedded files, which were not read. A PDF of it gets OCR."


class _Reader:
    def __init__(self, parts: dict[str, list[Element]]) -> None:
        self._styles = Styles(next(iter(parts["styles"]), None))
        self._numbering = Numbering(next(iter(parts["numbering"]), None), self._styles)
        self._notes = {
            (kind, note.get(f"{W}id")): note
            for kind in _NOTES.values()
            for part in parts[kind]
            for note in part
        }
        self.has_hidden_text = False

    def blocks(self, parent: Element) -> list[Line]:
        lines: list[Line] = []
        runs: list[Run] = []
        asides: list[Element] = []  # text boxes and notes, which follow their paragraph
        for block in _children(parent, f"{W}p", f"{W}tr"):
            level = 0
            if block.tag == f"{W}p":
                runs += self._runs(block, asides)
                if value(block, "pPr/rPr/del") or value(block, "pPr/rPr/moveFrom"):
                    continue  # the paragraph mark is deleted, so the next paragraph runs on
                # Word gives no number to a paragraph that only holds a section break.
                is_break = not runs and value(block, "pPr/sectPr")
                if not is_break and (label := self._numbering.label(block)):
                    runs.insert(0, (f"{label} ", bool(runs) and runs[0][1]))
                level = self._styles.heading_level(block)
            lines += paragraph(runs, level)
            lines += (line for aside in asides for line in self.blocks(aside))
            runs, asides = [], []
            if block.tag == f"{W}tr" and not value(block, "trPr/del"):
                lines += table_row([self.blocks(cell) for cell in _children(block, f"{W}tc")])
        return lines + paragraph(runs)

    def _runs(self, block: Element, asides: list[Element]) -> Iterator[Run]:
        style = value(block, "pPr/pStyle")
        for run in _children(block, f"{W}r", _MATH_TEXT):
            if run.tag != f"{W}r":
                yield run.text or "", False
            elif self._is_set(run, None, "vanish"):
                self.has_hidden_text |= bool(run.findtext(f"{W}t", "").strip())
            else:
                is_emphatic = self._is_set(run, style, "b") or self._is_set(run, style, "i")
                yield "".join(self._text(run, asides)), is_emphatic

    def _is_set(self, run: Element, style: str | None, switch: str) -> bool:
        path, inherited = f"rPr/{switch}", self._styles.value
        own = value(run, path) or inherited(value(run, "rPr/rStyle"), path)
        return is_on(own or inherited(style, path))

    def _text(self, run: Element, asides: list[Element]) -> Iterator[str]:
        for item in run:
            if item.tag == f"{W}t":
                yield item.text or ""
            elif item.tag in _CHARACTERS:
                yield _CHARACTERS[item.tag]
            elif item.tag == f"{W}sym":
                yield _SYMBOLS.get(item.get(f"{W}char", "").upper(), " ")
            elif item.tag in _NOTES:
                note = self._notes.pop((_NOTES[item.tag], item.get(f"{W}id")), None)
                if note is not None:
                    asides.append(note)
            elif (box := item.find(f"{W}ffData/{W}checkBox")) is not None:
                yield "☒" if is_on(value(box, "checked") or value(box, "default")) else "☐"
            elif item.tag not in _GONE:
                asides += _children(item, f"{W}txbxContent")


def _children(parent: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements with these tags, through links, content controls and insertions."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in _GONE:
            yield from _children(child, *tags)
