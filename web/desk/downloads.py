"""The API for exports and reports."""

from collections.abc import Iterable
from datetime import date
from functools import partial
from itertools import chain
from typing import Annotated, Any
from urllib.parse import quote

import sqlalchemy as sa
from fastapi import APIRouter, Query, Response
from fastapi.responses import StreamingResponse
from pydantic import Field

from ...domain.answer import RiskLevel, Status
from ...flows.dossier import open_dossier
from ...flows.export import ExportFormat, export
from ...flows.report import ReportFormat, report_name, write_report
from ...storage import Database
from ...storage.results import Filters, check_names, select_results
from ..api.parameters import Id, Selection, Text, parse_tags
from ..context import AppDatabase, AppSettings, AppViewing
from .rendering import DeskRoute

router = APIRouter(route_class=DeskRoute, tags=["Exports"])

MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "json": "application/json",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "html": "text/html; charset=utf-8",
    "pdf": "application/pdf",
}


class ExportSelection(Selection):
    question: list[Text] = Field([])
    status: list[Status] = Field([])
    risk: list[RiskLevel] = Field([])
    format: ExportFormat = "xlsx"

    @property
    def filters(self) -> Filters:
        given = self.model_dump(mode="json", exclude={"tag", "format"})
        return Filters(**given, tags=parse_tags(self.tag))


@router.get("/export", response_class=StreamingResponse)
def export_results(
    database: AppDatabase, selection: Annotated[ExportSelection, Query()]
) -> Response:
    """All the results that pass the filters, as a workbook, CSV or JSON."""
    check_names(database, selection.filters)
    answers = select_results(selection.filters)
    return results_download(database, answers, selection.format, selection.question)


@router.get("/documents/{document_id}/report", response_class=Response)
def report(
    database: AppDatabase,
    settings: AppSettings,
    viewing: AppViewing,
    document_id: Id,
    playbook: Text | None = None,
    format: ReportFormat = "html",
) -> Response:
    """A printable report, or a copy of the PDF with the evidence highlighted."""
    with database.read() as connection:
        dossier = open_dossier(connection, document_id, playbook)
    write = partial(write_report, settings, dossier, format)
    seconds = settings.max_read_seconds
    content = viewing.run(dossier.sha256, write, seconds=seconds) if format == "pdf" else write()
    return Response(content, 200, _attachment(report_name(dossier, format)), MEDIA_TYPES[format])


def results_download(
    database: Database, answers: sa.Select[Any], format: ExportFormat, questions: Iterable[str]
) -> Response:
    chunks = export(database, answers, format, questions)
    # A workbook is built before its first chunk, so a failure can still be given as an error.
    chunks = chain([next(chunks)], chunks)
    headers = _attachment(f"everypage results {date.today()}.{format}")
    return StreamingResponse(chunks, 200, headers, MEDIA_TYPES[format])


def _attachment(name: str) -> dict[str, str]:
    return {"content-disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
