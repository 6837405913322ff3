"""A lock between processes, which dies with its holder."""

import asyncio
import sqlite3
import time
from pathlib import Path

from wordrace.store import files

POLL_SECONDS = 0.002


class FileLock:
    """Its file is an empty database, so it works wherever SQLite's own locks do."""

    def __init__(self, database: Path, purpose: str) -> None:
        self._database = database
        self._file = Path(f"{database}.{purpose}.lock")
        self._connection: sqlite3.Connection | None = None
        self._identity: files.Identity | None = None

    def take(self) -> bool:
        """False if someone else has it. Its holder may ask again, in case the file was deleted."""
        if self._connection is None or files.identity(self._file) != self._identity:
            self._connection = self._open()
        if not self._connection.in_transaction:
            try:
                self._connection.execute("PRAGMA journal_mode = OFF")
                self._connection.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                    return False
                raise
        return True

    async def take_within(self, seconds: float) -> bool:
        give_up_at = time.monotonic() + seconds
        while not self.take():
            if time.monotonic() > give_up_at:
                return False
            await asyncio.sleep(POLL_SECONDS)
        return True

    def release(self) -> None:
        if self._connection:
            self._connection.rollback()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _open(self) -> sqlite3.Connection:
        self.close()
        files.create_private(self._file)
        files.give_to_owner_of(self._database, self._file)
        self._identity = files.identity(self._file)
        return sqlite3.connect(self._file, timeout=0, isolation_level=None, check_same_thread=False)
