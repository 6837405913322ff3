"""`wordrace keys`: whose library is whose, and a new key for a lost one."""

import asyncio
from datetime import datetime
from typing import Annotated

import typer

from wordrace.cli.decks import counted, say
from wordrace.cli.errors import Failure
from wordrace.cli.options import DatabaseOption, settings_with
from wordrace.game.codes import digest, new_teacher_key
from wordrace.store import owners
from wordrace.store.database import Database
from wordrace.store.migrate import open_database

ID_LENGTH = 10  # of a key's digest
NAMES_SHOWN = 5


def keys(
    replace: Annotated[
        str | None, typer.Option(metavar="ID", help="Issue a new key, and end the old one.")
    ] = None,
    database: DatabaseOption = None,
) -> None:
    """List what each teacher key owns, or replace a lost one."""
    asyncio.run(_keys(settings_with(database=database).database, replace))


async def _keys(location: str, replace: str | None) -> None:
    database = await open_database(location)
    try:
        libraries = await owners.libraries(database)
        if replace is not None:
            await _replace(database, libraries, replace.strip().lower())
            return
        for library in libraries:
            say(f"{library.teacher[:ID_LENGTH]}  {_described(library)}")
    finally:
        await database.close()


async def _replace(database: Database, libraries: list[owners.Library], wanted: str) -> None:
    found = [library for library in libraries if library.teacher[:ID_LENGTH] == wanted]
    if len(found) != 1:
        raise Failure(f"There is no key with the ID {wanted!r}. See them with: wordrace keys")
    key = new_teacher_key()
    await owners.hand_over(database, found[0].teacher, digest(key))
    say(f"The new key is {key}")
    say(f"It opens the {_described(found[0])}")
    say("The teacher types it at the “Teacher's desk”, with “Enter a key”.")


def _described(library: owners.Library) -> str:
    parts = [
        f"decks: {_listed(library.decks)}",
        f"classes: {_listed(library.classes)}",
        counted(library.matches, "report"),
    ]
    if library.last_played:
        parts.append(f"last played {datetime.fromtimestamp(library.last_played):%Y-%m-%d}")
    return "; ".join(parts)


def _listed(names: list[str]) -> str:
    more = f" and {len(names) - NAMES_SHOWN} more" if len(names) > NAMES_SHOWN else ""
    return ", ".join(names[:NAMES_SHOWN]) + more or "none"
