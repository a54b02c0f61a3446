"""What the flow runs of one process share."""

import asyncio
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Concatenate

import sqlalchemy as sa

from ...configs.settings import Settings
from ...storage import Database
from ..processes import Processes


@dataclass(frozen=True, slots=True)
class Site:
    settings: Settings
    database: Database
    processes: Processes

    async def read[**P, T](
        self, query: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def call() -> T:
            with self.database.read() as connection:
                return query(connection, *args, **kwargs)

        return await asyncio.to_thread(call)

    async def write[**P, T](
        self, change: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def call() -> T:
            with self.database.write() as connection:
                return change(connection, *args, **kwargs)

        return await asyncio.to_thread(call)


# Not a flow's parameter, as Prefect would store it.
current_site = ContextVar[Site]("site")
