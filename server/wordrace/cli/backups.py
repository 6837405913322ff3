"""`wordrace backup` and `wordrace restore`."""

import re
import signal
from pathlib import Path
from typing import Annotated

import typer

from wordrace.cli.errors import Failure
from wordrace.cli.options import DatabaseOption, settings_with
from wordrace.store import backups
from wordrace.store.database import Database


def backup(
    file: Annotated[Path, typer.Argument(help="The copy to make. It must not exist yet.")],
    database: DatabaseOption = None,
) -> None:
    """Copy the database to a file. The server may be running."""
    source = _database_file(database, "Back PostgreSQL up with pg_dump.")
    _tidy_up_if_stopped()
    backups.back_up(source, file)
    print(f"Backed up {source} to {file}.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `wordrace backup` made.")],
    database: DatabaseOption = None,
) -> None:
    """Replace the database with a backup, keeping the old one. Stop the server first."""
    target = _database_file(database, "For PostgreSQL, use pg_dump and pg_restore.")
    _tidy_up_if_stopped()
    kept = backups.restore(file, target)
    print(f"Restored {target} from {file}.")
    if kept:
        print(f"The database that it replaced is kept for 30 days as {kept}.")


def _tidy_up_if_stopped() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)


def _database_file(database: str | None, otherwise: str) -> Path:
    location = settings_with(database=database).database
    # Told by its scheme, since PostgreSQL's driver may not be installed.
    on_postgresql = re.match(r"postgres[\w+]*://", location)
    if on_postgresql or (file := Database(location).file) is None:
        raise Failure(f"This command is for SQLite. {otherwise}")
    return file
