"""Connections and transactions."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DataError, DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import create_async_engine
from sqlmodel import SQLModel
from sqlmodel.ext.asyncio.session import AsyncSession

LOCK_WAIT_SECONDS = 5
_DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg"}


class StorageFailed(Exception):
    """The database cannot be used now. The message is one line, fit for an operator."""


class Database:
    def __init__(self, location: str) -> None:
        """`location` is a file path or a database URL."""
        self.url = _url(location)
        self.file = (
            Path(self.url.database or "") if self.url.drivername.startswith("sqlite") else None
        )
        # Without its parameters, a failed statement can be logged: they hold pupils' names.
        self.engine = create_async_engine(self.url, hide_parameters=True)
        self._writing_engine = self.engine.execution_options(writing=True)
        # SQLite has one writer. Queueing here is fairer and quicker than its own retries.
        self._turn: AbstractAsyncContextManager[object] = nullcontext()
        if self.file:
            self._turn = asyncio.Lock()
            event.listen(self.engine.sync_engine, "connect", _prepare_sqlite)
            event.listen(self.engine.sync_engine, "begin", _begin_sqlite)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncSession]:
        async with _failures_named(), AsyncSession(self.engine) as session:
            yield session

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncSession]:
        """One transaction, on disk by the time the block ends."""
        session = AsyncSession(self._writing_engine, expire_on_commit=False)
        async with self._turn, _failures_named(), session, session.begin():
            yield session

    def insert(self, table: type[SQLModel]) -> sqlite.Insert | postgresql.Insert:
        """An insert that can say what to do on a conflict."""
        return sqlite.insert(table) if self.file else postgresql.insert(table)

    async def close(self) -> None:
        await self.engine.dispose()


def _url(location: str) -> URL:
    if "://" not in location:
        return URL.create(_DRIVERS["sqlite"], database=str(Path(location).expanduser()))
    try:
        url = make_url(location.replace("postgres://", "postgresql://", 1))
        return url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, ValueError, KeyError):
        message = "The database must be a file path, or a sqlite:// or postgresql:// URL."
        raise StorageFailed(message) from None


def _prepare_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # transactions begin below, so that they cover DDL too
    cursor = connection.cursor()
    cursor.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000}")
    cursor.execute("PRAGMA journal_mode = WAL")
    cursor.execute("PRAGMA synchronous = FULL")  # a commit survives a power cut too
    cursor.execute("PRAGMA foreign_keys = ON")
    cursor.close()


def _begin_sqlite(connection: Connection) -> None:
    # A transaction that reads before it writes fails at once unless it took the lock first.
    writing = connection.get_execution_options().get("writing")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")


@asynccontextmanager
async def _failures_named() -> AsyncIterator[None]:
    try:
        yield
    except (IntegrityError, DataError):
        raise  # the statement is at fault, and trying again will not help
    except (DBAPIError, PoolTimeout, OSError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        reason = str(cause).partition("\n")[0] or type(cause).__name__
        raise StorageFailed(f"The database cannot be used: {reason}") from error
