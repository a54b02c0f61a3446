"""Records reviewers' decisions, and rewrites the results in the same transaction."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Literal

import sqlalchemy as sa

from ..domain.answer import Answer, Decision, Status, Value
from ..domain.document import Evidence, Span
from ..domain.errors import UsageError
from ..storage import Database, decisions, documents, records
from ..tasks.assess import parse_value
from ..tasks.assess.readers import Contract, Reading, read_value
from ..tasks.export.dossier import Dossier
from .dossier import NoSuchReview, open_dossier
from .publish import republish


class Superseded(UsageError):
    """The answer is no longer the one that the reviewer saw."""


@dataclass(frozen=True, slots=True)
class Ruling:
    """What a reviewer says of one answer."""

    question: str
    revision: str  # of the answer that they saw
    status: Literal["found", "not_found"] | None  # None withdraws the standing decision
    value: str | None = None  # as typed; None keeps the answer's
    evidence: Sequence[Span] | None = None  # None keeps `proposed_evidence`


def decide(
    database: Database, document_id: int, playbook: str, rulings: Sequence[Ruling], reviewer: str
) -> None:
    """Records all the rulings or none."""
    with database.write() as connection:
        _record(connection, document_id, playbook, rulings, reviewer, strict=True)


def decide_each(
    database: Database, document_id: int, playbook: str, rulings: Sequence[Ruling], reviewer: str
) -> dict[str, str]:
    """Records those that can be. Returns, by question, why each of the others was refused."""
    try:
        with database.write() as connection:
            return _record(connection, document_id, playbook, rulings, reviewer, strict=False)
    except NoSuchReview as error:
        return {ruling.question: str(error) for ruling in rulings}


def proposed_evidence(dossier: Dossier, answer: Answer) -> tuple[Evidence, ...]:
    """What accepting the answer vouches for. An unsure one's other passages are only candidates."""
    question = dossier.questions[answer.question]
    quotes = tuple(filter(None, map(dossier.place, answer.evidence)))
    if answer.status == Status.FOUND or question.derive or (question.lookup and answer.value):
        return quotes
    if answer.status != Status.NEEDS_REVIEW:
        return ()
    reading = _read(dossier, replace(answer, evidence=quotes)) if answer.value else Reading(None)
    if reading.value != answer.value and not answer.reviewed_by:
        return quotes  # any of them may be the one that gives the value
    source = reading.source
    return tuple(q for q in quotes if source and q.span.overlaps(source.span)) or quotes[:1]


def _record(
    connection: sa.Connection,
    document_id: int,
    playbook: str,
    rulings: Sequence[Ruling],
    reviewer: str,
    strict: bool,
) -> dict[str, str]:
    documents.lock(connection, document_id)
    dossier = open_dossier(connection, document_id, playbook)
    revisions = decisions.revisions(connection, document_id)
    state = records.states_of(connection, document_id)[playbook]
    record = records.load(connection, state.record_id)
    refusals = {}
    for ruling in rulings:
        try:
            if ruling.question not in dossier.answers:
                raise NoSuchReview(f"{dossier.name} was not asked {ruling.question}.")
            if ruling.revision != revisions.get((playbook, ruling.question)):
                raise Superseded(
                    f"{dossier.label(ruling.question)}: the answer has changed since you opened it,"
                    " through a new review or another decision. Look at it again."
                )
            decision = _decision(dossier, ruling, reviewer)
        except UsageError as error:
            if strict:
                raise
            refusals[ruling.question] = str(error)
        else:
            decisions.add(connection, document_id, record, ruling.question, reviewer, decision)
    republish(connection, document_id)
    return refusals


def _decision(dossier: Dossier, ruling: Ruling, reviewer: str) -> Decision | None:
    answer, now = dossier.answers[ruling.question], datetime.now(UTC)
    if ruling.status is None:
        return None
    if ruling.status == "not_found":
        if ruling.value or ruling.evidence:
            raise UsageError("An answer that is absent has no value and no evidence.")
        return Decision(ruling.question, Status.NOT_FOUND, None, (), reviewer, now)
    evidence = _evidence(dossier, answer, ruling.evidence)
    value = _value(dossier, replace(answer, evidence=evidence), ruling.value)
    return Decision(ruling.question, Status.FOUND, value, evidence, reviewer, now)


def _evidence(
    dossier: Dossier, answer: Answer, spans: Sequence[Span] | None
) -> tuple[Evidence, ...]:
    document, label = dossier.document, dossier.label(answer.question)
    if spans is None:
        evidence = proposed_evidence(dossier, answer)
    else:
        evidence = tuple(_cite(dossier, span) for span in dict.fromkeys(spans))
    # Otherwise the words may be out of reach.
    all_legible = document and not (document.unread or document.unread_pages)
    if not evidence and all_legible and not dossier.questions[answer.question].derive:
        raise UsageError(f"{label}: pick the words that support the answer.")
    return evidence


def _cite(dossier: Dossier, span: Span) -> Evidence:
    document = dossier.document
    if not document or not 0 <= span.start < span.end <= len(document.text):
        raise UsageError(f"The characters {span.start} to {span.end} are not in {dossier.name}.")
    if document[span].isspace():
        raise UsageError(f"The characters {span.start} to {span.end} are only white space.")
    return document.cite(span)


def _value(dossier: Dossier, answer: Answer, typed: str | None) -> Value:
    question = dossier.questions[answer.question]
    if answer.value and (typed is None or typed.strip() == answer.value.text):
        return answer.value
    if typed is not None:
        return parse_value(question, typed)
    if question.type == "yes_no":
        return parse_value(question, "yes")
    if question.type == "text" and (value := _read(dossier, answer).value):
        return value
    raise UsageError(f"{question.label}: there is no value to accept, so type one.")


def _read(dossier: Dossier, answer: Answer) -> Reading:
    if dossier.document is None or not answer.evidence:
        return Reading(None)
    contract = Contract(dossier.document)
    contract.answers.update(dossier.answers)
    return read_value(contract, dossier.questions[answer.question], answer)
