"""Gives each English word its class, by a hidden Markov model over counts from a table."""

from functools import cache
from math import log
from operator import itemgetter

from wordrace.language.word_order import tables
from wordrace.language.word_order.grammar import Line

Costs = dict[str, float]  # by class; the negative log of a probability

_UNSEEN = 14.0
_BY_ENDING = {
    "ly": ("adverb",),
    "ing": ("gerund", "noun", "adjective"),
    "ed": ("finite", "participle", "adjective"),
    "'s": ("determiner", "contraction"),
    "s": ("noun", "finite"),
    "": ("noun", "adjective", "base", "finite"),
}


def classes(line: Line) -> tuple[str, ...]:
    """The likeliest run of classes, found by the Viterbi algorithm."""
    following = _tables()[1]
    paths: list[tuple[float, Costs, tuple[str, ...]]] = [(0.0, following["edge"], ())]
    for tile, word in zip(line.tiles, line.words, strict=True):
        longer = []
        for name, cost in _candidates(tile, word).items():
            reached = ((total + after.get(name, _UNSEEN), path) for total, after, path in paths)
            total, path = min(reached, key=itemgetter(0))
            longer.append(
                (total + cost, following.get(f"{name} {word}") or following[name], (*path, name))
            )
        paths = longer
    return min(paths, key=lambda own: own[0] + own[1].get("edge", _UNSEEN))[2]


def _candidates(tile: str, word: str) -> Costs:
    if tile[:1].isupper() and word != "i" and "'" not in word:
        return {"name": 0.0}
    if known := _tables()[0].get(word):
        return known
    if word[:1].isdigit():
        return {"number": 0.0}
    guesses = next(names for ending, names in _BY_ENDING.items() if word.endswith(ending))
    return {name: float(rank) for rank, name in enumerate(guesses)}


@cache
def _tables() -> tuple[dict[str, Costs], dict[str, Costs]]:
    """What it costs for a class to be a word, and to follow a class or a common word."""
    counted = {context: _counts(row) for context, row in tables.rows("en-following")}
    totals = {context: sum(counts.values()) for context, counts in counted.items()}
    following = {
        context: {name: log(totals[context] / count) for name, count in counts.items()}
        for context, counts in counted.items()
    }

    @cache  # most words are rare, and share their row
    def costs(row: str) -> Costs:
        return {name: log(totals[name] / count) for name, count in _counts(row).items()}

    return {word: costs(row) for word, row in tables.rows("en")}, following


def _counts(row: str) -> dict[str, int]:
    return {name: int(count) for name, count in (cell.split(":") for cell in row.split())}
