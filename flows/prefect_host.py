"""A Prefect server of our own, run as a child process.

A review's is thrown away afterwards. The service's has a folder, where it keeps its history, and a
scheduler. Each prints its port when it is ready, and ends when its standard input closes: a parent
that is killed leaves nothing behind.
"""

import asyncio
import gc
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import IO, TYPE_CHECKING

from ..domain.errors import EverypageError

if TYPE_CHECKING:
    from prefect.server.database import PrefectDBInterface


def start(
    auth: str, log: IO[str], folder: Path | None = None, port: int = 0
) -> subprocess.Popen[str]:
    inherited = {key: text for key, text in os.environ.items() if not key.startswith("PREFECT_")}
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, str(folder or ""), str(port)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=log,
        env=inherited | {"PREFECT_SERVER_API_AUTH_STRING": auth},
        text=True,
        start_new_session=True,  # Ctrl-C is for the parent, which still has states to report
    )


def port_of(process: subprocess.Popen[str], log: IO[str]) -> int:
    """Waits until the server is up."""
    assert process.stdout
    if port := process.stdout.readline().strip():
        return int(port)
    log.seek(0)
    cause = log.read().strip().rpartition("\n")[2]
    raise EverypageError(f"Prefect's server did not start: {cause}")


def address(port: int | str) -> str:
    return f"http://127.0.0.1:{port}/api"


def _main(kept_in: str, port: str) -> None:
    folder = Path(kept_in or tempfile.mkdtemp(prefix="everypage-prefect-"))

    def end_with_parent() -> None:
        sys.stdin.read()
        if not kept_in:
            shutil.rmtree(folder, ignore_errors=True)
        os._exit(0)

    threading.Thread(target=end_with_parent, daemon=True).start()
    os.environ.update(
        PREFECT_HOME=str(folder),
        PREFECT_PROFILES_PATH=os.devnull,
        PREFECT_SERVER_ANALYTICS_ENABLED="false",
        PREFECT_SERVER_REGISTER_BLOCKS_ON_START="false",
        PREFECT_SERVER_DATABASE_MIGRATE_ON_START="false",
        PREFECT_SERVER_UI_ENABLED=str(bool(kept_in)),
        PREFECT_SERVER_UI_API_URL="/api",
        PREFECT_SERVER_UI_STATIC_DIRECTORY=str(folder / "ui"),
        PREFECT_SERVER_UI_SHOW_PROMOTIONAL_CONTENT="false",
        # Runs and their stages are kept. Keeping each of their events too would crowd SQLite.
        PREFECT_SERVER_SERVICES_EVENT_PERSISTER_ENABLED="false",
        PREFECT_SERVER_SERVICES_DB_VACUUM_ENABLED="events,flow_runs",
    )
    gc.disable()  # collecting during the imports would add a third to the start-up
    os.chdir(folder)  # Prefect reads settings from files in the working folder
    asyncio.run(_serve(folder, int(port), lasting=bool(kept_in)))


async def _serve(folder: Path, port: int, lasting: bool) -> None:
    import uvicorn
    from prefect.server.api.server import create_app
    from prefect.server.database import provide_database_interface

    database = provide_database_interface()
    await (_migrate(database, folder) if lasting else _create_tables(database))
    gc.freeze()  # `create_app` asks for a collection, which then has little to look through
    app = create_app(ephemeral=not lasting, webserver_only=not lasting, final=True)
    gc.freeze()
    gc.enable()
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError:  # another program has taken it since the last start
        listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    await uvicorn.Server(uvicorn.Config(app, log_level="error")).serve([listener])


async def _create_tables(database: PrefectDBInterface) -> None:
    """Far quicker than replaying Prefect's migrations. Its models declare some indexes twice."""
    from sqlalchemy.schema import CreateIndex, CreateTable

    async with (await database.engine()).begin() as connection:
        for table in database.Base.metadata.tables.values():
            await connection.execute(CreateTable(table))
            for index in table.indexes:
                if index.unique:
                    await connection.execute(CreateIndex(index, if_not_exists=True))


async def _migrate(database: PrefectDBInterface, folder: Path) -> None:
    from sqlalchemy import event

    # Prefect cannot go on from a first migration that was cut short.
    if not (built := folder / "built").exists():
        for file in folder.glob("prefect.db*"):
            file.unlink()
    await database.create_db()
    built.touch()
    engine = (await database.engine()).sync_engine
    event.listen(engine, "before_cursor_execute", _take_turns, retval=True)


def _take_turns(_: object, __: object, statement: str, values: object, *___: object) -> object:
    """A transaction that reads first cannot wait for SQLite's write lock later.

    It fails at once, and Prefect's clients then pause for up to half a minute.
    """
    return "BEGIN IMMEDIATE" if statement == "BEGIN DEFERRED" else statement, values


if __name__ == "__main__":
    _main(*sys.argv[1:])
