"""`wordrace decks` and `wordrace export`, on the decks that everyone on the server may play."""

import asyncio
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from wordrace import formats
from wordrace.cli.errors import Failure
from wordrace.cli.options import DatabaseOption, settings_with
from wordrace.decks import starter
from wordrace.decks.library import Library
from wordrace.escaping import printable
from wordrace.store.decks import EVERYONE, playable
from wordrace.store.migrate import open_database
from wordrace.store.publishing import NotStored
from wordrace.store.tables import DeckRow


class Format(StrEnum):
    TSV = "tsv"
    JSONL = "jsonl"


def list_decks(
    delete: Annotated[str | None, typer.Option(metavar="NAME", help="Delete this deck.")] = None,
    database: DatabaseOption = None,
) -> None:
    """List the decks that everyone may play, or delete one."""
    with shared_decks(database) as library:
        if delete is None:
            for deck in library.own():
                say(f"{deck.name}: {described(deck)}")
            return
        deck = _named(library, delete)
        if deck.bundled:
            raise Failure(f"“{deck.name}” is the bundled deck, which cannot be deleted.")
        library.remove(deck)
        say(f"Deleted “{deck.name}”.")


def export(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The deck.")],
    form: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.TSV,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write it here, and not to standard output.")
    ] = None,
    database: DatabaseOption = None,
) -> None:
    """Write a deck out, in UTF-8."""
    with shared_decks(database) as library:
        sentences = library.sentences(_named(library, name))
    write = formats.write_tsv if form is Format.TSV else formats.write_jsonl
    try:
        target = output or os.dup(sys.stdout.fileno())
        with open(target, "w", encoding="utf-8", newline="") as out:  # noqa: PTH123
            write(sentences, out)
    except BrokenPipeError:
        pass  # whoever was reading, such as `head`, has seen enough
    except OSError as error:
        raise Failure(f"The export could not be written: {error.strerror}.") from None


@contextmanager
def shared_decks(location: str | None) -> Iterator[Library]:
    with asyncio.Runner() as runner:
        database = runner.run(open_database(settings_with(database=location).database))
        try:
            runner.run(starter.install(database))
            yield Library(runner, database, EVERYONE)
        except (formats.Unreadable, NotStored) as error:
            raise Failure(printable(str(error))) from None
        finally:
            runner.run(database.close())


def described(deck: DeckRow) -> str:
    counts = ", ".join(f"{count:,} in {code}" for code, count in playable(deck).items())
    school_filter = "; school filter on" if deck.school_filter else ""
    return f"{counted(deck.size, 'sentence')}; playable: {counts or 'none'}{school_filter}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def say(line: str) -> None:
    """Prints users' text as text, even where the output's encoding lacks its letters."""
    print(printable(line).encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding))


def _named(library: Library, name: str) -> DeckRow:
    if deck := library.named(name):
        return deck
    raise Failure(f"There is no deck {name!r}. See them with: wordrace decks")
