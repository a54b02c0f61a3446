"""What the service and a worker keep doing until they are stopped. No outage ends a duty."""

import asyncio
import logging
import os
import socket
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from prefect import get_client
from watchfiles import awatch

from ...configs.settings import Settings
from ...configs.settings.service import Source
from ...storage import Database
from ..intake import resolve
from ..processes import Processes, core_count
from .deployments import ARRIVALS, BACKLOG, NIGHTLY, register
from .dispatch import Dispatcher
from .inbox import Inbox
from .logs import cause_of
from .own_server import OwnServer
from .site import Site, current_site
from .sources import missing_folders
from .warm import warm_up
from .worker import WarmWorker

log = logging.getLogger("everypage")

QUEUE_SECONDS = 0.25  # a look at our own queue costs under a millisecond
PREFECT_SECONDS = 2  # a look at Prefect's costs tens; the service's worker is woken at once
GREETING_SECONDS = 5
INBOX_SECONDS = 0.5
RESCAN_SECONDS = 30  # a network share reports no changes


class Duties:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings, self.database = settings, database
        self._wakers: list[asyncio.Event] = []
        self._answered_at = time.monotonic()

    def is_connected(self) -> bool:
        """Whether Prefect has answered lately."""
        return time.monotonic() - self._answered_at < 3 * self.settings.heartbeat_seconds + 15

    async def work(self, ready: Callable[[], None]) -> None:
        with self._processes() as processes:
            current_site.set(Site(self.settings, self.database, processes))
            async with get_client() as client, asyncio.TaskGroup() as duties:

                async def greet() -> None:
                    await client.read_work_pool(self.settings.work_pool)
                    self._answered_at = time.monotonic()

                await self._start_workers(duties, (ARRIVALS, BACKLOG))
                duties.create_task(_repeat("The work pool", greet, GREETING_SECONDS))
                ready()

    async def serve(
        self, server: OwnServer | None, reviews: bool, ready: Callable[[], None]
    ) -> None:
        settings = self.settings
        for path in missing_folders(settings):  # no error, as a share may be mounted later
            log.warning("The source %s is not there. Each nightly run looks again.", path)
        with self._processes(reviews) as processes:
            current_site.set(site := Site(settings, self.database, processes))
            async with get_client() as client, asyncio.TaskGroup() as duties:
                dispatcher = Dispatcher(site, client, await register(client, settings))

                async def dispatch() -> None:
                    if await dispatcher.dispatch():
                        self._wake()

                async def recover() -> None:
                    await dispatcher.recover()
                    self._answered_at = time.monotonic()

                queues = (NIGHTLY, ARRIVALS, BACKLOG) if reviews else (NIGHTLY,)
                await self._start_workers(duties, queues)
                duties.create_task(_repeat("Dispatching", dispatch, QUEUE_SECONDS))
                duties.create_task(_repeat("Recovery", recover, settings.heartbeat_seconds))
                if server:
                    duties.create_task(_repeat("Prefect", partial(_revive, server), 1))
                for source in (source for source in settings.all_sources if source.watch):
                    watch = partial(self._watch, Inbox(self.database, settings, source), source)
                    duties.create_task(_repeat(f"Watching {source.path}", watch, PREFECT_SECONDS))
                self._answered_at = time.monotonic()
                ready()

    def _processes(self, reviews: bool = True) -> Processes:
        count = (self.settings.processes or core_count()) if reviews else 0
        return Processes(count, partial(warm_up, self.settings.weights_folder))

    def _wake(self) -> None:
        for waker in self._wakers:
            waker.set()

    async def _start_workers(self, duties: asyncio.TaskGroup, queues: tuple[str, ...]) -> None:
        # With a server, a second run keeps it busy while the first one's last documents finish.
        limits = {NIGHTLY: 1, ARRIVALS: 2, BACKLOG: 2 if self.settings.server else 1}
        name = f"{socket.gethostname()}:{os.getpid()}"
        for queue in queues:
            self._wakers.append(waker := asyncio.Event())
            worker = WarmWorker(self.settings.work_pool, queue, name, limits[queue], waker.set)
            joined = asyncio.Event()
            run = partial(_run_worker, worker, waker, joined)
            duties.create_task(_repeat(f"The {queue} worker", run, PREFECT_SECONDS))
            await joined.wait()

    async def _watch(self, inbox: Inbox, source: Source) -> None:
        looked, pause = -float("inf"), int(INBOX_SECONDS * 1000)
        async for changes in awatch(
            *resolve([source.path]),
            watch_filter=None,
            debounce=pause,
            rust_timeout=pause,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        ):
            if changes or inbox.is_waiting or time.monotonic() - looked > RESCAN_SECONDS:
                await asyncio.to_thread(inbox.look)
                looked = time.monotonic()


async def _run_worker(worker: WarmWorker, waker: asyncio.Event, joined: asyncio.Event) -> None:
    async with worker, asyncio.TaskGroup() as loops:
        joined.set()
        seconds = worker.heartbeat_interval_seconds
        loops.create_task(_repeat("Polling Prefect", worker.poll, PREFECT_SECONDS, waker))
        try:
            await _repeat("Reporting to Prefect", worker.sync_with_backend, seconds)
        finally:
            await worker.stop_runs()


async def _revive(server: OwnServer) -> None:
    if server.has_ended:
        log.warning("Prefect's server has ended. Starting it again.")
        server.start()
        await asyncio.to_thread(server.wait_until_up)


async def _repeat(
    what: str,
    duty: Callable[[], Awaitable[object]],
    seconds: float,
    waker: asyncio.Event | None = None,
) -> None:
    """A lasting trouble is logged once."""
    waker, trouble = waker or asyncio.Event(), None
    while True:
        waker.clear()
        try:
            await duty()
            if trouble:
                log.info("%s works again.", what)
            trouble = None
        except Exception as error:
            if (cause := cause_of(error)) != trouble:
                log.error("%s failed, and is tried again: %s", what, cause)
            trouble = cause
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await waker.wait()
