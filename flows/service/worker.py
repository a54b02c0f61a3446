"""A Prefect worker that runs our flows in its own process.

Prefect's process worker starts an interpreter for each run, which then takes seconds to import
Prefect and to load the finder. This one keeps all that warm, and never loads code that a
deployment names.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

from anyio.abc import TaskStatus
from prefect.client.schemas.objects import FlowRun
from prefect.exceptions import CancelledRun, CrashedRun
from prefect.flow_engine import run_flow_async
from prefect.workers.base import BaseJobConfiguration, BaseVariables, BaseWorker, BaseWorkerResult

from .deployments import NIGHTLY, WORKER_TYPE, nightly_flow, review_flow
from .logs import cause_of

log = logging.getLogger("everypage")


class Ended(BaseWorkerResult):
    pass


class WarmWorker(BaseWorker[BaseJobConfiguration, BaseVariables, Ended]):
    """Serves one work queue, so that a backlog never takes the places kept for new arrivals."""

    type = WORKER_TYPE

    def __init__(
        self, pool: str, queue: str, name: str, limit: int, on_free: Callable[[], None]
    ) -> None:
        super().__init__(
            pool,
            [queue],
            f"{name} {queue}",
            prefetch_seconds=0,
            create_pool_if_not_found=False,
            limit=limit,
        )
        self._flow: Any = nightly_flow if queue == NIGHTLY else review_flow
        self._on_free = on_free
        self._runs: set[asyncio.Task[Any]] = set()

    async def poll(self) -> None:
        if self.limiter.available_tokens:
            await self.get_and_submit_flow_runs()

    async def run(
        self,
        flow_run: FlowRun,
        configuration: BaseJobConfiguration,
        task_status: TaskStatus[Any] | None = None,
    ) -> Ended:
        if task_status:
            task_status.started(self.name)
        # A task of its own: a plain cancellation lets it tidy up, and the worker's kind would not.
        run = asyncio.create_task(self._run(flow_run))
        self._runs.add(run)
        run.add_done_callback(self._runs.discard)
        await asyncio.wait([run])
        asyncio.get_running_loop().call_soon(self._on_free)
        return Ended(identifier=str(flow_run.id), status_code=0)

    async def stop_runs(self) -> None:
        for run in self._runs:
            run.cancel()
        await asyncio.gather(*self._runs, return_exceptions=True)

    async def _run(self, flow_run: FlowRun) -> None:
        try:
            await run_flow_async(self._flow, flow_run, flow_run.parameters)
        except CancelledRun, CrashedRun:
            log.info("The flow run %s was stopped.", flow_run.name)
        except asyncio.CancelledError:
            raise
        except BaseException as error:  # Prefect's Abort is no Exception
            log.error("The flow run %s failed: %s", flow_run.name, cause_of(error))
