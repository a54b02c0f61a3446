"""Divides the queue into batches, and reviews one."""

import asyncio
import math
import uuid
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ...configs.settings import Settings
from ...domain.errors import UsageError
from ...storage import Database, FileStore, queue, records
from ...storage.queue import Ticket
from ..batch import review_arrivals
from ..intake import Arrival
from ..outcome import Outcome
from ..publish import store
from ..recipes import UNSORTED
from ..run import failure, open_run

if TYPE_CHECKING:
    from ..processes import Processes

# With the pauses between them, they outlast a model server's restart. Then the nightly run retries.
ATTEMPTS = 6
GAVE_UP = "its review was interrupted each time that it was tried; see the workers' logs"
NO_FILE = "its stored copy is missing; every worker needs the service's file store (`files`)"


def form_batches(database: Database, settings: Settings, shares: int = 1) -> None:
    """Assigns every free ticket, to at least `shares` batches if there are enough."""
    with database.write() as connection:
        free = queue.unassigned(connection)
        # While the workers are busy, a trickle of uploads gathers in one run.
        for batch, flow_run, size in queue.unstarted_arrivals(connection):
            new = [ticket for ticket in free if not ticket.backlog and not ticket.attempts]
            if new and size + len(new) <= settings.batch_size:
                queue.assign(connection, new, batch, flow_run)
                free = queue.unassigned(connection)
        for tickets in _divide(free, settings.batch_size, shares):
            queue.assign(connection, tickets, uuid.uuid4().hex)


def _divide(tickets: Sequence[Ticket], largest: int, shares: int) -> Iterator[list[Ticket]]:
    # Identical files go into one batch, where they are reviewed once.
    alike = defaultdict[tuple[bool, int], dict[str | None, list[Ticket]]](dict)
    for ticket in tickets:
        twins = alike[ticket.backlog, ticket.attempts].setdefault(ticket.entry.sha256, [])
        twins.append(ticket)
    for (_, attempts), by_content in alike.items():
        contents = list(by_content.values())
        # The last tries are made alone, so that a file which ends its worker fails by itself.
        size = 1 if attempts >= ATTEMPTS - 2 else min(largest, math.ceil(len(contents) / shares))
        for start in range(0, len(contents), size):
            yield [ticket for twins in contents[start : start + size] for ticket in twins]


async def review_batch(
    database: Database, settings: Settings, batch: str, processes: Processes | None = None
) -> list[Outcome]:
    """What is worth another try stays in the queue."""

    def start() -> list[Ticket]:
        with database.write() as connection:
            return queue.start(connection, batch)

    alike = defaultdict[tuple[str | None, bool], list[Ticket]](list)
    for ticket in await asyncio.to_thread(start):
        alike[ticket.playbook_source, ticket.force].append(ticket)
    outcomes = []
    for (playbook, force), tickets in alike.items():
        chosen = settings.model_copy(update={"playbook": playbook})
        outcomes += await _review(database, chosen, force, tickets, processes)
    return outcomes


async def _review(
    database: Database,
    settings: Settings,
    force: bool,
    tickets: list[Ticket],
    processes: Processes | None,
) -> list[Outcome]:
    by_document = {ticket.entry.id: ticket for ticket in tickets}
    files = FileStore(settings.files_folder)
    closing: list[asyncio.Future[None]] = []

    def close(outcomes: list[Outcome]) -> None:
        ended = [(by_document[outcome.document_id], outcome) for outcome in outcomes]
        closing.append(asyncio.get_running_loop().run_in_executor(None, _close, database, ended))

    try:
        async with open_run(database, settings, force) as run:
            arrivals = [Arrival(ticket.entry, _refusal(ticket, files)) for ticket in tickets]
            return await review_arrivals(replace(run, processes=processes), arrivals, stored=close)
    except UsageError as error:  # the playbook was removed or broken after the request
        outcomes = [
            await asyncio.to_thread(
                store, database, ticket.entry, failure(ticket.entry.sha256, UNSORTED, str(error))
            )
            for ticket in tickets
        ]
        close(outcomes)
        return outcomes
    finally:
        await asyncio.gather(*closing)


def _refusal(ticket: Ticket, files: FileStore) -> str | None:
    if ticket.attempts >= ATTEMPTS:
        return GAVE_UP
    if ticket.refusal or ticket.entry.sha256 is None:
        return ticket.refusal
    return None if files.path(ticket.entry.sha256).exists() else NO_FILE


def _close(database: Database, ended: list[tuple[Ticket, Outcome]]) -> None:
    with database.write() as connection:

        def worth_retrying(ticket: Ticket, outcome: Outcome) -> bool:
            if outcome.status != "failed" or ticket.refusal or ticket.attempts + 1 >= ATTEMPTS:
                return False
            state = records.states_of(connection, ticket.entry.id).get(outcome.playbook)
            return state is not None and state.recipe is None

        queue.finish(connection, [t.id for t, outcome in ended if not worth_retrying(t, outcome)])
