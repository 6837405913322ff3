"""Shares a match's rounds among its modes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from random import Random

from msgspec import structs

from wordrace.game.mode import Item
from wordrace.game.room import Origin, OwnRound
from wordrace.modes import lessons, word
from wordrace.modes.interface import Mode, Source
from wordrace.modes.registry import MODES
from wordrace.modes.word.lists import LENGTHS
from wordrace.protocol.settings import RoomSettings

FIRST_MODES = ("sentence", "plural", "word")  # those that every program knows how to play


def in_turns(modes: Sequence[tuple[Mode, Source]], count: int, rng: Random) -> list[Item]:
    """The modes take turns, and one that runs out leaves its rounds to the others."""
    chosen = [
        _words_of_other_lengths(source, count, rng)
        if mode is word.MODE and len(modes) > 1 and finds_nothing(mode, source)
        else mode.choose(source, count, rng)
        for mode, source in modes
    ]
    return [item for turn in zip_longest(*chosen) for item in turn if item is not None][:count]


def finds_nothing(mode: Mode, source: Source) -> bool:
    """Whether a lesson has no item for this mode, played already or not."""
    return source.sentences is not None and not mode.choose(replace(source, seen=()), 1, Random(0))


def own_items(origin: Origin, settings: RoomSettings, count: int, rng: Random) -> list[Item]:
    """The rounds of a host's list. Each mode gets all its lines at once."""
    lines = lessons.own_lines(origin)
    rounds = origin.own_rounds or [OwnRound(settings.mode, (own,)) for own in range(len(lines))]
    whole = Source(settings, own_checks=origin.own_checks, lesson=lessons.of_lines(lines))
    items: dict[str, Iterator[Item]] = {}
    for name in dict.fromkeys(own.mode for own in rounds):
        groups = [own.lines for own in rounds if own.mode == name]
        share = [lines[place] for group in groups for place in group]
        source = replace(
            whole,
            own=[line.text for line in share],
            own_hints=[line.hints for line in share],
            own_examples=[line.example for line in share],
            own_per_round=max(map(len, groups)),
        )
        items[name] = iter(MODES[name].choose(source, len(groups), rng))
    return [item for own in rounds if (item := next(items[own.mode], None))][:count]


def _words_of_other_lengths(source: Source, count: int, rng: Random) -> list[Item]:
    words: list[Item] = []
    for letters in sorted(LENGTHS, key=lambda length: abs(length - source.settings.letters)):
        settings = structs.replace(source.settings, letters=letters)
        words += word.MODE.choose(replace(source, settings=settings), count - len(words), rng)
    return words
