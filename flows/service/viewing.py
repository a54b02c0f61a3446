"""PDFium's work for the desk, in processes of its own. A crash or a hang costs one file only."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any
from weakref import WeakValueDictionary

from ...domain.errors import UnreadableDocument
from ..processes import Processes, WorkerLost, memory_cap

PROCESSES = 2  # a file holds one at a time, so the other is free while it hangs
PAGE_SECONDS = 20  # the largest scans take two or three
# A viewer asks for many pages at once, and each would end a process in its turn.
REFUSED_SECONDS = 120


class Viewing:
    def __init__(self, processes: Processes, megabytes: int) -> None:
        self._megabytes = megabytes
        self._processes, self._loop = processes, asyncio.get_running_loop()
        self._turns = WeakValueDictionary[str | None, asyncio.Lock]()
        self._refused_until: dict[str | None, float] = {}

    def run[T](
        self, sha256: str | None, work: Callable[..., T], *args: Any, seconds: float = PAGE_SECONDS
    ) -> T:
        """Does work on the file with this hash. Call it from a thread, as it waits."""
        call = self._run(sha256, seconds, work, args)
        return asyncio.run_coroutine_threadsafe(call, self._loop).result()

    async def _run[T](
        self, sha256: str | None, seconds: float, work: Callable[..., T], args: tuple[Any, ...]
    ) -> T:
        async with self._turns.setdefault(sha256, asyncio.Lock()):
            if time.monotonic() >= self._refused_until.get(sha256, 0):
                try:
                    return await self._processes.run(seconds, _capped, self._megabytes, work, *args)
                except WorkerLost, MemoryError:
                    self._refused_until[sha256] = time.monotonic() + REFUSED_SECONDS
        raise UnreadableDocument("drawing this PDF crashed or took too long; read it as text")


@contextmanager
def open_viewing(megabytes: int) -> Iterator[Viewing]:
    """Call it on the event loop that serves the pages. `megabytes` caps each process."""
    with Processes(PROCESSES, _warm_up) as processes:
        yield Viewing(processes, megabytes)


def _capped[T](megabytes: int, work: Callable[..., T], *args: Any) -> T:
    with memory_cap(megabytes):
        return work(*args)


def _warm_up() -> None:
    for module in ("...tasks.read.locate", "PIL.PngImagePlugin"):
        import_module(module, __package__)
