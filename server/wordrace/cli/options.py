"""Flags that several commands take, and what they name."""

import re
from pathlib import Path
from typing import Annotated, Any

import typer

from wordrace.cli.errors import Failure
from wordrace.settings import Settings
from wordrace.store.database import Database

DatabaseOption = Annotated[
    str | None, typer.Option(help="A file path or a database URL.", show_default=False)
]


def settings_with(**flags: Any) -> Settings:
    """A flag that was given wins over its variable."""
    return Settings(**{name: value for name, value in flags.items() if value is not None})


def database_file(database: str | None, otherwise: str) -> Path:
    location = settings_with(database=database).database
    # Told by its scheme, since PostgreSQL's driver may not be installed.
    on_postgresql = re.match(r"postgres[\w+]*://", location)
    if on_postgresql or (file := Database(location).file) is None:
        raise Failure(f"This command is for SQLite. {otherwise}")
    return file
