"""Reviews a batch from start to end. Every entry point comes through here."""

import asyncio
import os
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Any

from ..configs.settings import Settings, load_settings
from ..domain.errors import UsageError
from ..domain.tokens import Tokens
from ..storage import Database, FileStore, records
from .intake import Arrival, take_in
from .link import link_amendments
from .outcome import Batch, Outcome, Progress
from .plan import Job, make_plan
from .publish import roll_deadlines, store
from .run import Run, failure, open_run

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]


def review_documents(
    paths: Paths, *, force: bool = False, progress: Progress | None = None, **settings: Any
) -> Batch:
    """Reviews files and folders, as `everypage review` does. Any setting may be a keyword."""
    work = review_documents_async(paths, force=force, progress=progress, **settings)
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:  # a notebook, whose thread already runs an event loop
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(copy_context().run, asyncio.run, work).result()
    return asyncio.run(work)


async def review_documents_async(
    paths: Paths, *, force: bool = False, progress: Progress | None = None, **settings: Any
) -> Batch:
    started = time.monotonic()
    loaded = load_settings(**settings)
    if loaded.fast and not loaded.server:
        raise UsageError("--fast sends fewer passages to a model, so it needs --server.")
    with Database.open(loaded) as database:
        async with open_run(database, loaded, force) as run:
            listed = [paths] if isinstance(paths, str | os.PathLike) else paths
            arrivals = await asyncio.to_thread(take_in, database, loaded, listed)
            outcomes = await review_arrivals(run, arrivals, progress)
            return Batch(
                tuple(sorted(outcomes, key=lambda outcome: outcome.path)),
                time.monotonic() - started,
                run.model.name if run.model else None,
                run.model.usage if run.model else Tokens(),
                (str(run.outage),) if run.outage else (),
            )


async def review_arrivals(
    run: Run,
    arrivals: list[Arrival],
    progress: Progress | None = None,
    stored: Callable[[list[Outcome]], None] | None = None,
) -> list[Outcome]:
    """`stored` is told of documents as soon as their rows are committed."""
    outcomes: list[Outcome] = []

    def finished(more: list[Outcome]) -> None:
        outcomes.extend(more)
        if stored:
            stored(more)
        if progress:
            progress(len(outcomes), len(arrivals))

    done, jobs = await asyncio.to_thread(_do_what_needs_no_reading, run, arrivals)
    finished(done)
    if jobs:
        # Only now: a run with nothing new waits neither for these imports nor for Prefect.
        from .prefect_api import start_early

        start_early()
        from .review import open_pipeline, review_jobs

        with open_pipeline(run, len(jobs)) as pipeline:
            await review_jobs(pipeline, _small_first(jobs, run.settings), finished)
    await asyncio.to_thread(link_amendments, run.database)
    await asyncio.to_thread(roll_deadlines, run.database)
    return outcomes


def _do_what_needs_no_reading(run: Run, arrivals: list[Arrival]) -> tuple[list[Outcome], list[Job]]:
    plan = make_plan(run.database, run.recipes, arrivals, run.force)
    outcomes = plan.unchanged
    for entry, playbook, cause in plan.refused:
        outcomes.append(store(run.database, entry, failure(entry.sha256, playbook, cause)))
    for entry, record_id in plan.copies:
        with run.database.read() as connection:
            record = records.load(connection, record_id)
        outcomes.append(store(run.database, entry, record, None, run.settings.replace_model))
    return outcomes, plan.jobs


def _small_first(jobs: list[Job], settings: Settings) -> list[Job]:
    """So that no short contract waits behind a long report."""
    files = FileStore(settings.files_folder)
    return sorted(jobs, key=lambda job: files.size(job.sha256))
