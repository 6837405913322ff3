"""Shares a match's rounds among its modes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from random import Random

from msgspec import structs

from wordrace.game.mode import Item
from wordrace.modes import sentence, word
from wordrace.modes.interface import LessonLine, Mode, OwnLine, Source
from wordrace.modes.word.lists import LENGTHS

_OF_ANOTHER_KIND = ("not_a_noun", "not_one_word")  # as problems of a line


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


def share_out(
    lines: Sequence[str], modes: Sequence[Mode], source: Source
) -> list[tuple[Mode, OwnLine]]:
    """The mode for each line of a host's list. A line that suits two goes to the less used."""
    if len(modes) == 1:
        return [(modes[0], modes[0].read_own(LessonLine(line), source)) for line in lines]
    used: Counter[str] = Counter()
    shares = []
    for line in map(LessonLine, lines):
        readings = [(own, own.read_own(line, source)) for own in modes if not own.needs_deck]
        fitting = [pair for pair in readings if pair[1].problem not in _OF_ANOTHER_KIND]
        if fitting:
            shares.append(min(fitting, key=lambda own: (bool(own[1].problem), used[own[0].name])))
        else:
            shares.append((sentence.MODE, sentence.MODE.read_own(line, source)))
        used[shares[-1][0].name] += 1
    return shares


def own_items(modes: Sequence[Mode], source: Source, count: int, rng: Random) -> list[Item]:
    """In the order of the list. Each mode gets all its lines at once."""
    takers = [mode for mode, _ in share_out(source.own, modes, source)]
    items: dict[int, Item] = {}
    for mode in dict.fromkeys(takers):
        places = [place for place, taker in enumerate(takers) if taker is mode]
        share = replace(
            source,
            own=[source.own[place] for place in places],
            own_hints=[source.own_hints[place] for place in places] if source.own_hints else (),
        )
        items.update(zip(places, mode.choose(share, len(places), rng), strict=True))
    return [items[place] for place in sorted(items)[:count]]


def _words_of_other_lengths(source: Source, count: int, rng: Random) -> list[Item]:
    words: list[Item] = []
    for letters in sorted(LENGTHS, key=lambda length: abs(length - source.settings.letters)):
        settings = structs.replace(source.settings, letters=letters)
        words += word.MODE.choose(replace(source, settings=settings), count - len(words), rng)
    return words
