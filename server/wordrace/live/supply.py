"""Finds a match's items: in the host's own list, a deck, or a mode's tables."""

import asyncio
from itertools import zip_longest
from random import Random

from wordrace.game.hints import languages_in_use
from wordrace.game.mode import Item
from wordrace.game.room import Origin, Room
from wordrace.language.codes import language_code, language_name, normal_code
from wordrace.language.sentence import Sentence
from wordrace.language.tiles import can_split
from wordrace.live.starter import STARTER
from wordrace.modes.interface import Mode, Source
from wordrace.modes.registry import MODES
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import NewRoom, RoomSettings
from wordrace.store import decks
from wordrace.store.database import Database
from wordrace.store.tables import DeckRow

MIXED = "mixed"
DEFAULT_LANGUAGE = "en"
WIDE_SAMPLE = 300  # sentences to find nouns, words or a rare hint language in


class Supply:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def resolve(self, request: NewRoom, teacher: str | None) -> tuple[RoomSettings, Origin]:
        """Fills in a new room's defaults, or refuses it by naming what is wrong."""
        settings = RoomSettings(
            **{name: getattr(request, name) for name in RoomSettings.__struct_fields__}
        )
        settings.language = await _language(settings)
        settings.hint = settings.hint and normal_code(settings.hint)
        modes = _modes(settings)
        own = [line for line in map(_one_line, request.items) if line]
        origin = Origin(own=own, teacher=teacher, class_id=request.class_id)
        if request.items and not own:
            raise Refused("nothing_to_play", "Every one of the items is empty.")
        if own and settings.mode == MIXED:
            raise Refused(
                "unplayable", "Own items need one mode. To mix modes, save them as a deck."
            )

        if not own and (settings.deck or any(mode.needs_deck for mode in modes)):
            deck = await self._deck(settings.deck or STARTER, teacher)
            origin.deck = deck.id
            origin.hint_languages = deck.hint_languages.get(settings.language, [])
            if settings.school_filter is None:
                settings.school_filter = deck.school_filter
            if not _shelves(deck, settings):
                raise await asyncio.to_thread(_nothing_to_play, deck, settings.language)
        return settings, origin

    async def items(self, room: Room, count: int) -> list[Item]:
        settings, modes = room.settings, _modes(room.settings)
        source = Source(settings, room.origin.own, seen=room.match.known_answers())
        sentences = await self._sentences(room, count, modes) if room.origin.deck else None
        # With no deck named, only a mode that needs one plays the starter deck.
        sources = [
            Source(settings, source.own, sentences, source.seen)
            if settings.deck or mode.needs_deck
            else source
            for mode in modes
        ]
        turn = len(source.seen) % len(modes)
        pairs = list(zip(modes, sources, strict=True))
        return await asyncio.to_thread(_in_turns, pairs[turn:] + pairs[:turn], count, room.rng)

    async def _deck(self, name_or_id: str, teacher: str | None) -> DeckRow:
        deck = await decks.find(self._database, name_or_id, teacher)
        if deck is None:
            raise Refused("unknown_deck", f"There is no deck “{name_or_id}”.", detail=name_or_id)
        return deck

    async def _sentences(self, room: Room, count: int, modes: list[Mode]) -> list[Sentence]:
        """A sample, the most fitting first: by difficulty, then by the hints that players use."""
        deck = await self._deck(room.origin.deck or "", room.origin.teacher)
        hints = languages_in_use(room) & set(room.origin.hint_languages)
        size = count + len(room.match.known_answers())
        if all(mode.needs_deck for mode in modes):
            sample = await self._sample(room, deck, size, hints)
            if all(hints <= sentence.translations.keys() for sentence in sample):
                return sample
        return await self._sample(room, deck, size + WIDE_SAMPLE, hints)

    async def _sample(
        self, room: Room, deck: DeckRow, size: int, hints: set[str]
    ) -> list[Sentence]:
        shelves = _shelves(deck, room.settings)
        fitting = [own for own in shelves if room.settings.difficulty in (None, own.difficulty)]
        others = [own for own in shelves if own not in fitting]
        sample: list[Sentence] = []
        for choice in (fitting, others):
            if choice and len(sample) < size:
                drawn = await decks.draw(self._database, deck, choice, size - len(sample), room.rng)
                sample += sorted(drawn, key=lambda own: len(hints - own.translations.keys()))
        return sample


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
    named = list(MODES.values()) if settings.mode == MIXED else [MODES[settings.mode]]
    modes = [
        mode for mode in named if mode.languages is None or settings.language in mode.languages
    ]
    if not modes:
        offered = ", ".join(named[0].languages or ())
        message = f"This mode is played in {offered}, not in {settings.language}."
        raise Refused("unplayable", message, detail=settings.language)
    return modes


def _one_line(text: str) -> str:
    return " ".join(text.replace("\0", "").split())


def _shelves(deck: DeckRow, settings: RoomSettings) -> list[decks.Shelf]:
    return [
        shelf
        for shelf in decks.shelves(deck)
        if shelf.language == settings.language
        and (shelf.suits_school or not settings.school_filter)
    ]


def _nothing_to_play(deck: DeckRow, language: str) -> Refused:
    name = language_name(language)
    if not can_split(language):
        message = f"{name} cannot be split into tiles. It can still be a hint language."
        return Refused("unplayable", message, detail=name)
    return Refused("nothing_to_play", f"The deck “{deck.name}” has nothing to play in {name}.")


def _in_turns(modes: list[tuple[Mode, Source]], count: int, rng: Random) -> list[Item]:
    """The modes take turns, and one that runs out leaves its rounds to the others."""
    chosen = [mode.choose(source, count, rng) for mode, source in modes]
    items = [item for turn in zip_longest(*chosen) for item in turn if item is not None][:count]
    for item in items:
        MODES[item.mode].warm(item)
    return items
