"""Points Prefect at the user's server or, without one, at a private one for this process."""

import asyncio
import logging
import os
import secrets
import sys
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, nullcontext
from functools import cache, cached_property

from ..domain.errors import EverypageError
from . import prefect_host


class PrivateServer:
    """Starts in half the time of Prefect's own temporary server, and asks for a password."""

    def __init__(self) -> None:
        self.auth = f"everypage:{secrets.token_urlsafe()}"
        self._log = tempfile.TemporaryFile("w+")  # noqa: SIM115 - lives as long as the process
        self._process = prefect_host.start(self.auth, self._log)

    @cached_property
    def url(self) -> str:
        """Waits until it is up."""
        return prefect_host.address(prefect_host.port_of(self._process, self._log))

    def stop(self) -> None:
        assert self._process.stdin
        self._process.stdin.close()


_private_server = cache(PrivateServer)


def start_early() -> None:
    """Lets the private server start during our own imports. A profile may yet name another."""
    if "prefect" not in sys.modules and not os.environ.get("PREFECT_API_URL"):
        _private_server()


@asynccontextmanager
async def prefect_api() -> AsyncIterator[None]:
    start_early()
    from prefect import get_client
    from prefect import settings as options

    # Prefect must never fall back on its temporary server, which reports usage.
    updates: dict = {options.PREFECT_SERVER_EPHEMERAL_ENABLED: False}
    events = nullcontext()
    if options.get_current_settings().api.url:
        if _private_server.cache_info().currsize:
            _private_server().stop()
            _private_server.cache_clear()
    else:
        server, events = _private_server(), _without_events()
        keep_loopback_from_proxies()
        updates |= {
            options.PREFECT_API_URL: await asyncio.to_thread(lambda: server.url),
            options.PREFECT_API_AUTH_STRING: server.auth,
            options.PREFECT_LOGGING_TO_API_ENABLED: False,
        }
    with options.temporary_settings(updates), quiet_console(), events:
        async with get_client() as client:
            try:
                await client.hello()
            except Exception as error:  # Prefect has no one class for a server that it cannot use
                cause = str(error).partition("\n")[0] or type(error).__name__
                raise EverypageError(
                    f"Cannot use the Prefect server at {client.api_url}: {cause}. "
                    "Start it, or unset PREFECT_API_URL to run without it."
                ) from error
        yield


@contextmanager
def _without_events() -> Iterator[None]:
    """The private server keeps none, and sending them costs a sixth of a contract's review."""
    from prefect.events.clients import NullEventsClient
    from prefect.events.worker import EventsWorker

    EventsWorker.set_client_override(NullEventsClient)
    try:
        yield
    finally:
        EventsWorker.set_client_override(None)


def keep_loopback_from_proxies() -> None:
    listed = os.environ.get("no_proxy") or os.environ.get("NO_PROXY") or ""
    if listed != "*" and "127.0.0.1" not in listed.split(","):
        os.environ["no_proxy"] = f"{listed},127.0.0.1".lstrip(",")


@contextmanager
def quiet_console() -> Iterator[None]:
    """The run's own report says all that a user needs. Logs still reach a Prefect server."""
    from prefect.logging.handlers import PrefectConsoleHandler

    def nothing(record: logging.LogRecord) -> bool:
        return False

    consoles = [h for h in logging.root.handlers if isinstance(h, PrefectConsoleHandler)]
    for console in consoles:
        console.addFilter(nothing)
    try:
        yield
    finally:
        for console in consoles:
            console.removeFilter(nothing)
