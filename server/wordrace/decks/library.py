"""The stored decks, for a process that serves no rooms: a command, or a deck job."""

import asyncio
import gc
import unicodedata
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from wordrace.decks.starter import STARTER
from wordrace.escaping import printable
from wordrace.formats.progress import Progress, silent
from wordrace.formats.school_default import needs_school_filter
from wordrace.language.sentence import Sentence
from wordrace.store import decks, publishing
from wordrace.store.database import Database
from wordrace.store.publishing import Cover, NotStored, TrustedKeys
from wordrace.store.tables import DeckRow

if TYPE_CHECKING:
    from wordrace.formats import Reading

MAX_NAME_LENGTH = 80


def tidy_name(typed: str) -> str:
    return unicodedata.normalize("NFC", " ".join(typed.split()))


def deck_name(typed: str) -> str:
    """The name as it is stored, if a deck may have it."""
    name = tidy_name(printable(typed))
    has_controls = any(unicodedata.category(letter) in ("Cc", "Cs") for letter in tidy_name(typed))
    if has_controls or not 0 < len(name) <= MAX_NAME_LENGTH:
        raise NotStored("bad_name", f"A deck's name is 1 to {MAX_NAME_LENGTH} characters of text.")
    if name == STARTER:
        message = f"“{STARTER}” is the bundled deck, which cannot be changed. Pick another name."
        raise NotStored("reserved_name", message)
    return name


class Saved(NamedTuple):
    deck: DeckRow
    reading: "Reading"
    changed: bool


class Library:
    """Its methods block. Files are read outside the event loop, so Ctrl+C stops that at once."""

    def __init__(
        self, runner: asyncio.Runner, database: Database, teacher: str, trust: TrustedKeys = "none"
    ) -> None:
        self._trust = trust
        self._run = runner.run
        self._database = database
        self._teacher = teacher

    def own(self) -> list[DeckRow]:
        visible = self._run(decks.visible_to(self._database, self._teacher))
        return [deck for deck in visible if deck.teacher == self._teacher]

    def named(self, name: str) -> DeckRow | None:
        return next((deck for deck in self.own() if deck.name == tidy_name(name)), None)

    def with_id(self, deck_id: str) -> DeckRow | None:
        return self._run(decks.owned(self._database, deck_id, self._teacher))

    def sentences(self, deck: DeckRow) -> list[Sentence]:
        sentences = self._run(decks.sentences(self._database, deck))
        if len(sentences) != deck.size:  # this edition is being cleared away
            raise publishing.DeckChanged
        return sentences

    def remove(self, deck: DeckRow) -> None:
        self._run(publishing.remove(self._database, deck))

    def save(
        self,
        name: str,
        stored: DeckRow | None,
        read: Callable[[Sequence[Sentence]], "Reading"],
        *,
        school_filter: bool | None,
        progress: Progress = silent,
    ) -> Saved:
        """Stores what `read` makes of the deck's present sentences, unless it is the same."""
        gc.set_threshold(100_000)  # a deck has no cycles, and looking for them took an eighth
        existing = self.sentences(stored) if stored else []
        reading = read(existing)
        if school_filter is None and needs_school_filter(reading, existing):
            school_filter = True

        if stored and reading.sentences == existing:
            if school_filter is not None:
                stored = self._run(
                    publishing.change_cover(self._database, stored, school_filter=school_filter)
                )
            return Saved(stored, reading, changed=False)
        storing = publishing.publish(
            self._database,
            Cover(name, self._teacher, school_filter),
            reading.sentences,
            replacing=stored,
            trust=self._trust,
            on_stored=lambda done: progress("storing", done, len(reading.sentences)),
        )
        return Saved(self._run(storing), reading, changed=True)
