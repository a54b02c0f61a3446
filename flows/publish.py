"""Puts reviews in view: each document's rows change together or not at all."""

from dataclasses import replace
from datetime import date

import sqlalchemy as sa

from ..domain.review import Review
from ..storage import Database, amendments, decisions, documents, records, rows, texts
from ..storage.documents import Entry
from ..storage.records import Record, ReviewStatus
from .outcome import Outcome
from .recipes import UNSORTED


def store(
    database: Database,
    entry: Entry,
    record: Record,
    text: tuple[str | None, bytes] | None = None,
    replace_model: bool = False,
) -> Outcome:
    """`text` is the kind and the packed document, if it was read for this review."""
    with database.write() as connection:
        current = documents.lock(connection, entry.id)
        if current is None:  # deleted while it was being reviewed
            documents.purge_unused(connection, {entry.sha256} if entry.sha256 else set())
        elif current.sha256 == entry.sha256:  # else its new version has a run of its own
            if text and record.sha256:
                texts.save(connection, record.sha256, record.reader_version, *text)
            _store(connection, current, record, replace_model)
    name, error = record.playbook.name, record.review.error
    return Outcome(entry.id, entry.name, entry.path, name, record.status.value, error)


def _store(connection: sa.Connection, entry: Entry, record: Record, replace_model: bool) -> None:
    states = records.states_of(connection, entry.id)
    state = states.get(record.playbook.name)
    records.note_attempt(connection, entry, record)
    if state and state.record_status == ReviewStatus.DONE:
        if record.status == ReviewStatus.FAILED:
            return  # the last good review stays in view
        displaces_model = state.engine == "server" and record.review.engine != "server"
        if displaces_model and state.record_sha256 == record.sha256 and not replace_model:
            record = _keeping_answers(records.load(connection, state.record_id), record)
    records.put_in_view(connection, entry, record)
    if UNSORTED.name in states and record.playbook.name != UNSORTED.name:
        records.take_out_of_view(connection, entry.id, UNSORTED.name)
    publish(connection, entry.id, record)


def _keeping_answers(by_model: Record, embedded: Record) -> Record:
    """The model's review under a changed playbook: only new questions get embedded answers."""
    if by_model.reader_version != embedded.reader_version:
        return by_model
    same = {q.id for q in embedded.playbook.questions if q in by_model.playbook.questions}
    kept = {
        answer.question: answer for answer in by_model.review.answers if answer.question in same
    }
    answers = tuple(kept.get(answer.question, answer) for answer in embedded.review.answers)
    # It has no fingerprint, so the next run with a server asks the new questions.
    return replace(embedded, review=replace(by_model.review, answers=answers))


def settled(connection: sa.Connection, document_id: int, record: Record) -> Review:
    """The record with decisions, amendments, deadlines and risk rules applied."""
    from ..tasks.assess import settle  # slow to import, and an unchanged run settles nothing

    decided = decisions.standing(connection, document_id, record.playbook.name, record.sha256)
    amended = amendments.of_original(connection, document_id)
    return settle(record.playbook, record.review, decided, amended, date.today())


def publish(connection: sa.Connection, document_id: int, record: Record) -> None:
    review = settled(connection, document_id, record)
    rows.write(connection, document_id, record.playbook.name, review)


def republish(connection: sa.Connection, document_id: int) -> None:
    """After a change to anything that `publish` applies."""
    if documents.lock(connection, document_id):
        for state in records.states_of(connection, document_id).values():
            publish(connection, document_id, records.load(connection, state.record_id))


def roll_deadlines(database: Database) -> None:
    with database.read() as connection:
        overdue = records.overdue(connection, date.today())
    for state in overdue:
        with database.write() as connection:
            republish(connection, state.document_id)
