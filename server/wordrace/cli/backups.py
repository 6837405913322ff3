"""`wordrace backup` and `wordrace restore`."""

import signal
from pathlib import Path
from typing import Annotated

import typer

from wordrace.cli.decks import say
from wordrace.cli.options import DatabaseOption, database_file
from wordrace.store import backups


def backup(
    file: Annotated[Path, typer.Argument(help="The copy to make. It must not exist yet.")],
    database: DatabaseOption = None,
) -> None:
    """Copy the database to a file. The server may be running."""
    source = database_file(database, "Back PostgreSQL up with pg_dump.")
    _tidy_up_if_stopped()
    backups.back_up(source, file)
    say(f"Backed up {source} to {file}.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `wordrace backup` made.")],
    database: DatabaseOption = None,
) -> None:
    """Replace the database with a backup, keeping the old one. Stop the server first."""
    target = database_file(database, "For PostgreSQL, use pg_dump and pg_restore.")
    _tidy_up_if_stopped()
    kept = backups.restore(file, target)
    say(f"Restored {target} from {file}.")
    if kept:
        say(f"The database that it replaced is kept for 30 days as {kept}.")


def _tidy_up_if_stopped() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
