"""How common a language's words are, and from that how hard a sentence is."""

import re
from functools import lru_cache
from itertools import chain, islice

from wordrace.language.capitals import is_name
from wordrace.language.sentence import Difficulty, Tiles

BASIC_RANK = 250  # hardly any abbreviation or name is commoner than this
EVERYDAY_RANK = 1_500
RARE_RANK = 8_000
MAX_EASY_POINTS = 5
MAX_MEDIUM_POINTS = 8

# A tile here is a word with its particles or endings, so it is looked up by how it starts.
_SHORTEST_STEM = {"ja": 1, "zh": 1, "ko": 1, "tr": 4, "fi": 4, "hu": 4}
_JOINT = re.compile(r"['’ -]")


def commonest_words(language: str) -> list[str]:
    """Case-folded, commonest first; empty for a language that wordfreq does not know."""
    return list(islice(chain.from_iterable(word_bands(language)), RARE_RANK))


def everyday_rank(word: str, language: str) -> int:
    """The words that are not everyday ones share the last place."""
    return everyday_ranks(language).get(word.replace("İ", "i").casefold(), EVERYDAY_RANK)


@lru_cache(maxsize=8)
def everyday_ranks(language: str) -> dict[str, int]:
    return {word: rank for rank, word in enumerate(commonest_words(language)[:EVERYDAY_RANK])}


def word_bands(language: str) -> list[list[str]]:
    """A language's words by frequency: those of band n are 10 ** (-n / 100) of all that is said."""
    import wordfreq

    path = wordfreq.available_languages("small").get(language)
    if path is None:
        return []
    # Read directly, since wordfreq's own lookups keep every language in memory for good.
    return wordfreq.read_cBpack(path)


class Grader:
    """A point for each tile, one more if it is not an everyday word, two if it is rare."""

    def __init__(self, language: str, commonest: list[str]) -> None:
        self._language = language
        self._ranks = {word: rank for rank, word in enumerate(commonest)}
        self._points: dict[str, int] = {}

    def difficulty(self, tiles: Tiles) -> Difficulty:
        points = 0
        for tile in tiles:
            if tile not in self._points:
                self._points[tile] = 1 + self._rarity(tile)
            points += self._points[tile]
        if points <= MAX_EASY_POINTS:
            return "easy"
        return "medium" if points <= MAX_MEDIUM_POINTS else "hard"

    def _rarity(self, tile: str) -> int:
        is_named = tile[0].isupper() and (self._language != "de" or is_name(tile))
        if is_named or tile[0].isdigit() or not self._ranks:
            return 0
        word = tile.casefold()
        rank = min(self._rank(word), max(self._rank(part) for part in _JOINT.split(word) if part))
        return (rank >= EVERYDAY_RANK) + (rank >= RARE_RANK)

    def _rank(self, word: str) -> int:
        shortest = min(len(word), _SHORTEST_STEM.get(self._language, len(word)))
        for length in range(len(word), shortest - 1, -1):
            if word[:length] in self._ranks:
                return self._ranks[word[:length]]
        return RARE_RANK
