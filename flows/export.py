"""Hands results on as CSV, JSON or a workbook, in the same memory whatever their number."""

import codecs
import tempfile
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, Literal

import sqlalchemy as sa

from ..domain.errors import StorageFailure
from ..storage import Database, sheets
from ..storage.results import stream
from ..tasks.export.rows import as_csv, as_json

ExportFormat = Literal["csv", "json", "xlsx"]

ROWS_PER_CHUNK = 200
CHUNK_BYTES = 1 << 16


def export(
    database: Database, answers: sa.Select[Any], format: ExportFormat, only: Iterable[str] = ()
) -> Iterator[bytes]:
    """`answers` is a query from `select_results`, and `only` the questions that it selects."""
    if format == "xlsx":
        yield from _workbook(database, answers, set(only))
    elif format == "json":
        yield from _encoded(as_json(stream(database, answers)))
    else:
        yield codecs.BOM_UTF8  # without it, Excel reads the file in the local code page
        yield from _encoded(as_csv(answers.selected_columns.keys(), stream(database, answers)))


def _encoded(lines: Iterator[str]) -> Iterator[bytes]:
    while chunk := "".join(islice(lines, ROWS_PER_CHUNK)):
        yield chunk.encode()


def _workbook(database: Database, answers: sa.Select[Any], only: set[str]) -> Iterator[bytes]:
    from ..storage.columns import questions_in_view
    from ..tasks.export.workbook import Grid, write_workbook

    with database.read() as connection:
        grids = [
            Grid(
                playbook,
                [q for q in questions_in_view(connection, playbook) if not only or q.id in only],
                stream(database, sheets.select_cells(answers, playbook)),
            )
            for playbook in connection.scalars(sheets.select_playbooks(answers)).all()
        ]
    try:
        with tempfile.TemporaryFile() as file:
            write_workbook(file, grids, stream(database, sheets.select_quotes(answers)))
            file.seek(0)
            while chunk := file.read(CHUNK_BYTES):
                yield chunk
    except OSError as error:
        folder = tempfile.gettempdir()
        raise StorageFailure(f"Cannot build the workbook in {folder}: {error.strerror}") from error
