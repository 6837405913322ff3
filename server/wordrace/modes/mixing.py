"""Shares a match's rounds among its modes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from random import Random

from msgspec import structs

from wordrace.game.mode import Item
from wordrace.game.room import Origin, OwnRound
from wordrace.modes import lessons, word
from wordrace.modes.interface import Lesson, Mode, Source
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
        for mode, source in _with_sentences_shared(modes)
    ]
    return [item for turn in zip_longest(*chosen) for item in turn if item is not None][:count]


def suited_to(lesson: Lesson, feeds: Sequence[str]) -> str:
    """The mode to offer for a lesson."""
    if not (lesson.has_word_list and "vocabulary" in feeds):
        return "sentence" if "sentence" in feeds else "mixed"
    return "mixed" if lesson.sentences else "vocabulary"


def finds_nothing(mode: Mode, source: Source) -> bool:
    """Whether a lesson has no item for this mode, played already or not."""
    return source.sentences is not None and not mode.choose(replace(source, seen=()), 1, Random(0))


def has_other_words(modes: Sequence[tuple[Mode, Source]]) -> bool:
    """Whether a lesson has a word to guess, of whatever length."""
    sources = (source for mode, source in modes if mode is word.MODE)
    return any(_words_of_other_lengths(source, 1, Random(0)) for source in sources)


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


def _with_sentences_shared(modes: Sequence[tuple[Mode, Source]]) -> Sequence[tuple[Mode, Source]]:
    """Or a sentence that was raced would give away its gap."""
    sources = {mode.name: source for mode, source in modes}
    if not {"sentence", "gap"} <= sources.keys():
        return modes
    seen = "\n".join(sources["gap"].seen)
    sample = [own for own in sources["gap"].sentences or () if not own.is_word]
    fresh = [own for own in sample if own.text not in seen]
    marked = [own for own in fresh if own.gaps][: (len(fresh) + 1) // 2]
    spread = [own for turn, own in enumerate(fresh) if turn % 5 in (1, 3)]
    gapped = {own.text: own for own in marked + spread[len(marked) :]}
    piles = {
        "gap": [*gapped.values()],
        "sentence": [own for own in fresh if own.text not in gapped],
    }
    return [
        (mode, replace(source, sentences=piles.get(mode.name, source.sentences)))
        for mode, source in modes
    ]


def _words_of_other_lengths(source: Source, count: int, rng: Random) -> list[Item]:
    words: list[Item] = []
    for letters in sorted(LENGTHS, key=lambda length: abs(length - source.settings.letters)):
        settings = structs.replace(source.settings, letters=letters)
        words += word.MODE.choose(replace(source, settings=settings), count - len(words), rng)
    return words
