import asyncio
import os
import sys
import time

import pytest

from everypage.flows.processes import Processes, WorkerLost, memory_cap, restart_clock


async def test_slow_work_that_advances_is_given_time():
    def scan():
        for _ in range(4):
            restart_clock()
            time.sleep(0.5)
        return "read"

    with Processes(1, os.getpid) as processes:
        assert await processes.run(1.5, scan) == "read"


async def test_a_crash_or_a_hang_costs_only_its_own_call():
    with Processes(2, os.getpid) as processes:
        crashed, slept = await asyncio.gather(
            processes.run(60, os._exit, 3),
            processes.run(60, time.sleep, 0.5),
            return_exceptions=True,
        )
        assert "crashed" in str(crashed)
        assert slept is None
        with pytest.raises(WorkerLost, match=r"more than 0\.2 seconds"):
            await processes.run(0.2, time.sleep, 600)
        assert [await processes.run(60, abs, -n) for n in (1, 2)] == [1, 2]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the limit")
async def test_the_cap_on_memory_holds_only_while_it_is_set():
    def grow():
        with memory_cap(500), pytest.raises(MemoryError):
            bytes(600_000_000)
        return len(bytes(600_000_000))

    with Processes(1, os.getpid) as processes:
        assert await processes.run(60, grow) == 600_000_000
