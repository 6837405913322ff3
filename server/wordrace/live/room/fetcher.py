"""The slow things that a room needs. Play goes on while they are fetched."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from functools import partial

from wordrace.decks.drawing import ItemDrawer
from wordrace.decks.translation.missing_hints import Translations
from wordrace.game import hints, updates
from wordrace.game.room import Room
from wordrace.live import metrics
from wordrace.live.room.stored_rulings import StoredRulings
from wordrace.protocol.errors import Refused
from wordrace.store.database import Database, StorageFailed
from wordrace.store.versions import Versions

MAX_SERVICE_LANGUAGES = 20  # for one room, so that a player cannot spend the day's budget
RETRY_SECONDS = 1

Fetch = Callable[[], Awaitable[None]]

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Sources:
    database: Database
    items: ItemDrawer
    translations: Translations | None
    rulings: Versions  # by their owner


class Fetcher:
    """Asked at each tick, from the room's state, so a restart loses nothing. It only reads that."""

    def __init__(
        self, sources: Sources, room: Room, deliver: Callable[[updates.Update], None]
    ) -> None:
        self._room = room
        self._sources = sources
        self._deliver = deliver
        self._running: dict[Hashable, asyncio.Task[None]] = {}
        self._translated_into: set[str] = set()
        self._edits = sources.items.edits_for(room)
        self._rulings = StoredRulings(room, sources.database, sources.rulings)

    def run(self) -> None:
        if self._room.match.wanted:
            self._start("items", self._restock)
        if self._edits.are_due:
            self._start("edits", self._follow_edits)
        if self._rulings.are_due and "items" not in self._running:
            self._start("rulings", self._follow_rulings)
        if self._sources.translations:
            self._ask_for_hints(self._sources.translations)

    def cancel(self) -> None:
        for task in self._running.values():
            task.cancel()
        self._running.clear()
        self._deliver = lambda _update: None  # no cycle is left, since full collections are rare

    def _start(self, name: Hashable, fetch: Fetch) -> None:
        if name not in self._running:
            self._running[name] = asyncio.create_task(self._see_through(name, fetch))

    async def _see_through(self, name: Hashable, fetch: Fetch) -> None:
        while True:
            try:
                await fetch()
                break
            except StorageFailed:
                await asyncio.sleep(RETRY_SECONDS)
            except Exception:
                log.exception("Something could not be fetched for a room.")
                metrics.FAULTS.inc()
                await asyncio.sleep(RETRY_SECONDS)
                break
        self._running.pop(name, None)

    async def _restock(self) -> None:
        match, count = self._room.match.id, self._room.match.wanted
        try:
            items = await self._sources.items.items(self._room, count)
        except Refused as refusal:
            self._deliver(updates.NoItems(match, refusal))
        else:
            self._deliver(await self._rulings.follow(items))
            self._deliver(updates.Items(match, items, asked_for=count))
            self._rulings.forget()

    async def _follow_rulings(self) -> None:
        self._deliver(await self._rulings.follow())

    async def _follow_edits(self) -> None:
        if edited := await self._edits.follow():
            self._deliver(edited)
            self._rulings.forget()

    def _ask_for_hints(self, translations: Translations) -> None:
        room = self._room
        if room.service_languages != translations.languages:
            self._deliver(updates.HintService(translations.credit, translations.languages))
        wanted: defaultdict[str, list[str]] = defaultdict(list)
        for item, language in hints.wanted_from_service(room):
            wanted[language].append(item.answer)
        for language, texts in wanted.items():
            self._start(
                ("hints", language), partial(self._translate, translations, texts, language)
            )

    async def _translate(self, translations: Translations, texts: list[str], target: str) -> None:
        match, source = self._room.match.id, self._room.settings.language
        found = await translations.cached(texts, source, target)
        self._deliver(updates.Hints(match, target, found))
        if unknown := [text for text in texts if text not in found]:
            if len(self._translated_into) < MAX_SERVICE_LANGUAGES:
                self._translated_into.add(target)
            if target in self._translated_into:
                found = await translations.translate(unknown, source, target)
            # The round in play is told that its hint is missing. Later ones get another try.
            playing = self._room.live_round.item.answer if self._room.live_round else None
            settled = [text for text in unknown if text in found or text == playing]
            by_text = {text: found.get(text, "") for text in settled}
            self._deliver(updates.Hints(match, target, by_text))
            if len(settled) < len(unknown):
                await asyncio.sleep(RETRY_SECONDS)
