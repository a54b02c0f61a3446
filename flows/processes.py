"""Worker processes for the stages that compute. A crash or a hang costs one document only."""

import asyncio
import faulthandler
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, Self

import loky
from loky.process_executor import BrokenProcessPool

from ..domain.errors import EverypageError

_ENVIRONMENT = {
    # There is already a process per core.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    # loky takes 300 MB of growth for a leak, and would restart a process that has loaded OCR.
    "LOKY_MAX_MEMORY_LEAK_SIZE": "1.5e9",
}
_allowance = 0.0  # in a worker process, the seconds that its current call may take


class WorkerLost(EverypageError):
    """The process crashed or ran out of time. Another try may go better."""


class Processes:
    """An executor per process, since a shared one loses all its work when a process dies."""

    def __init__(self, count: int, warm_up: Callable[[], object]) -> None:
        self.count = count
        self._warm_up = warm_up
        self._executors: set[loky.ProcessPoolExecutor] = set()
        self._idle: asyncio.Queue[loky.ProcessPoolExecutor] = asyncio.Queue()

    def __enter__(self) -> Self:
        for _ in range(self.count):
            self._idle.put_nowait(self._start())
        return self

    def __exit__(self, *_: object) -> None:
        for executor in list(self._executors):
            self._kill(executor)

    async def run[T](self, seconds: float, function: Callable[..., T], *args: Any) -> T:
        """The process is ended if `seconds` pass without the function calling `restart_clock`."""
        executor = await self._idle.get()
        started = time.monotonic()
        try:
            return await asyncio.wrap_future(executor.submit(_timed, seconds, function, *args))
        except BrokenProcessPool:
            self._kill(executor)
            executor = self._start()
            if time.monotonic() - started >= seconds:
                cause = f"it took more than {seconds:g} seconds (max_read_seconds)"
            else:
                cause = "the process that worked on it crashed or ran out of memory (max_read_mb)"
            raise WorkerLost(cause) from None
        finally:
            self._idle.put_nowait(executor)

    def _start(self) -> loky.ProcessPoolExecutor:
        executor = loky.ProcessPoolExecutor(1, initializer=_follow_parent, env=_ENVIRONMENT)
        executor.submit(self._warm_up)
        self._executors.add(executor)
        return executor

    def _kill(self, executor: loky.ProcessPoolExecutor) -> None:
        self._executors.remove(executor)
        executor.shutdown(kill_workers=True)


def core_count() -> int:
    return loky.cpu_count()


def restart_clock() -> None:
    """For slow work that advances, such as OCR. Outside a worker process it does nothing."""
    if _allowance:
        # A thread of the interpreter's own, which fires even while a parser is stuck in C.
        faulthandler.dump_traceback_later(_allowance, exit=True, file=_nowhere())


@contextmanager
def memory_cap(megabytes: int) -> Iterator[None]:
    """Only a worker process is capped, and only on Linux: other systems ignore this limit."""
    if not _allowance or sys.platform != "linux":
        yield
        return
    import resource

    before, most = resource.getrlimit(resource.RLIMIT_DATA)
    cap = min(limit for limit in (megabytes * 1_000_000, before) if limit != resource.RLIM_INFINITY)
    resource.setrlimit(resource.RLIMIT_DATA, (cap, most))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, (before, most))


def _timed[T](seconds: float, function: Callable[..., T], *args: Any) -> T:
    global _allowance
    _allowance = seconds
    restart_clock()
    try:
        return function(*args)
    finally:
        faulthandler.cancel_dump_traceback_later()


@cache
def _nowhere() -> int:
    return os.open(os.devnull, os.O_WRONLY)


def _follow_parent() -> None:
    """Leaves Ctrl-C to the parent, and ends when the parent is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    faulthandler.enable(_nowhere())  # a crash is the parent's to report
    parent = os.getppid()

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
