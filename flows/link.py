"""Links amendments to the contracts that they amend."""

from collections.abc import Collection

import sqlalchemy as sa

from ..domain.errors import UsageError
from ..domain.review import Amendment
from ..storage import Database, amendments, documents, records
from ..storage.records import ReviewStatus
from .publish import republish


def link_amendments(database: Database) -> None:
    """Looks at the documents reviewed since the last call, as amendments and as originals.

    An amendment is linked to every contract that fits, so that no copy states a superseded term.
    """
    with database.read() as connection:
        if not amendments.unchecked(connection):
            return
    from ..tasks.assess import amends  # slow to import, and an unchanged re-run does without it

    with database.write() as connection:
        if not (new := amendments.unchecked(connection)):
            return
        affected = set[int]()
        for document_id in new:
            affected |= _refresh(connection, document_id)
        recognised = amendments.recognised(connection)
        candidates = amendments.identities(connection, only_unchecked=new.isdisjoint(recognised))
        for amendment_id, amendment in recognised.items():
            before = amendments.originals(connection, amendment_id)
            compared = set(candidates) | before if amendment_id in new else new
            fitting = {
                other
                for other in compared & candidates.keys() - {amendment_id}
                if amends(amendment, candidates[other])
            }
            if (after := (before - compared) | fitting) != before:
                amendments.set_originals(connection, amendment_id, after)
                affected |= before ^ after
        for original_id in sorted(affected):
            republish(connection, original_id)
        amendments.mark_checked(connection, new)


def link_by_hand(database: Database, amendment_id: int, original_ids: Collection[int]) -> None:
    """Sets all the contracts that a document amends. With none, it amends nothing."""
    if amendment_id in original_ids:
        raise UsageError("A document cannot amend itself.")
    with database.write() as connection:
        documents.lock(connection, amendment_id)
        terms = _terms(connection, amendment_id, by_user=True)
        if terms is None:
            raise UsageError("Review the amendment as a contract first, then link it.")
        before = amendments.originals(connection, amendment_id)
        amendments.save(connection, amendment_id, terms, by_user=True)
        amendments.set_originals(connection, amendment_id, original_ids)
        for original_id in sorted(before | set(original_ids)):
            republish(connection, original_id)


def _refresh(connection: sa.Connection, document_id: int) -> set[int]:
    """Stores what the document now amends. Returns the originals that it had."""
    by_user = amendments.is_linked_by_user(connection, document_id)
    originals = amendments.originals(connection, document_id)
    if terms := _terms(connection, document_id, by_user):
        amendments.save(connection, document_id, terms, by_user)
    elif not by_user:
        amendments.forget(connection, document_id)
    return originals


def _terms(connection: sa.Connection, document_id: int, by_user: bool) -> Amendment | None:
    from ..tasks.assess import touched_by

    states = records.states_of(connection, document_id).values()
    for state in sorted(states, key=lambda state: state.playbook != "contract"):
        if state.record_status == ReviewStatus.DONE:
            record = records.load(connection, state.record_id)
            return touched_by(record.playbook, record.review) if by_user else record.review.amends
    return None
