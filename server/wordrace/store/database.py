"""Connections and transactions."""

import asyncio
import math
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar
from zlib import crc32

from sqlalchemy import URL, Connection, Executable, func, make_url
from sqlalchemy.dialects import postgresql as postgresql_sql
from sqlalchemy.dialects import sqlite as sqlite_sql
from sqlalchemy.exc import ArgumentError, DataError, DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import create_async_engine
from sqlmodel import SQLModel, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.store import postgresql, sqlite

READERS = 4  # fewer than any pool holds, so that a save never queues behind a rush of reads
WRITERS = 3  # likewise ahead of a save, which is urgent and so takes none of these places
WAIT_SECONDS = 30  # for a place among either
BREATH_SECONDS = 0.005  # between batches, for a deck job in another process to get the lock
_BAD_DATA = "22"  # a class of SQLSTATE, which SQLAlchemy 2.0 does not tell from an outage
_URL_OPTIONS = {"host", "port", "ssl"}
_DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg"}

T = TypeVar("T")


class StorageFailed(Exception):
    """The database cannot be used now. The message is one line, fit for an operator."""


class Database:
    def __init__(self, location: str, node: str | None = None) -> None:
        """`location` is a file path or a database URL. `node` names whoever leases rooms here."""
        self.node = node
        self.write_failed = False  # until `health` finds that writes work again
        self.tried_at = -math.inf  # monotonic; when `health` last tried one
        self.log_holds_deleted = False  # until `empty_log` succeeds
        self.erased = asyncio.Event()  # wakes `scrubbing`
        self.url = _url(location)
        self.file = (
            Path(self.url.database or "") if self.url.drivername.startswith("sqlite") else None
        )
        self.disk: sqlite.SqliteFile | None = None
        self._outages: tuple[type[Exception], ...] = (DBAPIError, PoolTimeout, OSError)
        self._built: dict[object, Executable] = {}
        self._readers = asyncio.Semaphore(READERS)
        self._writers = asyncio.Semaphore(WRITERS)
        self._turn: AbstractAsyncContextManager[object] = nullcontext()
        if self.file:
            self._outages += (sqlite3.Error,)
            # Without its parameters, a failed statement can be logged: they hold pupils' names.
            self.engine = create_async_engine(self.url, hide_parameters=True)
            sqlite.prepare(self.engine.sync_engine)
            # SQLite has one writer. Queueing here is fairer and quicker than its own retries.
            self._turn = asyncio.Lock()
            if self.file.name != ":memory:":
                self.disk = sqlite.SqliteFile(self.url, self.engine.sync_engine)
        elif find_spec("asyncpg"):
            self._outages += postgresql.outages()
            self.engine = postgresql.engine(self.url, node)
        else:
            raise StorageFailed('PostgreSQL needs the cluster extra: pip install ".[cluster]"')
        self._writing_engine = self.engine.execution_options(writing=True)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncSession]:
        async with (
            _failures_named(self._outages),
            _place_among(self._readers),
            AsyncSession(self.engine) as session,
        ):
            yield session

    async def hold_still(self, session: AsyncSession) -> None:
        """Before a session's first query: all of them then see the same rows, as on SQLite."""
        if not self.file:
            await session.connection(execution_options={"isolation_level": "REPEATABLE READ"})

    @asynccontextmanager
    async def writing(self, *, lock: str | None = None) -> AsyncIterator[AsyncSession]:
        """One transaction, on disk by the time the block ends.

        Those that name the same `lock` take turns across all nodes, as all do on SQLite.
        """
        session = AsyncSession(self._writing_engine, expire_on_commit=False)
        async with self._turn_to_write(), session, session.begin():
            if lock and not self.file:
                await session.exec(select(func.pg_advisory_xact_lock(crc32(lock.encode()))))
            yield session

    async def write_whole(
        self, work: Callable[[Connection], T], *, urgent: bool = False, sync_later: bool = False
    ) -> T:
        """One transaction, which on SQLite runs in a thread from start to end.

        In `writing`, every statement waits several times for a turn of the event loop. On a busy
        server, that adds up to seconds. With `sync_later`, a power cut may undo it, but no kill.
        """
        async with self._turn_to_write(urgent=urgent):
            if self.disk:
                return await self.disk.transact(work, sync_later=sync_later)
            async with self.engine.begin() as connection:
                return await connection.run_sync(work)

    def insert(self, table: type[SQLModel]) -> sqlite_sql.Insert | postgresql_sql.Insert:
        """An insert that can say what to do on a conflict."""
        return sqlite_sql.insert(table) if self.file else postgresql_sql.insert(table)

    def once(self, build: Callable[["Database"], Executable]) -> Executable:
        """A statement that depends on the dialect, and costs more to build than to run."""
        if build not in self._built:
            self._built[build] = build(self)
        return self._built[build]

    async def empty_log(self) -> None:
        """SQLite's log holds deleted rows until it is emptied. If not now, `look_after` does it."""
        if self.disk:
            self.log_holds_deleted = True
            with suppress(StorageFailed):
                async with self._turn_to_write():
                    self.log_holds_deleted = not await self.disk.empty_log()

    async def look_after(self) -> None:
        """Puts back a file that has vanished, though nothing is being written. Call it often."""
        if self.log_holds_deleted:
            await self.empty_log()
        if self.disk and self.disk.guard and not self.disk.guard.in_place:
            async with self._turn_to_write():
                pass

    async def close(self) -> None:
        await self.engine.dispose()
        if self.disk:
            await self.disk.close()

    @asynccontextmanager
    async def _turn_to_write(self, *, urgent: bool = False) -> AsyncIterator[None]:
        place = nullcontext() if urgent else _place_among(self._writers)
        alone = self.disk.alone() if self.disk else nullcontext()
        try:
            async with _failures_named(self._outages), place, self._turn, alone:
                yield
        except StorageFailed:
            self.write_failed = True
            raise


def _url(location: str) -> URL:
    if "://" not in location:
        return URL.create(_DRIVERS["sqlite"], database=str(Path(location).expanduser()))
    try:
        url = make_url(location.replace("postgres://", "postgresql://", 1))
        if sslmode := url.normalized_query.get("sslmode"):  # asyncpg has its own name for it
            url = url.difference_update_query(["sslmode"]).update_query_dict({"ssl": sslmode[0]})
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, ValueError, KeyError):
        message = "The database must be a file path, or a sqlite:// or postgresql:// URL."
        raise StorageFailed(message) from None
    if url.get_backend_name() == "postgresql" and (unknown := url.query.keys() - _URL_OPTIONS):
        raise StorageFailed(f"A PostgreSQL URL takes host, port and sslmode, not {min(unknown)}.")
    return url


@asynccontextmanager
async def _place_among(few: asyncio.Semaphore) -> AsyncIterator[None]:
    async with asyncio.timeout(WAIT_SECONDS):
        await few.acquire()
    try:
        yield
    finally:
        few.release()


@asynccontextmanager
async def _failures_named(outages: tuple[type[Exception], ...]) -> AsyncIterator[None]:
    try:
        yield
    except (IntegrityError, DataError):
        raise  # the statement is at fault, and trying again will not help
    except outages as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        if str(getattr(cause, "sqlstate", "")).startswith(_BAD_DATA):
            raise DataError(None, None, cause or error) from None
        reason = str(cause).partition("\n")[0] or type(cause).__name__
        raise StorageFailed(f"The database cannot be used: {reason}") from error
