"""Makes one text of a file's lines, and finds its structure."""

import re
from dataclasses import replace
from functools import cached_property

from ...domain.document import Document, Page, Span, TaggedFact
from .characters import SOFT_HYPHEN, is_wide, language_of
from .headings import find_headings
from .lines import Block, Line, Sheet, Source
from .margins import strip_margins
from .paragraphs import mark_rows, mark_wraps
from .sentences import split_sentences
from .tables import find_tables

_WORD = re.compile(r"[^\W\d_]*")
_PUNCTUATION = ".,;:()[]\"'“”‘’"


def assemble(source: Source) -> Document:
    sheets = source.sheets
    mark_rows(sheets)
    strip_margins(sheets)
    mark_wraps(sheets)
    text = _join(sheets)
    lines = [line for sheet in sheets for line in sheet.lines]
    return replace(
        structure(text, lines),
        pages=_pages(sheets, len(text)) if source.paged else (),
        facts=tuple(_placed(fact, line) for line in lines for fact in line.facts),
        notes=tuple(source.notes),
        unread=None if source.paged else next((sheet.unread for sheet in sheets), None),
    )


def structure(text: str, lines: list[Line], *, ends_sentences: bool = True) -> Document:
    """Each line's `start` is its offset in `text`."""
    blocks = _blocks(text, lines)
    tables = find_tables(blocks)
    breaks = [block.span.end for block in blocks] if ends_sentences else []
    rows = [block.span for block in blocks if block.row]
    return Document(
        text,
        split_sentences(text, breaks, rows),
        headings=find_headings(blocks, tables),
        tables=tables,
        emphasis=tuple(
            Span(block.span.start, block.span.start + len(block.text[: block.emphasis].rstrip()))
            for block in blocks
            if block.emphasis > 2
        ),
        language=language_of(text),
    )


def _join(sheets: list[Sheet]) -> str:
    """Also moves each line's `start` to its offset in the result."""
    lines = [line for sheet in sheets for line in sheet.lines]
    spelling = _Spelling(lines)
    parts, offset = [], 0
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        joint = "\n" if below else ""
        if line.text[-1] == SOFT_HYPHEN:
            line.text = line.text[:-1] + "-"
        if below and below.wrapped:
            last, following = line.text[-1], below.text[0]
            is_broken_word = last == "-" and line.text[-2:-1].isalnum()
            is_broken_word &= following.isalpha() or not below.row
            if is_broken_word and spelling.is_one_word(line.text, below.text):
                line.text = line.text[:-1]
            is_chinese = (is_wide(last) or is_wide(following)) and not (
                below.row and following.isascii()
            )
            joint = "" if is_broken_word or is_chinese else " "
        line.start = offset
        parts += line.text, joint
        offset += len(line.text) + len(joint)
    return "".join(parts)


class _Spelling:
    """Tells `termi-nation` from `non-compete` at a line end, by how the document spells them."""

    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines

    @cached_property
    def _words(self) -> set[str]:
        # The second half of a broken word is no evidence that it is a word.
        texts, is_rest = [], False
        for line in self._lines:
            texts.append(line.text.partition(" ")[2] if is_rest else line.text)
            is_rest = line.text[-1] in ("-", SOFT_HYPHEN)
        return {word.strip(_PUNCTUATION) for word in set(" ".join(texts).lower().split())}

    def is_one_word(self, above: str, below: str) -> bool:
        head = above[:-1].rpartition(" ")[2].lstrip(_PUNCTUATION).lower()
        tail = match[0].lower() if (match := _WORD.match(below)) else ""
        if not head.isalpha() or not tail or f"{head}-{tail}" in self._words:
            return False
        if head + tail in self._words:
            return True
        is_compound = head in ("non", "self") or (head in self._words and len(head) > 3)
        return below[0].islower() and not is_compound and tail not in self._words


def _blocks(text: str, lines: list[Line]) -> list[Block]:
    groups: list[list[Line]] = []
    for line in lines:
        if line.wrapped and groups:
            groups[-1].append(line)
        else:
            groups.append([line])
    blocks = []
    for group in groups:
        first, last = group[0], group[-1]
        start, end = first.start, last.start + len(last.text)
        emphasis = 0
        for line in group:
            if line.emphasis:
                emphasis = line.start + min(line.emphasis, len(line.text)) - start
            if not line.emphasised:
                break
        span = Span(start, end)
        blocks.append(
            Block(span, text[start:end], emphasis, first.level, last.row, first.after_break)
        )
    return blocks


def _pages(sheets: list[Sheet], end: int) -> tuple[Page, ...]:
    pages = []
    for number, sheet in reversed(list(enumerate(sheets, 1))):
        start = sheet.lines[0].start if sheet.lines else end
        margins = "\n".join(sheet.margins)
        pages.append(
            Page(number, Span(start, end), sheet.unread, sheet.legibility, margins, sheet.placed)
        )
        end = start
    return tuple(reversed(pages))


def _placed(fact: TaggedFact, line: Line) -> TaggedFact:
    return replace(fact, span=Span(line.start + fact.span.start, line.start + fact.span.end))
