"""Picks the nouns for a match and cuts them into runs, one a round."""

from collections.abc import Collection, Iterable, Mapping
from random import Random

from wordrace.modes.interface import Source, in_rounds
from wordrace.modes.plural.dictionary import common_nouns
from wordrace.modes.plural.item import NounRun
from wordrace.modes.plural.lesson_nouns import lesson_nouns
from wordrace.modes.plural.noun import Noun
from wordrace.modes.plural.own_nouns import own_nouns
from wordrace.protocol.settings import RoomSettings

# With no level set, everyday nouns come up most, although half of the list is hard.
_LEVEL_WEIGHTS = {"easy": 12, "medium": 4, "hard": 1}


def choose_runs(source: Source, count: int, rng: Random) -> list[NounRun]:
    settings = source.settings
    if source.own:
        hints = (_one_hint(by_language, settings.hint) for by_language in source.own_hints)
        runs = in_rounds(own_nouns(source.own, hints), source.own_per_round)
        return list(map(NounRun, runs[:count]))

    if source.sentences is None:
        candidates = _common_in_random_order(settings, rng)
    else:
        candidates = lesson_nouns(source.sentences)
        rng.shuffle(candidates)
    if settings.pattern:
        candidates = [noun for noun in candidates if noun.pattern == settings.pattern]
    nouns = _unseen(candidates, source.seen)[: count * settings.nouns]
    starts = range(0, len(nouns), settings.nouns)
    return [NounRun(tuple(nouns[start : start + settings.nouns])) for start in starts]


def _one_hint(by_language: Mapping[str, str], preferred: str | None) -> str:
    """A question has room for one translation, the same for every player."""
    return by_language.get(preferred or "") or next(iter(by_language.values()), "")


def _common_in_random_order(settings: RoomSettings, rng: Random) -> list[Noun]:
    nouns = [noun for noun in common_nouns() if settings.difficulty in (None, noun.grade)]
    return sorted(nouns, key=lambda noun: rng.expovariate(_LEVEL_WEIGHTS[noun.grade]))


def _unseen(nouns: Iterable[Noun], answers: Collection[str]) -> list[Noun]:
    """One noun for each plural that none of these answers has given away."""
    seen = {part.removeprefix("die ") for answer in answers for part in answer.split(", ")}
    return list({noun.plural: noun for noun in nouns if noun.plural not in seen}.values())
