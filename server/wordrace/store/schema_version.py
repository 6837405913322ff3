"""Which format a database has, told without writing to it and without importing Alembic."""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from wordrace.store.database import StorageFailed

MIGRATIONS = Path(__file__).parent / "migrations"
VERSION_TABLE = "alembic_version"
VERSION_QUERY = f"SELECT version_num FROM {VERSION_TABLE}"
_TELLTALE_TABLES = {VERSION_TABLE, "room", "entrant"}  # other programs use Alembic too


def known() -> list[str]:
    """Oldest first. A migration's file name starts with its revision."""
    return sorted(file.name.partition("_")[0] for file in MIGRATIONS.glob("versions/[0-9]*.py"))


def require_known(name: object, tables: Collection[str], revision: str | None) -> None:
    if revision is None or not _TELLTALE_TABLES.issubset(tables):
        raise _foreign(name)
    if revision not in known():
        raise StorageFailed(f"{name} was written by a newer Wordrace. Upgrade to open it.")


def of_file(file: Path) -> str | None:
    """Nothing for a file that is missing or empty. Refuses one that this release cannot open."""
    with failures_named(file):
        if not file.exists():
            return None
        with closing(open_untouched(file)) as connection:
            tables = {name for (name,) in connection.execute("SELECT tbl_name FROM sqlite_master")}
            row = connection.execute(VERSION_QUERY).fetchone() if VERSION_TABLE in tables else None
        if not tables and file.stat().st_size != 1:  # SQLite takes a lone byte for an empty file
            return None
    revision: str | None = row[0] if row else None
    require_known(file, tables, revision)
    return revision


def open_untouched(file: Path) -> sqlite3.Connection:
    # A read-only connection makes a log if there is none, and an immutable one ignores it.
    file = file.resolve()
    how = "mode=ro" if Path(f"{file}-wal").exists() else "mode=ro&immutable=1"
    return sqlite3.connect(f"{file.as_uri()}?{how}", uri=True)


@contextmanager
def failures_named(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageFailed(f"{file} cannot be used: {error.strerror}.") from None
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
            raise _foreign(file) from None
        reason = "it is a folder" if file.is_dir() else str(error).partition("\n")[0]
        raise StorageFailed(f"{file} cannot be used: {reason}.") from None


def _foreign(name: object) -> StorageFailed:
    return StorageFailed(f"{name} is not a Wordrace database. It was left as it is.")
