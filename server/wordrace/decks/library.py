"""The stored decks, for a process that serves no rooms: a command, or a deck job."""

import asyncio
import unicodedata
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from wordrace.decks import additions
from wordrace.decks.accepted_orders import RuledOrders
from wordrace.decks.starter import STARTER
from wordrace.escaping import printable
from wordrace.formats.limits import COMMAND_LIMITS, UPLOAD_LIMITS, Allowance
from wordrace.formats.progress import Progress, silent
from wordrace.formats.school_filter_default import needs_school_filter
from wordrace.language.sentence import Sentence
from wordrace.naming import distinct
from wordrace.store import appeals, deck_shares, decks, editing, items, publishing, rulings
from wordrace.store.database import Database
from wordrace.store.publishing import Cover, NotStored, TrustedKeys
from wordrace.store.tables import DeckRow

if TYPE_CHECKING:
    from wordrace.formats import Reading

MAX_NAME_LENGTH = 80
SMALL_FILE_BYTES = 50_000  # quick to read twice
LARGE_DECK_ROWS = 2000  # slow to analyse again

Read = Callable[[Sequence[Sentence]], "Reading"]  # a file, into the sentences that it is given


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
        """With the orders that the teacher has accepted."""
        sentences = self._stored_sentences(deck)
        self.ruled_orders().add_to(sentences)
        return sentences

    def ruled_orders(self) -> RuledOrders:
        return RuledOrders(self._run(rulings.on_orders(self._database, self._teacher)))

    def undo_rulings(self, ids: Sequence[str]) -> None:
        if ids:
            self._run(appeals.undo(self._database, self._teacher, ids))

    def remove(self, deck: DeckRow) -> None:
        self._run(publishing.remove(self._database, deck))

    def copy_shared(self, link: str) -> tuple[DeckRow, bool]:
        """This teacher's copy of the deck that a link gives, and whether it is new."""
        if (source := self._run(deck_shares.deck_behind(self._database, link))) is None:
            raise deck_shares.Revoked
        if held := self._run(deck_shares.held_by(self._database, source, self._teacher)):
            return held, False
        sentences = self._stored_sentences(source)
        ruled = self._run(rulings.on_orders(self._database, source.teacher))
        RuledOrders(ruled).add_to(sentences)
        name = distinct(source.name, (deck.name for deck in self.own()), MAX_NAME_LENGTH)
        cover = Cover(
            name, self._teacher, source.school_filter, id=deck_shares.copy_id(source, self._teacher)
        )
        try:
            copy = self._run(
                publishing.publish(self._database, cover, sentences, trust=self._trust)
            )
        except publishing.DeckChanged:  # another tab may have been quicker
            if held := self._run(deck_shares.held_by(self._database, source, self._teacher)):
                return held, False
            raise
        self._run(deck_shares.count_copy(self._database, link))
        return copy, True

    def save(
        self,
        name: str,
        stored: DeckRow | None,
        read: Read,
        *,
        school_filter: bool | None,
        adds_little: bool = False,
        progress: Progress = silent,
    ) -> Saved:
        """Stores what `read` makes of the deck's present sentences, unless it is the same.

        With `adds_little`, it keeps what it is given and may be called more than once.
        """
        is_large = stored and decks.row_count(stored) > LARGE_DECK_ROWS
        if (
            stored
            and is_large
            and adds_little
            and (saved := self._add(stored, read, school_filter))
        ):
            return saved

        existing = self._stored_sentences(stored) if stored else []
        reading = read(existing)
        self.ruled_orders().take_from(reading.sentences, existing)
        if school_filter is None and needs_school_filter(reading, existing):
            school_filter = True
        if stored:
            edit = editing.difference(existing, reading.sentences)
            if saved := self._edit(stored, edit, reading, school_filter):
                return saved
        storing = publishing.publish(
            self._database,
            Cover(name, self._teacher, school_filter),
            reading.sentences,
            replacing=stored,
            trust=self._trust,
            on_stored=lambda done: progress("storing", done, len(reading.sentences)),
        )
        return Saved(self._run(storing), reading, changed=True)

    def _add(self, deck: DeckRow, read: Read, school_filter: bool | None) -> Saved | None:
        """Nothing if it is too much after all."""
        alone = read(())
        if len(alone.sentences) > publishing.BATCH_ROWS:
            return None
        around = self._run(additions.surroundings(self._database, deck, alone.sentences))
        reading = read(around.sentences)
        limits = COMMAND_LIMITS if self._teacher == decks.EVERYONE else UPLOAD_LIMITS
        Allowance(limits).check_sentences(deck.size + reading.new)
        self.ruled_orders().take_from(reading.sentences, around.sentences)

        new = [own for own in alone.sentences if items.key_of(own) not in around.same]
        if school_filter is None and needs_school_filter(replace(alone, sentences=new)):
            school_filter = True
        edit = additions.as_edit(deck, around, reading.sentences)
        return self._edit(deck, edit, reading, school_filter)

    def _edit(
        self, deck: DeckRow, edit: editing.Edit, reading: "Reading", school_filter: bool | None
    ) -> Saved | None:
        """Nothing if it needs a new edition."""
        database = self._database
        if edit.is_empty:
            if school_filter is not None:
                deck = self._run(publishing.change_cover(database, deck, None, school_filter))
            return Saved(deck, reading, changed=False)
        if not edit.is_small:
            return None
        applying = editing.apply(
            database, deck, edit, school_filter=school_filter, trust=self._trust
        )
        edited = self._run(applying)
        return Saved(edited, reading, changed=True) if edited else None

    def _stored_sentences(self, deck: DeckRow) -> list[Sentence]:
        sentences = self._run(items.in_order(self._database, deck))
        if len(sentences) != deck.size:  # it has been edited, or is being cleared away
            raise publishing.DeckChanged
        return sentences
