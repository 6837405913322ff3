"""`wordrace import` and `wordrace download`."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from wordrace import formats
from wordrace.cli.decks import counted, described, say, shared_decks
from wordrace.cli.options import DatabaseOption
from wordrace.decks.library import SMALL_FILE_BYTES, Saved, deck_name
from wordrace.formats.progress import Progress, silent
from wordrace.language.sentence import Sentence
from wordrace.store.decks import shelves

DeckOption = Annotated[str, typer.Option(metavar="NAME", help="The deck to make or add to.")]
FilterOption = Annotated[
    bool | None,
    typer.Option(
        "--school-filter/--no-school-filter",
        help="Whether rooms start with the school filter on. It is on for Tatoeba's sentences, "
        "and for more than 500 rows.",
    ),
]


def import_files(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", show_default=False)],
    deck: DeckOption,
    languages: Annotated[
        str | None,
        typer.Option(
            metavar="en,de",
            help='Of the text columns, where the file does not say. "-" leaves one out, '
            'and "note" shows it with the answer.',
        ),
    ] = None,
    separator: Annotated[
        str | None,
        typer.Option(metavar="NAME", help=f"Between columns: {', '.join(formats.SEPARATORS)}."),
    ] = None,
    header: Annotated[
        bool | None, typer.Option(help="Whether the first row is a header, if that is unclear.")
    ] = None,
    school_filter: FilterOption = None,
    database: DatabaseOption = None,
) -> None:
    """Import lessons or Tatoeba's files into a deck."""
    named = languages.split(",") if languages else None
    read = partial(formats.read_deck, files, named, separator=separator, header=header)
    is_little = all(file.is_file() and file.stat().st_size <= SMALL_FILE_BYTES for file in files)
    _add(deck, read, school_filter, database, is_little=is_little)


def download(
    languages: Annotated[list[str], typer.Argument(metavar="LANGUAGE...", help="Such as: en de")],
    deck: DeckOption = "tatoeba",
    limit: Annotated[
        int, typer.Option(min=1, help="Sentences to keep in each language.")
    ] = formats.PER_LANGUAGE,
    tatoeba_url: Annotated[
        str, typer.Option(metavar="URL", envvar="WORDRACE_TATOEBA_URL", help="Of the exports.")
    ] = formats.TATOEBA_URL,
    school_filter: FilterOption = None,
    database: DatabaseOption = None,
) -> None:
    """Fetch Tatoeba's sentences into a deck."""
    named = [name for given in languages for name in given.split(",") if name]
    from wordrace.decks.tatoeba_download import download_deck  # slow to import

    read = partial(download_deck, named, per_language=limit, base_url=tatoeba_url)
    _add(deck, read, school_filter, database)


def _add(
    typed_name: str,
    read: Callable[..., "formats.Reading"],
    school_filter: bool | None,
    database: str | None,
    *,
    is_little: bool = False,
) -> None:
    with shared_decks(database) as library, _progress_bar() as progress:

        def merged(existing: Sequence[Sentence]) -> "formats.Reading":
            return read(existing=existing, progress=progress)

        name = deck_name(typed_name)
        stored = library.named(name)
        saved = library.save(
            name,
            stored,
            merged,
            school_filter=school_filter,
            adds_little=is_little,
            progress=progress,
        )
    _report(saved)


def _report(saved: Saved) -> None:
    deck, reading, changed = saved
    for skipped in reading.skipped:
        say(f"Skipped {_place(skipped)}: {skipped.message}")
    if unlisted := reading.skipped_count - len(reading.skipped):
        say(f"Skipped {unlisted:,} more.")
    for warning in reading.warnings:
        say(f"Check {_place(warning)}: {warning.message}")

    if reading.new:
        say(f"Added {counted(reading.new, 'sentence')}.")
    else:
        say(
            "Added translations, orders or notes, and no sentence."
            if changed
            else "Nothing was new."
        )
    say(f"{deck.name}: {described(deck)}")
    kept_out = sum(shelf.count for shelf in shelves(deck) if not shelf.suits_school)
    if deck.school_filter and kept_out:
        say(f"The school filter keeps {counted(kept_out, 'sentence')} out of play.")


def _place(skipped: formats.Skipped) -> str:
    return f"{skipped.file}, line {skipped.line}" if skipped.line else skipped.file or "a sentence"


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield silent
        return
    from rich import console, progress  # slow to load, and `serve` has no use for it

    columns = "{task.description:<12}", progress.BarColumn(), progress.TaskProgressColumn()
    terminal = console.Console(stderr=True)
    with progress.Progress(*columns, console=terminal, transient=True) as bar:
        task = bar.add_task("Starting")

        def show(stage: str, done: int, total: int) -> None:
            bar.update(task, description=stage.capitalize(), completed=done, total=total)

        yield show
