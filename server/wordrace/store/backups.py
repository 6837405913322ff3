"""Copies of an SQLite database, and putting one back."""

import shutil
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

from wordrace.store import formats
from wordrace.store.database import LOCK_WAIT_SECONDS, StorageFailed
from wordrace.store.formats import failures_named

_COMPANIONS = ("-wal", "-shm", "-journal")  # files that SQLite keeps beside a database


def back_up(database: Path, target: Path) -> None:
    """The database as of one moment, whoever is writing to it meanwhile."""
    if formats.of_file(database) is None:
        raise StorageFailed(f"There is no database at {database}.")
    with (
        failures_named(database),
        closing(sqlite3.connect(database, timeout=LOCK_WAIT_SECONDS)) as connection,
    ):
        _copy(connection, target)


def restore(backup: Path, database: Path) -> Path | None:
    """Returns where the database that it replaced is kept, if there was one."""
    _require_sound(backup)
    with failures_named(database):
        database = database.resolve()
        if database.exists() and database.samefile(backup):
            raise StorageFailed(f"{backup} is the database itself, not a backup of it.")
        database.parent.mkdir(parents=True, exist_ok=True)
        # Copied first, so that a full disk leaves the database in place.
        incoming = free_name(database, "incoming")
        with closing(formats.open_untouched(backup)) as connection:
            _copy(connection, incoming)
        try:
            return _swap(incoming, database)
        finally:
            incoming.unlink(missing_ok=True)


def free_name(database: Path, label: str) -> Path:
    """Beside the database: `wordrace.sqlite3.LABEL-1`, or the next number that is not taken."""
    names = (Path(f"{database}.{label}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def _copy(connection: sqlite3.Connection, target: Path) -> None:
    with failures_named(target):
        try:
            target.touch(mode=0o600, exist_ok=False)  # it holds pupils' names
        except FileExistsError:
            raise StorageFailed(f"{target} already exists. Choose another name.") from None
    try:
        connection.execute("VACUUM INTO ?", [str(target.absolute())])
    except BaseException as error:
        target.unlink()
        if isinstance(error, sqlite3.Error):
            raise StorageFailed(f"The copy {target} could not be made: {error}.") from None
        raise


def _require_sound(backup: Path) -> None:
    if formats.of_file(backup) is None:
        raise StorageFailed(f"{backup} {'is empty' if backup.exists() else 'does not exist'}.")
    with failures_named(backup), closing(formats.open_untouched(backup)) as connection:
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise StorageFailed(f"{backup} is damaged. Nothing was changed.")


def _swap(incoming: Path, database: Path) -> Path | None:
    kept, replacing = free_name(database, "before-restore"), database.exists()
    if replacing:
        _require_unused(database)
        shutil.copymode(database, incoming)
    # A log that stayed behind would be applied to the restored file.
    for suffix in ("", *_COMPANIONS):
        if (old := Path(f"{database}{suffix}")).exists():
            old.rename(f"{kept}{suffix}")
    incoming.rename(database)
    return kept if replacing else None


def _require_unused(database: Path) -> None:
    """Even an idle server's connections hold a shared lock, which dies with its process."""
    with closing(sqlite3.connect(database, timeout=0, isolation_level=None)) as connection:
        try:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                raise StorageFailed(f"{database} is in use. Stop the server first.") from None
            # A damaged database is what backups are for.
            if not error.sqlite_errorname.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT")):
                raise
