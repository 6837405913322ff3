"""Connects to an SQLite file, on which one connection at a time writes or checkpoints.

Before 3.51.3, SQLite can lose commits if one connection checkpoints while another starts the log
anew (https://sqlite.org/wal.html#walresetbug). Its own write lock does not cover the checkpoint
that follows a commit, so every process of ours holds a second lock around both.
"""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any, Protocol, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DisconnectionError

from wordrace.store import files
from wordrace.store.locks import FileLock

LOCK_WAIT_SECONDS = 5
READERS_WAIT_SECONDS = 0.1  # to empty the log; writers wait too, so not for long
# Each round writes over the pages of the last. Even with 100 rooms, this many outlast a round, so
# that most are copied from the log once for two rounds.
CHECKPOINT_PAGES = 14_000
KEPT_LOG_BYTES = 60_000_000  # a log that grew behind a slow reader shrinks back to this
# A sync has the log's last block written twice, so what nobody waits for gets one only this often.
SYNC_SECONDS = 10

T = TypeVar("T")


class Guard(Protocol):
    """Puts a file that has vanished back: see `file_guard`."""

    @property
    def in_place(self) -> bool: ...

    def intact(self) -> bool: ...

    def hold(self) -> None: ...

    def write_anew(self) -> None: ...

    def close(self) -> None: ...


class SqliteFile:
    def __init__(self, url: URL, engine: Engine) -> None:
        self.path = Path(url.database or "").resolve()
        self.guard: Guard | None = None  # a server's
        self._identity: files.Identity | None = None  # of the file that is open
        self._lock = FileLock(self.path, "writer")
        self._synced_at = time.monotonic()
        self._thread = ThreadPoolExecutor(1, "sqlite-writer")
        self._blocking_engine = create_engine(
            url.set(drivername="sqlite"), hide_parameters=True, execution_options={"writing": True}
        )
        prepare(self._blocking_engine)
        for own in engine, self._blocking_engine:
            event.listen(own, "do_connect", self._before_connecting)
            event.listen(own, "checkout", self._before_reusing)

    @asynccontextmanager
    async def alone(self) -> AsyncIterator[None]:
        """Among processes. When it ends without an error, what was written is in the named file."""
        if not await self._lock.take_within(LOCK_WAIT_SECONDS):
            raise TimeoutError("another process is keeping it locked")
        try:
            await self._keep_in_place()
            yield
            await self._keep_in_place()
        finally:
            self._lock.release()

    async def transact(self, work: Callable[[Connection], T], *, sync_later: bool = False) -> T:
        now = time.monotonic()
        synced = not sync_later or now > self._synced_at + SYNC_SECONDS

        def whole() -> T:
            with self._blocking_engine.connect() as connection:
                level = "FULL" if synced else "NORMAL"  # neither lets a power cut spoil the file
                with closing(connection.connection.cursor()) as cursor:
                    cursor.execute(f"PRAGMA synchronous = {level}")
                with connection.begin():
                    return work(connection)

        result = await self._in_thread(whole)
        if synced:
            self._synced_at = now
        return result

    async def empty_log(self) -> bool:
        """False while a reader needs it."""

        def empty() -> bool:
            with closing(sqlite3.connect(self.path, timeout=READERS_WAIT_SECONDS)) as connection:
                connection.execute("PRAGMA fullfsync = ON")
                # This kind waits for nobody, so a long read costs the writers nothing.
                _, frames, copied = connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
                if copied < frames:
                    return False
                return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]

        return await self._in_thread(empty)

    async def close(self) -> None:
        await self._in_thread(self._blocking_engine.dispose)
        if self.guard:
            await self._in_thread(self.guard.close)
        self._lock.close()

    async def _in_thread(self, work: Callable[[], T]) -> T:
        running = asyncio.wrap_future(self._thread.submit(work))
        try:
            return await asyncio.shield(running)
        except asyncio.CancelledError:
            await asyncio.gather(running, return_exceptions=True)  # it still needs the lock
            raise

    async def _keep_in_place(self) -> None:
        if self.guard and not self.guard.intact():
            await self._in_thread(self.guard.write_anew)
            self._identity = files.identity(self.path)
        self._require_in_place()

    def _require_in_place(self) -> None:
        found = files.identity(self.path)
        self._identity = self._identity or found
        if not found or found != self._identity or (self.guard and not self.guard.in_place):
            raise FileNotFoundError(f"{self.path} was deleted, moved or replaced")

    def _before_connecting(self, _dialect: object, record: Any, *_: object) -> None:
        self._require_in_place()  # or SQLite would make an empty one
        record.info["file"] = self._identity

    def _before_reusing(self, _connection: object, record: Any, _proxy: object) -> None:
        if record.info["file"] != self._identity:
            raise DisconnectionError  # the pool connects again


def prepare(engine: Engine) -> None:
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", _begin)


def _configure(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # transactions begin below, so that they cover DDL too
    cursor = connection.cursor()
    cursor.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000}")
    cursor.execute("PRAGMA journal_mode = WAL")
    cursor.execute(f"PRAGMA wal_autocheckpoint = {CHECKPOINT_PAGES}")
    cursor.execute(f"PRAGMA journal_size_limit = {KEPT_LOG_BYTES}")
    cursor.execute("PRAGMA synchronous = FULL")  # a commit survives a power cut too
    cursor.execute("PRAGMA fullfsync = ON")  # on macOS, where a plain sync stops at the drive
    cursor.execute("PRAGMA foreign_keys = ON")
    cursor.execute("PRAGMA secure_delete = ON")  # or a deleted name stays in the free space
    cursor.close()


def _begin(connection: Connection) -> None:
    # A transaction that reads before it writes fails at once unless it took the lock first.
    writing = connection.get_execution_options().get("writing")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
