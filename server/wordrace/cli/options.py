"""Flags that several commands take."""

from typing import Annotated, Any

import typer

from wordrace.settings import Settings

DatabaseOption = Annotated[
    str | None, typer.Option(help="A file path or a database URL.", show_default=False)
]


def settings_with(**flags: Any) -> Settings:
    """A flag that was given wins over its variable."""
    return Settings(**{name: value for name, value in flags.items() if value is not None})
