"""Lets an open room follow its teacher's edits: unplayed items and the review are corrected."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from difflib import SequenceMatcher
from functools import cache, partial
from random import Random

from msgspec import structs

from wordrace.game import deck_edits
from wordrace.game.deck_edits import Corrections
from wordrace.game.mode import Item
from wordrace.game.room import Room
from wordrace.game.round import Round
from wordrace.game.updates import DeckEdited
from wordrace.language.sentence import Sentence
from wordrace.modes.gap.following import run_now
from wordrace.modes.gap.item import ClozeRun
from wordrace.modes.interface import Source
from wordrace.modes.plural.item import NounRun
from wordrace.modes.registry import MODES
from wordrace.modes.sentence.item import SentenceItem
from wordrace.modes.word.item import WordItem
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import RoomSettings
from wordrace.store import decks
from wordrace.store.database import Database
from wordrace.store.items import in_order
from wordrace.store.versions import Versions
from wordrace.throttling.fair_queue import FairQueue
from wordrace.throttling.visitors import Visitor

MAX_FOLLOWED_SENTENCES = 10_000  # of a deck, which is read whole beside the running rooms
CORRECTION_LIKENESS = 0.75  # below this, a new text is another item and no correction


class Editions(Versions):
    """Those of the decks in play, by id."""

    def __init__(self, database: Database) -> None:
        super().__init__(partial(decks.versions, database))
        self.following = FairQueue(at_once=1, places_each=1000, places=5000)


class DeckEdits:
    """Those of one room's deck."""

    def __init__(self, room: Room, database: Database, editions: Editions) -> None:
        self._room = room
        self._database = database
        self._editions = editions
        self._dealt_before: Round | None = None  # its item may yet go into the review

    @property
    def are_due(self) -> bool:
        origin = self._room.origin
        if not (origin.deck and origin.edition):
            return False
        if self._dealt_before and self._dealt_before is not self._room.match.round:
            return True
        return self._editions.of(origin.deck) not in (None, origin.edition)

    async def follow(self) -> DeckEdited | None:
        """In its teacher's turn, since every room on a deck reads it whole after one edit."""
        try:
            async with self._editions.following.paced(Visitor(self._room.origin.teacher or "")):
                return await self._look_for_corrections()
        except Refused:
            return None  # the queue is full, so a later tick asks again

    async def _look_for_corrections(self) -> DeckEdited | None:
        room, deck_id = self._room, self._room.origin.deck or ""
        self._editions.forget(deck_id)
        deck = await decks.owned(self._database, deck_id, room.origin.teacher or "")
        if deck is None:
            self._dealt_before = None
            return None
        items, dealt = deck_edits.revisable(room), room.match.round
        found: Corrections = {}
        if deck.size <= MAX_FOLLOWED_SENTENCES:
            known = room.match.known_answers() - set(room.match.earlier)
            sentences = await in_order(self._database, deck)
            if len(sentences) != deck.size:
                return None  # edited again already, so a later tick asks again
            found = await asyncio.to_thread(corrections, items, sentences, room.settings, known)
        if deck_edits.revisable(room) != items or room.match.round is not dealt:
            return None  # likewise
        self._dealt_before = None if deck.version == room.origin.edition else dealt
        return DeckEdited(deck.version, deck.hint_languages.get(room.settings.language, []), found)


def corrections(
    items: Sequence[Item], deck: Sequence[Sentence], settings: RoomSettings, known: Collection[str]
) -> Corrections:
    """What each item has become. `known` are the answers that the match has had, or will."""
    sentences = [own for own in deck if own.language == settings.language]

    @cache
    def offered(mode: str, letters: int = settings.letters) -> dict[str, Item]:
        singly = structs.replace(settings, nouns=1, letters=letters)
        source = Source(singly, sentences=sentences, skims=True)
        return {own.answer: own for own in MODES[mode].choose(source, 10**6, Random(0))}

    found: dict[tuple[str, str], Item | None] = {}
    taken = set(known)
    for item in items:
        if (item.mode, item.answer) in found:
            continue
        now: Item | None
        if isinstance(item, NounRun):
            now = _run_now(item, offered(item.mode).values())
        elif isinstance(item, ClozeRun):
            now = run_now(item, sentences, settings, CORRECTION_LIKENESS)
        elif isinstance(item, WordItem):
            now = _successor(item, offered(item.mode, len(item.answer)), taken, _letters)
        else:
            now = _successor(item, offered(item.mode), taken, _words_and_hints)
        if isinstance(now, SentenceItem):
            now = now.completed(item.spare_decoys if isinstance(item, SentenceItem) else ())
        found[item.mode, item.answer] = now
        taken.add(now.answer if now else "")
    return found


def _successor(
    item: Item, offered: dict[str, Item], taken: set[str], parts: Callable[[Item], set[str]]
) -> Item | None:
    if item.answer in offered:
        return offered[item.answer]
    own = parts(item)
    free = (other for answer, other in offered.items() if answer not in taken)
    nearest = max(free, key=lambda other: len(own & parts(other)), default=None)
    if nearest is None:
        return None
    is_alike = SequenceMatcher(None, item.answer, nearest.answer).ratio() >= CORRECTION_LIKENESS
    return nearest if is_alike or _hints(item) & _hints(nearest) else None


def _run_now(run: NounRun, singles: Collection[Item]) -> NounRun | None:
    nouns = {own.cards[0].singular: own.cards[0] for own in singles if isinstance(own, NounRun)}
    kept = tuple(nouns[noun.singular] for noun in run.cards if noun.singular in nouns)
    return structs.replace(run, cards=kept) if kept else None


def _letters(item: Item) -> set[str]:
    return {f"{place}{letter}" for place, letter in enumerate(item.answer)}


def _words_and_hints(item: Item) -> set[str]:
    assert isinstance(item, SentenceItem)
    return {*item.sentence.tiles, *_hints(item)}


def _hints(item: Item) -> set[str]:
    return set((item.translations or {}).values())
