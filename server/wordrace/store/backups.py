"""Copies of an SQLite database, and putting one back."""

import os
import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, get_args

from wordrace.store import files, schema_version
from wordrace.store.database import StorageFailed
from wordrace.store.locks import FileLock
from wordrace.store.schema_version import failures_named
from wordrace.store.sqlite import LOCK_WAIT_SECONDS

Occasion = Literal["before-upgrade", "before-restore", "set-aside"]

_PARTIAL = ".wordrace-partial-"  # starts the name of a folder in which a copy is being made
_LABELS = "|".join([*get_args(Occasion), "incoming"])  # a killed restore of 1.0 left the last


def back_up(database: Path, target: Path) -> None:
    """The database as of one moment, whoever is writing to it meanwhile."""
    if schema_version.of_file(database) is None:
        raise StorageFailed(f"There is no database at {database}.")
    with (
        failures_named(database),
        closing(sqlite3.connect(database, timeout=LOCK_WAIT_SECONDS)) as connection,
        failures_named(target),
    ):
        _require_free(target)
        with partial_copy(connection, target) as copy:
            _require_free(target)
            put_in_place(copy, target)


def restore(backup: Path, database: Path) -> Path | None:
    """Returns where the database that it replaced is kept, if there was one."""
    _require_sound(backup)
    with failures_named(database):
        database = database.resolve()
        if database.exists() and database.samefile(backup):
            raise StorageFailed(f"{backup} is the database itself, not a backup of it.")
        database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Copied first, so that a full disk leaves the database in place.
        with (
            closing(schema_version.open_untouched(backup)) as connection,
            partial_copy(connection, database) as copy,
        ):
            if replacing := database.exists():
                _require_unused(database)
                files.give_to_owner_of(database, copy)
            kept = set_aside(database, "before-restore")
            put_in_place(copy, database)
        return kept if replacing else None


@contextmanager
def partial_copy(connection: sqlite3.Connection, target: Path) -> Iterator[Path]:
    """A whole copy on the target's disk, but not yet under a name that anyone would trust."""
    clear_partial_copies(target.parent)
    with TemporaryDirectory(prefix=_PARTIAL, dir=target.parent) as folder:
        copy = Path(folder).absolute() / "copy"
        with closing(FileLock(copy, "maker")) as lock:
            lock.take()
            files.create_private(copy)
            connection.set_progress_handler(lambda: 0, 10_000)  # lets Python act on a signal
            try:
                connection.execute("VACUUM INTO ?", [str(copy)])
            except sqlite3.Error as error:
                raise StorageFailed(f"The copy {target} could not be made: {error}.") from None
            yield copy


def put_in_place(copy: Path, target: Path) -> None:
    with copy.open("rb+") as written:
        os.fsync(written.fileno())  # which VACUUM INTO leaves to its caller
    copy.replace(target)
    with suppress(OSError):  # not every system can sync a folder
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def set_aside(database: Path, occasion: Occasion) -> Path:
    """With its log, which would otherwise be applied to the next file of that name."""
    kept = free_name(database, occasion)
    for old, new in zip(files.with_companions(database), files.with_companions(kept), strict=True):
        if old.exists():
            old.rename(new)
            with suppress(OSError):
                os.utime(new)  # its days are counted from now
    files.make_private(kept)
    return kept


def free_name(database: Path, occasion: Occasion) -> Path:
    """Beside the database: `wordrace.sqlite3.OCCASION-1`, or the next number that is not taken."""
    names = (Path(f"{database}.{occasion}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def expire_automatic_copies(database: Path, made_before: float) -> None:
    """They hold names that may have been deleted since. Those that stay are made private."""
    automatic = re.compile(rf"({re.escape(database.name)}\.({_LABELS})-\d+)(-wal|-shm|-journal)?")
    matches = (automatic.fullmatch(file.name) for file in database.parent.iterdir())
    for copy in {database.with_name(match[1]) for match in matches if match}:
        parts = [file for file in files.with_companions(copy) if file.is_file()]
        files.make_private(copy)
        if parts and parts[0].stat().st_mtime < made_before:
            for file in parts:
                file.unlink()


def clear_partial_copies(folder: Path) -> None:
    """Those whose maker was killed."""
    for partial in folder.glob(f"{_PARTIAL}*"):
        with suppress(OSError, sqlite3.Error):  # it is another user's
            if partial.is_symlink():
                continue
            with closing(FileLock(partial / "copy", "maker")) as lock:
                abandoned = lock.take()
            if abandoned:
                shutil.rmtree(partial)


def _require_free(target: Path) -> None:
    if os.path.lexists(target):
        raise StorageFailed(f"{target} already exists. Choose another name.")


def _require_sound(backup: Path) -> None:
    if schema_version.of_file(backup) is None:
        raise StorageFailed(f"{backup} {'is empty' if backup.exists() else 'does not exist'}.")
    with failures_named(backup), closing(schema_version.open_untouched(backup)) as connection:
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise StorageFailed(f"{backup} is damaged. Nothing was changed.")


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
