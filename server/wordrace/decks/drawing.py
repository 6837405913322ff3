"""Finds a match's items: in the host's own list, a deck, or a mode's tables."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from msgspec import Struct

from wordrace.decks.corrections import DeckEdits, Editions
from wordrace.decks.own_list import reading as own_list
from wordrace.decks.starter import STARTER
from wordrace.game import phases
from wordrace.game.hints import languages_in_use
from wordrace.game.item_keys import item_key
from wordrace.game.mode import Item
from wordrace.game.room import Host, Origin, Room
from wordrace.language.codes import language_code, language_name, normal_code
from wordrace.language.sentence import Sentence
from wordrace.language.tiles import can_split
from wordrace.modes import lessons, mixing, sentence
from wordrace.modes.interface import Mode, Source
from wordrace.modes.registry import MODES
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import NewRoom, RoomSettings
from wordrace.store import decks, rulings, search
from wordrace.store.database import Database
from wordrace.store.items import MODE, draw, key_of, with_keys
from wordrace.store.shelves import Shelf
from wordrace.store.tables import DeckRow

MIXED = "mixed"
DEFAULT_LANGUAGE = "en"
WIDE_SAMPLE = 300  # sentences to find nouns, words or a rare hint language in


class Forecast(Struct):
    """What a room with these settings would play."""

    rounds: int
    lacking: list[str] = []  # the modes for which its deck has nothing
    feeds: list[str] = []  # the modes, chosen or not, for which a list or a deck has something
    suits: str = ""  # the mode that makes the most of it
    own: own_list.OwnList | None = None


class ItemDrawer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._editions = Editions(database)

    async def resolve(self, request: NewRoom, teacher: str | None) -> tuple[RoomSettings, Origin]:
        """Fills in a new room's defaults, or refuses it by naming what is wrong."""
        settings = await _settings(request)
        modes = _modes(settings)
        origin = Origin(teacher=teacher, class_id=request.class_id)
        if request.items:
            own = await asyncio.to_thread(own_list.read, request, settings, modes, {})
            own.ensure_playable()
            own.fill(origin)
        elif settings.deck or any(mode.needs_deck for mode in modes):
            deck = await self._deck(settings.deck or STARTER, teacher)
            origin.deck, origin.deck_name = deck.id, deck.name
            origin.edition = "" if decks.is_shared(deck) else deck.version
            origin.hint_languages = deck.hint_languages.get(settings.language, [])
            if settings.school_filter is None:
                settings.school_filter = deck.school_filter
            races_only = all(mode.needs_deck for mode in modes)
            has_language = settings.language in deck.hint_languages and can_split(settings.language)
            if not has_language or (races_only and not _fitting(decks.shelves(deck), settings)):
                raise await asyncio.to_thread(_nothing_to_play, deck, settings.language)
            if request.picked:
                origin.picked = await self._picked(deck, settings, request.picked)
                settings.rounds = settings.rounds or len(origin.picked)
            elif settings.tags:
                await self._ensure_tagged(deck, settings)
        else:
            origin.hint_languages = sorted({code for mode in modes for code in mode.hint_languages})
        return settings, origin

    async def forecast(self, request: NewRoom, teacher: str | None) -> Forecast:
        """Tells nothing of a deck's items, which may be the answers of a running race."""
        if request.items:
            settings = await _settings(request)
            declined = await rulings.declined_orders(self._database, teacher) if teacher else {}
            modes = _modes(settings)
            own = await asyncio.to_thread(own_list.read, request, settings, modes, declined)
            feeds, lesson = await asyncio.to_thread(own_list.feeds, request, settings)
            rounds = min(len(own.rounds), settings.rounds or len(own.rounds))
            return Forecast(rounds, [], feeds, mixing.suited_to(lesson, feeds), own)
        settings, origin = await self.resolve(request, teacher)
        room = phases.new_room("", Host(""), settings, origin, Random())
        sources = await self._sources(room, room.match.wanted, _modes(settings))
        items = await asyncio.to_thread(mixing.in_turns, sources, room.match.wanted, room.rng)
        offered = [mode for mode in MODES.values() if mode.plays(settings.language)]
        all_sources = await self._sources(room, 1, offered)
        unfed = await asyncio.to_thread(_lacking, all_sources)
        lacking = [mode.name for mode in _modes(settings) if mode.name in unfed]
        if "word" in unfed and await asyncio.to_thread(mixing.has_other_words, all_sources):
            unfed.remove("word")
        feeds = [mode.name for mode in offered if mode.name not in unfed]
        suits = mixing.suited_to(all_sources[0][1].lesson, feeds)
        return Forecast(len(items), lacking, feeds, suits)

    async def items(self, room: Room, count: int) -> list[Item]:
        origin = room.origin
        if origin.own:
            choose = partial(mixing.own_items, origin, room.settings, count, room.rng)
            if room.match.finalists or (origin.competition and count < origin.own_length):
                played = Counter(room.match.earlier)
                choose = partial(_least_played, origin, room.settings, count, room.rng, played)
            items = await _warmed(choose)
        else:
            sources = await self._sources(room, count, _modes(room.settings))
            items = await _warmed(partial(mixing.in_turns, sources, count, room.rng))
            if count and not items and not sources[0][1].seen and room.settings.deck:
                raise _nothing_for(room.settings)
        return items

    def edits_for(self, room: Room) -> DeckEdits:
        return DeckEdits(room, self._database, self._editions)

    async def _sources(
        self, room: Room, count: int, modes: list[Mode]
    ) -> list[tuple[Mode, Source]]:
        """Starting with the mode whose turn it is."""
        settings, seen = room.settings, room.match.known_answers()
        sample = await self._sentences(room, count, modes) if room.origin.deck else None
        from_deck = Source(settings, (), sample, seen, lesson=lessons.of_deck(sample or ()))
        # With no deck named, only a mode that needs one plays the starter deck.
        from_tables = from_deck if settings.deck else Source(settings, seen=seen)
        sources = [(mode, from_deck if mode.needs_deck else from_tables) for mode in modes]
        turn = len(seen) % len(modes)
        return sources[turn:] + sources[:turn]

    async def _deck(self, name_or_id: str, teacher: str | None) -> DeckRow:
        deck = await decks.find(self._database, name_or_id, teacher)
        if deck is None:
            raise Refused("unknown_deck", f"There is no deck “{name_or_id}”.", detail=name_or_id)
        return deck

    async def _picked(self, deck: DeckRow, settings: RoomSettings, texts: list[str]) -> list[int]:
        keys = list({item_key(MODE, settings.language, text): None for text in texts})
        if not (found := await with_keys(self._database, deck, keys)):
            message = f"The deck “{deck.name}” has none of the picked sentences."
            raise Refused("nothing_to_play", message, detail="picked")
        return sorted(map(key_of, found))

    async def _ensure_tagged(self, deck: DeckRow, settings: RoomSettings) -> None:
        shelves = _fitting([*decks.shelves(deck), *decks.spare_shelves(deck)], settings)
        among = search.Selection(deck, shelves, settings.tags)
        if not await search.draw(self._database, among, 1, Random()):
            wanted = " and ".join(" or ".join(kind) for kind in settings.tags)
            message = f"The deck “{deck.name}” has nothing tagged {wanted}."
            raise Refused("nothing_to_play", message, detail="tags")

    async def _sentences(self, room: Room, count: int, modes: list[Mode]) -> list[Sentence]:
        """An edit moves items between slots, so a draw that it left short is made again."""
        deck = await self._deck(room.origin.deck or "", room.origin.teacher)
        while True:
            sentences = await self._from_deck(room, deck, count, modes)
            if deck.bundled or len(sentences) >= count + len(room.match.known_answers()):
                return sentences
            now = await self._deck(deck.id, room.origin.teacher)
            if now.version == deck.version:
                return sentences
            deck = now

    async def _from_deck(
        self, room: Room, deck: DeckRow, count: int, modes: list[Mode]
    ) -> list[Sentence]:
        """A sample, the most fitting first: by difficulty, then by the hints that players use."""
        if room.origin.picked:
            picked = await with_keys(self._database, deck, room.origin.picked)
            return room.rng.sample(sorted(picked, key=key_of), len(picked))
        hints = languages_in_use(room) & set(room.origin.hint_languages)
        size = count + len(room.match.known_answers())
        races_only = modes == [sentence.MODE]
        if races_only:
            sample = await self._sample(room, deck, size, hints)
            if all(hints <= own.translations.keys() for own in sample):
                return sample
        sample = await self._sample(room, deck, size + WIDE_SAMPLE, hints)
        if room.settings.deck and not races_only:
            sample += await self._spare(room, deck, size + WIDE_SAMPLE)
        return sample

    async def _spare(self, room: Room, deck: DeckRow, size: int) -> list[Sentence]:
        shelves = _fitting(decks.spare_shelves(deck), room.settings)
        return await self._draw(room, deck, shelves, size) if shelves else []

    async def _sample(
        self, room: Room, deck: DeckRow, size: int, hints: set[str]
    ) -> list[Sentence]:
        shelves = _fitting(decks.shelves(deck), room.settings)
        fitting = [own for own in shelves if room.settings.difficulty in (None, own.difficulty)]
        others = [own for own in shelves if own not in fitting]
        sample: list[Sentence] = []
        for choice in (fitting, others):
            if choice and len(sample) < size:
                drawn = await self._draw(room, deck, choice, size - len(sample))
                sample += sorted(drawn, key=lambda own: len(hints - own.translations.keys()))
        return sample

    async def _draw(
        self, room: Room, deck: DeckRow, shelves: list[Shelf], size: int
    ) -> list[Sentence]:
        if tags := room.settings.tags:
            among = search.Selection(deck, shelves, tags)
            return await search.draw(self._database, among, size, room.rng)
        return await draw(self._database, deck, shelves, size, room.rng)


