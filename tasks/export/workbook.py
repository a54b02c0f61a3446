"""An Excel workbook, written a row at a time: a grid for each playbook, and the evidence."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain, count, groupby, islice
from operator import itemgetter
from typing import IO, Any, cast

import xlsxwriter
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.format import Format

from ...domain.playbook import Question
from .rows import Row
from .sheet import CELL_CHARACTERS, Cells, RowSheet, Styled
from .wording import RISK_SIGNS, STATUS_WORDS

# Excel's limits.
SHEET_ROWS = 1_048_575  # below the header
FIRST_YEAR = 1900

_EVIDENCE_COLUMNS = {
    **{"Document": 36, "Id": 7, "Playbook": 14, "Question": 26, "Status": 14, "Answer": 28},
    **{"Risk": 9, "Reason": 36, "Confidence": 12, "Decided by": 14},
    **{"Rank": 7, "Page": 7, "Section": 24, "Quote": 110},
}
_STYLES: dict[str | None, dict[str, Any]] = {
    "header": {"bold": True, "text_wrap": True, "font_color": "#FFFFFF", "bg_color": "#24364B"},
    "not_found": {"font_color": "#6B7280"},
    "needs_review": {"italic": True, "bg_color": "#EEF0FB"},
    "failed": {"bold": True, "font_color": "#A4262C"},
    "high": {"bg_color": "#FBE3E1"},
    "medium": {"bg_color": "#FDF1D6"},
}


@dataclass(frozen=True, slots=True)
class Grid:
    playbook: str
    questions: Sequence[Question]
    cells: Iterable[Row]  # each document's together


def write_workbook(file: IO[bytes], grids: Sequence[Grid], quotes: Iterable[Row]) -> None:
    book = _Book(file)
    labels = {(grid.playbook, q.id): q.label for grid in grids for q in grid.questions}
    for grid in grids:
        columns = [("Document", 40), ("Id", 7), *((q.label, 22) for q in grid.questions)]
        book.add(grid.playbook.replace("_", " ").capitalize(), columns, _grid_lines(book, grid))
    percent = book.format("0%")
    lines = (_evidence_line(row, labels, percent) for row in quotes)
    book.add("Evidence", list(_EVIDENCE_COLUMNS.items()), lines)
    book.close()


class _Book:
    def __init__(self, file: IO[bytes]) -> None:
        self._book = xlsxwriter.Workbook(file, {"constant_memory": True, "use_zip64": True})
        self._formats: dict[tuple[str, str | None], Format] = {}

    def add(self, title: str, columns: Sequence[tuple[str, int]], lines: Iterator[Cells]) -> None:
        """Goes on in another sheet when one is full."""
        while True:
            sheet = self._sheet(title, columns)
            for line in islice(lines, SHEET_ROWS):
                sheet.append(line)
            sheet.autofilter(0, 0, sheet.rows - 1, len(columns) - 1)
            if (following := next(lines, None)) is None:
                return
            lines = chain([following], lines)

    def format(self, pattern: str, style: str | None = None) -> Format:
        """`pattern` is one of Excel's number formats."""
        if (pattern, style) not in self._formats:
            look = {"num_format": pattern, "align": "left", "valign": "top"}
            self._formats[pattern, style] = self._book.add_format(look | _STYLES.get(style, {}))
        return self._formats[pattern, style]

    def close(self) -> None:
        try:
            self._book.close()
        except FileCreateError as error:
            raise error.args[0] from None  # the OSError behind it

    def _sheet(self, title: str, columns: Sequence[tuple[str, int]]) -> RowSheet:
        # Excel keeps the name "History" for itself.
        taken = {"history", *(name.lower() for name in self._book.sheetnames)}
        title = title[:27].strip("' ")
        names = chain([title], (f"{title} {number}" for number in count(2)))
        name = next(name for name in names if name.lower() not in taken)
        sheet = cast(RowSheet, self._book.add_worksheet(name, RowSheet))
        sheet.freeze_panes(1, 1)
        for column, (_, width) in enumerate(columns):
            sheet.set_column(column, column, width)
        header = self.format("General", "header")
        sheet.append([Styled(label, header) for label, _ in columns], height=32)
        return sheet


def _grid_lines(book: _Book, grid: Grid) -> Iterator[Cells]:
    def cell(question: Question, row: Row) -> Styled:
        value, pattern = _shown(question, row)
        style = row["risk"] if row["status"] == "found" else row["status"]
        return Styled(value, book.format(pattern, style))

    for document_id, group in groupby(grid.cells, itemgetter("document_id")):
        rows = {row["question"]: row for row in group}
        first = next(iter(rows.values()))
        name = first["document"] + " (changed since its review)" * bool(first["stale"])
        cells = (cell(q, rows[q.id]) if q.id in rows else None for q in grid.questions)
        yield [name, document_id, *cells]


def _shown(question: Question, row: Row) -> tuple[str | float | date, str]:
    """The risk and the unit go into the number format, so that the value sorts and sums."""
    status, risk, number = row["status"], row["risk"], row["answer_number"]
    sign = f'"{RISK_SIGNS[risk]} {risk}: "' if risk else ""
    if status != "found":
        # Never a bare date or number: a formula would take an unchecked value for a fact.
        return ": ".join(filter(None, (STATUS_WORDS[status], row["answer"]))), f"{sign}@"
    if question.type == "date" and row["answer_date"] and row["answer_date"].year >= FIRST_YEAR:
        return row["answer_date"], f"{sign}yyyy-mm-dd"
    if question.type in ("duration", "money", "number") and number is not None:
        digits = "#,##0" if number == int(number) else "#,##0.00##"
        unit = re.sub(r"[^\w %/]", "", row["unit"] or "")[:30]
        digits += f'" {unit}"' if unit else ""
        return number, f"{sign}{digits};{sign}-{digits}"
    return row["answer"] or STATUS_WORDS[status], f"{sign}@"


def _evidence_line(row: Row, labels: Mapping[tuple[str, str], str], percent: Format) -> Cells:
    quote, length = row["quote"] or "", CELL_CHARACTERS // 2
    return [
        *(row["document"], row["document_id"], row["playbook"]),
        labels.get((row["playbook"], row["question"]), row["question"]),
        *(STATUS_WORDS[row["status"]], row["answer"], row["risk"], row["reason"]),
        None if row["confidence"] is None else Styled(row["confidence"], percent),
        *(row["reviewed_by"], row["rank"], row["page"], row["section"]),
        # A quote that may be too long for one cell goes on in the next.
        *(quote[at : at + length] for at in range(0, len(quote), length)),
    ]
