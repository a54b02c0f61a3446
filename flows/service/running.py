"""Starts the service's or a worker's duties beside the main thread, and stops them."""

import asyncio
import os
import threading
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from contextvars import copy_context
from functools import partial
from typing import TYPE_CHECKING, Any

from filelock import FileLock, Timeout

from ...configs.settings import Settings
from ...domain.errors import EverypageError, StorageFailure, UsageError
from ...storage import Database
from ..intake import resolve
from ..prefect_api import keep_loopback_from_proxies, prefect_api
from .digest import recipients
from .logs import cause_of, log_to_terminal
from .own_server import OwnServer
from .sources import recipes_for

if TYPE_CHECKING:
    from .duties import Duties

STOP_SECONDS = 15
EXIT_SECONDS = 3

Work = Callable[[Callable[[], None]], Coroutine[Any, Any, None]]


@contextmanager
def running_service(settings: Settings, database: Database, reviews: bool) -> Iterator[Duties]:
    """`reviews` is False where only other workers are to review."""
    _check(settings)
    with _alone(settings), ExitStack() as stack:
        _prepare_folders(settings)
        server = None
        if not _prefect_is_configured():
            server = stack.enter_context(OwnServer(settings.home))
            server.start()
        # Imported while the server starts.
        from .deployments import nightly_schedules
        from .duties import Duties

        nightly_schedules(settings)
        if server:
            server.wait_until_up()
        duties = Duties(settings, database)
        with _using(server), _in_background(partial(duties.serve, server, reviews)):
            yield duties


@contextmanager
def running_worker(settings: Settings, database: Database) -> Iterator[Duties]:
    _check(settings)
    server = None if _prefect_is_configured() else OwnServer(settings.home)
    if server and not server.url:
        raise UsageError(
            f"No service has run in {settings.home}. Start `everypage serve` there first, "
            "or set PREFECT_API_URL to the Prefect server that the service uses."
        )
    if not settings.files_folder.is_dir():
        raise UsageError(
            f"{settings.files_folder} does not exist. A worker needs the service's file store: "
            "share its data folder, and set EVERYPAGE_HOME to it."
        )
    from .duties import Duties

    duties = Duties(settings, database)
    with _using(server), _in_background(duties.work):
        yield duties


def exit_soon() -> None:
    """At exit Prefect tries to send its last events, for minutes if its server has gone."""
    timer = threading.Timer(EXIT_SECONDS, os._exit, [0])
    timer.daemon = True
    timer.start()


def _check(settings: Settings) -> None:
    """So that a mistake shows now, and not at two in the morning."""
    if settings.fast and not settings.server:
        raise UsageError("`fast` sends fewer passages to a model, so it needs `server`.")
    for playbook in {settings.playbook, *(source.playbook for source in settings.sources)}:
        recipes_for(settings, playbook)
    if settings.digest_url:
        recipients(settings)


def _prepare_folders(settings: Settings) -> None:
    try:
        settings.files_folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        if settings.inbox and not settings.inbox.expanduser().exists():
            settings.inbox.expanduser().mkdir(parents=True)
    except OSError as error:
        raise StorageFailure(f"Cannot create {error.filename}: {error.strerror}") from error
    if settings.inbox and not resolve([settings.inbox])[0].is_dir():
        raise UsageError(f"inbox: {settings.inbox} is not a folder")


@contextmanager
def _alone(settings: Settings) -> Iterator[None]:
    lock = FileLock(settings.home / "service.lock")
    try:
        lock.acquire(timeout=1)
    except Timeout:
        raise UsageError(
            f"A service already runs in {settings.home}. To add to it, run `everypage worker`."
        ) from None
    try:
        yield
    finally:
        lock.release()


def _prefect_is_configured() -> bool:
    # Prefect must never fall back on its temporary server, which reports usage.
    os.environ["PREFECT_SERVER_EPHEMERAL_ENABLED"] = "false"
    from prefect.settings import get_current_settings

    return bool(get_current_settings().api.url)


@contextmanager
def _using(server: OwnServer | None) -> Iterator[None]:
    from prefect import settings as options

    updates: dict[Any, Any] = {options.PREFECT_LOGGING_TO_API_WHEN_MISSING_FLOW: "ignore"}
    if server:
        keep_loopback_from_proxies()
        updates |= {
            options.PREFECT_API_URL: server.url,
            options.PREFECT_API_AUTH_STRING: server.auth,
            options.PREFECT_LOGGING_TO_API_ENABLED: False,
        }
    with options.temporary_settings(updates):
        yield


@contextmanager
def _in_background(work: Work) -> Iterator[None]:
    """Not on the main thread, where each flow run would put in its own handler for SIGTERM."""
    started = Future[None]()
    stop: list[Callable[[], object]] = []

    async def run() -> None:
        task, loop = asyncio.current_task(), asyncio.get_running_loop()
        assert task
        stop.append(lambda: loop.call_soon_threadsafe(task.cancel))
        async with prefect_api():
            log_to_terminal()
            await work(partial(started.set_result, None))

    def main() -> None:
        try:
            asyncio.run(run())
        except BaseException as error:
            if not started.done():
                started.set_exception(EverypageError(cause_of(error)))

    thread = threading.Thread(target=copy_context().run, args=(main,), daemon=True)
    thread.start()
    try:
        started.result()
        yield
    finally:
        if thread.is_alive() and stop:
            stop[0]()
        thread.join(STOP_SECONDS)