async def _settings(request: NewRoom) -> RoomSettings:
    settings = request.settings()
    settings.language = await _language(settings)
    if settings.leaders_only is None:
        settings.leaders_only = settings.rules.guarded
    settings.hint = settings.hint and normal_code(settings.hint)
    if settings.mode == MIXED and request.items:
        settings.activities = settings.activities or list(MODES)
    settings.activities = [mode.name for mode in _modes(settings)] * (settings.mode == MIXED)
    return settings


async def _language(settings: RoomSettings) -> str:
    if not settings.language:
        mode = MODES.get(settings.mode)
        return mode.languages[0] if mode and mode.languages else DEFAULT_LANGUAGE
    typed = settings.language
    if language := normal_code(typed) or await asyncio.to_thread(language_code, typed):
        return language
    raise Refused("unplayable", f"“{typed}” is not a language.", detail=typed)


def _modes(settings: RoomSettings) -> list[Mode]:
    if settings.mode != MIXED and settings.mode not in MODES:
        raise Refused("malformed", f"The mode must be one of: {', '.join([*MODES, MIXED])}.")
    if not set(settings.activities) <= MODES.keys():
        raise Refused("malformed", f"The activities must be among: {', '.join(MODES)}.")
    names = (
        (settings.activities or mixing.FIRST_MODES) if settings.mode == MIXED else [settings.mode]
    )
    named = [MODES[name] for name in dict.fromkeys(names)]
    modes = [mode for mode in named if mode.plays(settings.language)]
    if not modes:
        offered = ", ".join(named[0].languages or ())
        message = f"This mode is played in {offered}, not in {settings.language}."
        raise Refused("unplayable", message, detail=settings.language)
    return modes


