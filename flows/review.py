"""The review: the pipeline for one document, and the flow that runs it over a batch."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field, replace

from ..domain.document import Document
from ..domain.errors import EverypageError, StorageFailure, UnreadableDocument
from ..domain.playbook import Playbook
from ..domain.review import Review
from ..storage import FileStore, texts
from ..storage.records import Record, ReviewStatus
from ..storage.replies import StoredReplies
from ..tasks.assess import assess
from ..tasks.read import READER_VERSION
from .draft import Reading, draft, read, review_embedded, warm_up
from .outcome import Outcome
from .plan import Job
from .processes import Processes, core_count
from .publish import store
from .recipes import UNSORTED
from .run import Run, failure
from .stage import in_flow_run, stage

# With a server, enough documents to fill a large GPU's queue and few enough to bound memory.
DOCUMENTS_AT_SERVER = 96
READ_AHEAD = 32  # documents for each process: about as many as it reads while Prefect starts
NO_PLAYBOOK = "it is neither a contract nor an annual report; name a playbook to review it"


@dataclass(frozen=True, slots=True)
class Pipeline:
    run: Run
    processes: Processes
    _ahead: dict[int, asyncio.Task[Reading]] = field(default_factory=dict)  # by first document

    @property
    def width(self) -> int:
        """Documents under way at once: the spare ones keep the processes busy during a store."""
        return self.processes.count * 3 + (DOCUMENTS_AT_SERVER if self.run.model else 0)

    async def review_file(self, job: Job) -> list[Outcome]:
        """Read, review and store. Whatever goes wrong with one file ends in its `failed` rows."""
        recipes, reading = self.run.recipes, None
        playbook = recipes.playbook_for(None, job.earlier)
        try:
            reading = await stage("read", job.name, self._reading, job)
            playbook = recipes.playbook_for(reading.kind, job.earlier)
            record = await self._record(job, reading.document, playbook)
        except UnreadableDocument as error:
            record = failure(job.sha256, playbook, str(error), recipe=recipes.recipe(playbook))
        except StorageFailure:
            raise
        except EverypageError as error:
            record = failure(job.sha256, playbook, str(error))
        except Exception as error:
            record = failure(job.sha256, playbook, f"a fault in everypage: {error!r:.300}")
        return await stage("store", job.name, asyncio.to_thread, self._store, job, record, reading)

    async def review_text(
        self, name: str, key: str, document: Document, playbook: Playbook
    ) -> Review:
        """Find, consult the model if there is one, and assess. `key` files the model's replies."""
        settings, compute = self.run.settings, self.compute
        if self.run.outage:
            raise self.run.outage
        if not self.run.model:
            return await stage(
                "find and assess", name, compute, review_embedded, document, playbook, settings
            )
        from .consult import consult

        review = await stage(
            "find", name, compute, draft, document, playbook, settings.weights_folder
        )
        replies = StoredReplies(self.run.database, key)
        review = await consult(self.run.model, document, playbook, review, replies, name=name)
        return await stage(
            "assess", name, compute, assess, document, playbook, review, settings.own_companies
        )

    async def _record(self, job: Job, document: Document, playbook: Playbook) -> Record:
        recipes, pages = self.run.recipes, len(document.pages) or None
        recipe = recipes.recipe(playbook)
        if playbook is UNSORTED:
            record = failure(job.sha256, playbook, NO_PLAYBOOK, recipe, ReviewStatus.NO_PLAYBOOK)
            return replace(record, pages=pages)
        review = await self.review_text(job.name, job.sha256, document, playbook)
        return Record(
            job.sha256,
            READER_VERSION,
            playbook,
            replace(review, answers=tuple(replace(a, shortlist=()) for a in review.answers)),
            ReviewStatus.FAILED if review.error else ReviewStatus.DONE,
            None if review.error else recipe,
            recipes.model_fingerprint,
            pages,
        )

    @asynccontextmanager
    async def reading_ahead(self, jobs: Sequence[Job]) -> AsyncIterator[Callable[[], None]]:
        """Reads the first files while Prefect starts, until the function it gives is called."""
        waiting = iter(jobs[: READ_AHEAD * self.processes.count])

        async def reader() -> None:
            for job in waiting:
                self._ahead[job.entries[0].id] = reading = asyncio.create_task(self._read(job))
                await asyncio.wait([reading])  # its failure is for the `read` stage to report

        def stop() -> None:
            for task in readers:
                task.cancel()

        readers = [asyncio.create_task(reader()) for _ in range(self.processes.count)]
        try:
            yield stop
        finally:
            unused = [*readers, *self._ahead.values()]
            for task in unused:
                task.cancel()
            await asyncio.gather(*unused, return_exceptions=True)

    async def _reading(self, job: Job) -> Reading:
        return await (self._ahead.pop(job.entries[0].id, None) or self._read(job))

    async def _read(self, job: Job) -> Reading:
        def stored() -> bytes | None:
            with self.run.database.read() as connection:
                return texts.load_packed(connection, job.sha256, READER_VERSION)

        settings = self.run.settings
        packed = None if self.run.force else await asyncio.to_thread(stored)
        file = FileStore(settings.files_folder).path(job.sha256)
        return await self.compute(read, file, job.name, settings, packed)

    async def compute[T](self, function: Callable[..., T], *args: object) -> T:
        return await self.processes.run(self.run.settings.max_read_seconds, function, *args)

    def _store(self, job: Job, record: Record, reading: Reading | None) -> list[Outcome]:
        text = (reading.kind, reading.packed) if reading else None
        run = self.run
        return [
            store(run.database, e, record, text, run.settings.replace_model) for e in job.entries
        ]


@contextmanager
def open_pipeline(run: Run, documents: int) -> Iterator[Pipeline]:
    if run.processes:
        yield Pipeline(run, run.processes)
        return
    with Processes(min(run.settings.processes or core_count(), documents), warm_up) as processes:
        yield Pipeline(run, processes)


async def review_jobs(
    pipeline: Pipeline, jobs: Sequence[Job], finished: Callable[[list[Outcome]], None]
) -> None:
    """One flow run for the batch, unless the caller is a flow run already."""
    waiting = iter(jobs)

    async def lane() -> None:
        for job in waiting:
            finished(await pipeline.review_file(job))

    async def review() -> None:
        try:
            async with asyncio.TaskGroup() as lanes:
                for _ in range(min(pipeline.width, len(jobs))):
                    lanes.create_task(lane())
        except* EverypageError as group:
            raise group.exceptions[0] from None

    if in_flow_run():
        return await review()
    from .prefect_api import prefect_api

    async with pipeline.reading_ahead(jobs) as stop_reading_ahead, prefect_api():
        from prefect import flow

        @flow(name="everypage-review", persist_result=False)
        async def review_in_flow() -> None:
            stop_reading_ahead()  # only now, as Prefect takes a while to begin a run
            await review()

        await review_in_flow()
