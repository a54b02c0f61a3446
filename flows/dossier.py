"""Gathers what is stored about one document's review."""

from pathlib import Path

import sqlalchemy as sa

from ..configs.settings import Settings
from ..domain.errors import UnreadableDocument, UsageError
from ..storage import FileStore, documents, records, texts
from ..storage.attempts import attempts_at
from ..storage.tables import documents as documents_table
from ..tasks.export.dossier import Dossier
from ..tasks.read.formats import format_of
from .publish import settled


class NoSuchReview(UsageError):
    """The document, its review or the question is not there, or no longer."""


def open_dossier(connection: sa.Connection, document_id: int, playbook: str | None) -> Dossier:
    """Without a playbook, that of the latest review."""
    found = documents.entries(connection, documents_table.c.id == document_id)
    if not found:
        raise NoSuchReview("There is no such document. It may have been deleted.")
    (entry,) = found
    attempts = attempts_at(connection, document_id)
    attempt = next((each for each in attempts if playbook in (None, each.playbook)), None)
    if attempt is None:
        had = ", ".join(each.playbook for each in attempts)
        which = f"with the playbook {playbook}, only with {had}" if had else "yet"
        raise NoSuchReview(f"{entry.name} has not been reviewed {which}.")
    record = records.load(connection, attempt.record_id)
    return Dossier(
        document_id=entry.id,
        name=entry.name,
        path=entry.path,
        version=entry.version,
        sha256=record.sha256,
        playbook=record.playbook,
        review=settled(connection, document_id, record),
        document=texts.load(connection, record.sha256 or "", record.reader_version),
        attempted_at=attempt.finished_at,
        failure=attempt.error,
        stale=record.sha256 != entry.sha256,
        vanished=entry.vanished,
    )


def pdf_of(settings: Settings, sha256: str | None, name: str) -> Path | None:
    """The stored copy, if there is one and it is a PDF."""
    if sha256 is None:
        return None
    file = FileStore(settings.files_folder).path(sha256)
    try:
        return file if format_of(file, name, settings) == "pdf" else None
    except OSError, UnreadableDocument:
        return None
