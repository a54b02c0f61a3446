"""Connections and transactions, the same on SQLite and PostgreSQL."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from itertools import islice
from typing import TYPE_CHECKING, Any, Self

import sqlalchemy as sa
from filelock import FileLock
from sqlalchemy import event, exc

from ..configs.settings import Settings
from ..domain.errors import StorageFailure, UsageError
from .migrations import migrate

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql, sqlite

# Longer than any one transaction, so that a second process waits instead of failing.
SQLITE_WAIT_SECONDS = 120
CONNECT_SECONDS = 10
CHECKPOINT_SECONDS = 10


class Database:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine

    @classmethod
    def open(cls, settings: Settings) -> Self:
        """Creates the database or brings it up to date."""
        url = _url(settings)
        try:
            settings.home.mkdir(parents=True, exist_ok=True, mode=0o700)
            database = cls(_engine(url))
            # SQLite does not wait its turn while a new file is switched to WAL.
            with FileLock(settings.home / "migration.lock"):
                migrate(database.read, database.write)
        except OSError as error:
            raise StorageFailure(f"Cannot use {settings.home}: {error.strerror}") from error
        return database

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.engine.dispose()

    @contextmanager
    def read(self) -> Iterator[sa.Connection]:
        with self._explained(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[sa.Connection]:
        """All of it is committed, or none."""
        with self._explained(), self.engine.begin() as connection:
            if self.engine.dialect.name == "sqlite":
                # A transaction that starts by reading cannot wait for the write lock later.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def erase_deleted(self) -> None:
        """Empties SQLite's log, which still holds the pages as they were before a deletion."""
        if self.engine.dialect.name != "sqlite":
            return
        with self.read() as connection:
            # Writers wait meanwhile, so a long export is not waited for: the next call catches up.
            connection.exec_driver_sql(f"PRAGMA busy_timeout={CHECKPOINT_SECONDS * 1000}")
            try:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout={SQLITE_WAIT_SECONDS * 1000}")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except exc.IntegrityError, exc.ProgrammingError, exc.DataError:
            raise  # about one statement, not about the database
        except exc.DBAPIError as error:
            where = self.engine.url.set(query={}).render_as_string(hide_password=True)
            cause = str(error.orig).strip().partition("\n")[0]
            raise StorageFailure(f"The database at {where} failed: {cause}") from error


def insert(connection: sa.Connection, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return import_module(f"sqlalchemy.dialects.{connection.dialect.name}").insert(table)


def upsert(connection: sa.Connection, table: sa.Table, **row: Any) -> None:
    statement = insert(connection, table).values(row)
    connection.execute(statement.on_conflict_do_update(index_elements=table.primary_key, set_=row))


def in_parts(column: sa.Column[Any], values: Iterable[Any]) -> Iterator[sa.ColumnElement[bool]]:
    """`column IN values` as several conditions, each within the databases' limit on parameters."""
    remaining = iter(values)
    while part := list(islice(remaining, 5000)):
        yield column.in_(part)


def _url(settings: Settings) -> sa.URL:
    if settings.database_url is None:
        return sa.URL.create("sqlite", database=str(settings.home / "everypage.db"))
    try:
        url = sa.make_url(settings.database_url.get_secret_value().strip())
    except exc.ArgumentError, ValueError:
        url = None
    if url and url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url and url.get_backend_name() == "sqlite" and url.database:
        return url.set(drivername="sqlite")
    raise UsageError(
        "database_url: write postgresql://user:password@host/name or sqlite:///path/to/file.db"
    )


def _engine(url: sa.URL) -> sa.Engine:
    # Statements hold document text, which must not reach a log through an exception.
    if url.get_backend_name() != "sqlite":
        timeout = {"connect_timeout": CONNECT_SECONDS}
        return sa.create_engine(url, hide_parameters=True, pool_pre_ping=True, connect_args=timeout)
    engine = sa.create_engine(
        url, hide_parameters=True, max_overflow=-1, connect_args={"timeout": SQLITE_WAIT_SECONDS}
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None  # `write` begins its own transactions
        for pragma in ("journal_mode=WAL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")
        # SQLite's own lower() knows ASCII only, and file names are searched in any script.
        connection.create_function("lower", 1, _lower, deterministic=True)

    return engine


def _lower(text: Any) -> Any:
    return text.lower() if isinstance(text, str) else text