def _least_played(
    origin: Origin, settings: RoomSettings, count: int, rng: Random, played: Counter[str]
) -> list[Item]:
    """For a group, and for a final, whose players could tell from the lesson what is coming."""
    items = mixing.own_items(origin, settings, origin.own_length, rng)
    rng.shuffle(items)
    return sorted(items, key=lambda item: played[item.answer])[:count]


def _fitting(shelves: Sequence[Shelf], settings: RoomSettings) -> list[Shelf]:
    return [
        shelf
        for shelf in shelves
        if shelf.language == settings.language
        and (shelf.suits_school or not settings.school_filter)
    ]


def _nothing_to_play(deck: DeckRow, language: str) -> Refused:
    name = language_name(language)
    if not can_split(language):
        message = f"{name} cannot be split into tiles. It can still be a hint language."
        return Refused("unplayable", message, detail=name)
    return Refused("nothing_to_play", f"The deck “{deck.name}” has nothing to play in {name}.")


def _nothing_for(settings: RoomSettings) -> Refused:
    wanted = {
        "word": f"word of {settings.letters} letters. Try another length",
        "gap": "sentence with a word to leave out" + " of this kind" * (settings.gaps != "auto"),
        "plural": "noun whose plural is known" + " and of this pattern" * bool(settings.pattern),
    }.get(settings.mode, "sentence that fits these settings")
    return Refused("nothing_to_play", f"This deck has no {wanted}.", detail=settings.mode)


def _lacking(sources: Sequence[tuple[Mode, Source]]) -> list[str]:
    return [mode.name for mode, source in sources if mixing.finds_nothing(mode, source)]


async def _warmed(choose: Callable[[], list[Item]]) -> list[Item]:
    """Chooses them and loads their modes' tables, in one trip to a thread."""

    def choose_and_warm() -> list[Item]:
        items = choose()
        for item in items:
            MODES[item.mode].warm(item)
        return items

    return await asyncio.to_thread(choose_and_warm)
