"""Connections and transactions."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar
from zlib import crc32

from sqlalchemy import URL, Connection, Engine, create_engine, event, func, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DataError, DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import create_async_engine
from sqlmodel import SQLModel, select
from sqlmodel.ext.asyncio.session import AsyncSession

LOCK_WAIT_SECONDS = 5
POOL_SIZE = 5  # on PostgreSQL
READERS = 4  # fewer than any pool holds, so that a save never queues behind a rush of reads
READER_WAIT_SECONDS = 30
CONNECT_SECONDS = 5
NODE_STATEMENT_SECONDS = 30
NODE_IDLE_SECONDS = 5  # in a transaction, after which PostgreSQL frees a frozen node's locks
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
        self.url = _url(location)
        self.file = (
            Path(self.url.database or "") if self.url.drivername.startswith("sqlite") else None
        )
        self._outages: tuple[type[Exception], ...] = (DBAPIError, PoolTimeout, OSError)
        options = {}
        if not self.file:
            self._outages += _postgresql_outages()
            options = _postgresql_options(node)
        # Without its parameters, a failed statement can be logged: they hold pupils' names.
        self.engine = create_async_engine(self.url, hide_parameters=True, **options)
        self._writing_engine = self.engine.execution_options(writing=True)
        self._readers = asyncio.Semaphore(READERS)
        # SQLite has one writer. Queueing here is fairer and quicker than its own retries.
        self._turn: AbstractAsyncContextManager[object] = nullcontext()
        if self.file:
            self._turn = asyncio.Lock()
            self._thread = ThreadPoolExecutor(1, "sqlite-writer")
            self._blocking_engine = create_engine(
                self.url.set(drivername="sqlite"),
                hide_parameters=True,
                execution_options={"writing": True},
            )
            for engine in self.engine.sync_engine, self._blocking_engine:
                event.listen(engine, "connect", _prepare_sqlite)
                event.listen(engine, "begin", _begin_sqlite)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncSession]:
        async with _failures_named(self._outages):
            async with asyncio.timeout(READER_WAIT_SECONDS):
                await self._readers.acquire()
            try:
                async with AsyncSession(self.engine) as session:
                    yield session
            finally:
                self._readers.release()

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

    async def write_whole(self, work: Callable[[Connection], T]) -> T:
        """One transaction, which on SQLite runs in a thread from start to end.

        In `writing`, every statement waits several times for a turn of the event loop. On a busy
        server, that adds up to seconds.
        """
        async with self._turn_to_write():
            if self.file and self.file.name != ":memory:":  # which a second engine cannot reach
                written = self._thread.submit(_transact, self._blocking_engine, work)
                return await asyncio.wrap_future(written)
            async with self.engine.begin() as connection:
                return await connection.run_sync(work)

    def insert(self, table: type[SQLModel]) -> sqlite.Insert | postgresql.Insert:
        """An insert that can say what to do on a conflict."""
        return sqlite.insert(table) if self.file else postgresql.insert(table)

    async def close(self) -> None:
        await self.engine.dispose()
        if self.file:
            await asyncio.wrap_future(self._thread.submit(self._blocking_engine.dispose))

    @asynccontextmanager
    async def _turn_to_write(self) -> AsyncIterator[None]:
        try:
            async with self._turn, _failures_named(self._outages):
                yield
        except StorageFailed:
            self.write_failed = True
            raise


def connection_name(node: str) -> str:
    """As `pg_stat_activity` shows it."""
    return f"wordrace {node}"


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


def _postgresql_outages() -> tuple[type[Exception], ...]:
    """SQLAlchemy lets these through as they are when connecting fails."""
    if not find_spec("asyncpg"):
        raise StorageFailed('PostgreSQL needs the cluster extra: pip install ".[cluster]"')
    import asyncpg

    return asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError


def _postgresql_options(node: str | None) -> dict[str, Any]:
    connecting: dict[str, Any] = {"timeout": CONNECT_SECONDS}
    if node:  # a migration or an import may take its time
        connecting["command_timeout"] = NODE_STATEMENT_SECONDS
        connecting["server_settings"] = {
            "application_name": connection_name(node),
            "idle_in_transaction_session_timeout": f"{NODE_IDLE_SECONDS}s",
        }
    return {"pool_size": POOL_SIZE, "max_overflow": 0, "connect_args": connecting}


def _transact(engine: Engine, work: Callable[[Connection], T]) -> T:
    with engine.begin() as connection:
        return work(connection)


def _prepare_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # transactions begin below, so that they cover DDL too
    cursor = connection.cursor()
    cursor.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000}")
    cursor.execute("PRAGMA journal_mode = WAL")
    cursor.execute("PRAGMA synchronous = FULL")  # a commit survives a power cut too
    cursor.execute("PRAGMA foreign_keys = ON")
    cursor.execute("PRAGMA secure_delete = ON")  # or a deleted name stays in the free space
    cursor.close()


def _begin_sqlite(connection: Connection) -> None:
    # A transaction that reads before it writes fails at once unless it took the lock first.
    writing = connection.get_execution_options().get("writing")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")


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
