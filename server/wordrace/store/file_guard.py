"""A server's hold on its SQLite file: no second server gets it, and it is put back if lost."""

import logging
import sqlite3
from contextlib import suppress
from pathlib import Path

from wordrace.store import backups, files
from wordrace.store.database import StorageFailed
from wordrace.store.locks import FileLock

log = logging.getLogger(__name__)


class FileGuard:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._lock = FileLock(file, "server")
        # An open file can still be read when it has no name. So can its log.
        self._connection: sqlite3.Connection | None = None
        self._held: dict[Path, files.Identity | None] = {}

    def claim(self) -> None:
        if not self._lock.take():
            raise StorageFailed(
                f"Another Wordrace server is using {self._file}. "
                "Stop that one first, or name another file with --database."
            )

    def hold(self) -> None:
        """From here on the database can be written anew."""
        connection = sqlite3.connect(self._file, timeout=0, check_same_thread=False)
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA journal_mode = WAL").fetchall()
        connection.execute("SELECT count(*) FROM sqlite_master").fetchall()  # opens the log
        self._held = {own: files.identity(own) for own in files.with_companions(self._file)[:3]}
        if self._connection:
            self._connection.close()
        self._connection = connection

    @property
    def in_place(self) -> bool:
        return all(files.identity(file) == held for file, held in self._held.items())

    def intact(self) -> bool:
        self.claim()  # its lock file may have been deleted too
        return self.in_place

    def write_anew(self) -> None:
        assert self._connection
        with suppress(sqlite3.Error):  # a file that was moved is then whole without its log
            self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        with backups.partial_copy(self._connection, self._file) as copy:
            replaced = files.identity(self._file) not in (None, self._held[self._file])
            for file in files.with_companions(self._file)[1:]:
                if not replaced or files.identity(file) == self._held.get(file):
                    file.unlink(missing_ok=True)
            if replaced:
                kept = backups.set_aside(self._file, "set-aside")
                log.error(
                    "Another file took the database's place, and is now %s. "
                    "To use it, stop the server and run `wordrace restore`.",
                    kept,
                )
            backups.put_in_place(copy, self._file)
        self.hold()
        log.error("%s was deleted or moved while in use. It has been written anew.", self._file)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None
        self._lock.close()
