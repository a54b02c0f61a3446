"""Runs one step for one document as a named Prefect task run."""

import sys
from collections.abc import Awaitable, Callable
from typing import Any


async def stage[**P, T](
    step: str, name: str, work: Callable[P, Awaitable[T]], /, *args: P.args, **kwargs: P.kwargs
) -> T:
    """Prefect shows it as "step: name". Outside a flow run it is a plain call."""
    if not in_flow_run():
        return await work(*args, **kwargs)
    from prefect import Task
    from prefect.cache_policies import NO_CACHE

    # Arguments and result bypass Prefect, which would walk through them, keep them for the
    # length of the flow run and could send a document's text to its server.
    results: list[T] = []

    async def run() -> None:
        results.append(await work(*args, **kwargs))

    options: dict[str, Any] = {"cache_policy": NO_CACHE, "persist_result": False}
    # A callable, since Prefect would take braces in a plain name for a template.
    await Task(run, name=step, task_run_name=lambda: f"{step}: {name}", **options)()
    return results.pop()


def in_flow_run() -> bool:
    if "prefect.context" not in sys.modules:
        return False
    from prefect.context import FlowRunContext

    return FlowRunContext.get() is not None
