"""`everypage results`."""

import codecs
import shutil
import sys
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..domain.answer import RiskLevel, Status
from ..domain.errors import UsageError
from .output import write_file
from .terminal import one_line

if TYPE_CHECKING:
    from ..storage.results import Listing


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"
    XLSX = "xlsx"


def results(
    document: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Part of a file name, or a path.")
    ] = None,
    playbook: Annotated[list[str] | None, typer.Option(metavar="NAME")] = None,
    question: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="As in governing_law.")
    ] = None,
    status: Annotated[list[Status] | None, typer.Option(case_sensitive=False)] = None,
    risk: Annotated[list[RiskLevel] | None, typer.Option(case_sensitive=False)] = None,
    tag: Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE")] = None,
    format: Annotated[
        Format | None,
        typer.Option(case_sensitive=False, help="Default: by the ending of --output, or a table."),
    ] = None,
    output: Annotated[Path | None, typer.Option(metavar="FILE", help="Write to a file.")] = None,
) -> None:
    """Print the stored answers. Give a filter twice to accept either value."""
    from ..configs.settings import load_settings
    from ..storage import Database
    from ..storage.results import Filters, check_names, listings, select_results

    names = [
        *(document or ()),
        *(str(Path(n).resolve()) for n in document or () if Path(n).parent.name),
    ]
    filters = Filters(
        document=names,
        playbook=playbook or (),
        question=question or (),
        status=status or (),
        risk=risk or (),
        tags=dict(map(_tag, tag or ())),
    )
    ending = output.suffix[1:].lower() if output else ""
    format = format or (Format(ending) if ending in tuple(Format) else Format.TABLE)
    if ending == "xls":
        raise UsageError(f"{output}: workbooks are written as .xlsx")
    if format == Format.XLSX and output is None:
        raise UsageError("A workbook needs a file: add --output results.xlsx")
    with Database.open(load_settings()) as database:
        check_names(database, filters)
        if format == Format.TABLE:
            lines = _table(listings(database, filters))
            if output is None:
                return sys.stdout.writelines(lines)
            chunks = map(str.encode, lines)
        else:
            from ..flows.export import export

            chunks = export(database, select_results(filters), format.value, filters.question)
        if output:
            return write_file(output, chunks)
        # Only a file gets the byte-order mark: in a pipe it would join the first column's name.
        sys.stdout.buffer.writelines(chunk for chunk in chunks if chunk != codecs.BOM_UTF8)


def _tag(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise UsageError(f"--tag {text}: write it as NAME=VALUE")
    return name.strip(), value.strip()


def _table(reviews: Iterable[Listing]) -> Iterator[str]:
    """Plain columns, a review at a time: Rich's table takes seconds over a few thousand rows."""
    width = max(shutil.get_terminal_size((160, 0)).columns - 63, 20)
    gap = ""
    for review in reviews:
        marks = [review.playbook, review.model or review.engine]
        marks += ["changed since"] * review.stale + ["file gone"] * review.vanished
        lines = [
            gap + one_line(f"{review.document} ({', '.join(marks)})"),
            _line("QUESTION", "STATUS", "RISK", "PAGE", "ANSWER"),
        ]
        lines += [_answer_line(answer, width) for answer in review.answers]
        yield "\n".join(lines) + "\n"
        gap = "\n"
    if not gap:
        yield "No results match.\n"


@lru_cache(maxsize=512)  # most lines are the same from one document to the next
def _answer_line(row: tuple[Any, ...], width: int) -> str:
    question, status, risk, page, answer, more = row
    if status != Status.FOUND:
        said = ": ".join(filter(None, (answer, more)))
    else:  # a bare "Yes" says less than the clause does
        said = f"“{more}”" if more and answer in ("Yes", None) else answer or ""
    said = one_line(said[: 2 * width])
    said = said if len(said) <= width else said[: width - 1] + "…"
    return _line(question, status, risk, page, said)


def _line(question: str, status: str, risk: str | None, page: object, said: str) -> str:
    return f"{question:<35} {status:<12} {risk or '':<6} {page or '':>4}  {said}".rstrip()
