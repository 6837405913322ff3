"""Picks the extra tiles of a hard round."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from zlib import crc32

from wordrace.language.capitals import has_table, is_lower_case_word, is_name
from wordrace.language.school import suits_school
from wordrace.language.sentence import Tiles
from wordrace.language.tiles import tile_key
from wordrace.language.words import UNSPACED

LONG_SENTENCE = 7  # tiles; from here on a sentence gets three decoys instead of two
MAX_LOOKALIKES = 2
FAMILY_SIZE = 4  # lookalikes kept for each stem, commonest first
MIN_STOCK = 60  # a deck with fewer words borrows from the language's commonest
MAX_STOCK = 600
LARGE_VOCABULARY = 5_000  # in a deck with more words, one used once may well be a misprint
# The very commonest words ("that", "so", "ja") can be slipped into too many sentences.
FILLER_WORDS = 60


class Decoys:
    """A stock of one language's words, drawn from the deck so that they suit its level."""

    def __init__(self, language: str, tiles: Counter[str], commonest: list[str]) -> None:
        self._language = language
        self._stem_length = 2 if language in (*UNSPACED, "ko") else 4
        fillers = set(commonest[:FILLER_WORDS])
        spellings: dict[str, str] = {}
        fewest_uses = 2 if len(tiles) > LARGE_VOCABULARY else 1
        for tile in sorted(tiles, key=lambda tile: (-tiles[tile], tile)):
            if tiles[tile] < fewest_uses:
                break
            if tile_key(tile) not in fillers and self._is_plain_word(tile):
                spellings.setdefault(tile_key(tile), tile)
        for word in commonest[FILLER_WORDS:]:
            if len(spellings) >= MIN_STOCK:
                break
            if self._can_borrow(word):
                spellings.setdefault(word, word)
        self._stock = list(spellings.values())[:MAX_STOCK]
        self._families: dict[str, list[str]] = defaultdict(list)
        for key, word in spellings.items():
            if (stem := self._stem(key)) and len(self._families[stem]) < FAMILY_SIZE:
                self._families[stem].append(word)

    def pick(self, tiles: Tiles, known_answers: Sequence[set[str]]) -> Tiles:
        """Lookalikes of the tiles ("gehe" for "gehen") first, then other words of the stock.

        `known_answers` holds the tile keys of other right answers; none of them is picked.
        """
        seed = crc32(" ".join(tiles).encode(errors="replace"))
        keys = [tile_key(tile) for tile in tiles]
        taken = set(keys)
        picked: list[str] = []

        def take_one(words: Iterable[str]) -> bool:
            for word in words:
                key = tile_key(word)
                if key not in taken and not any(key in answer for answer in known_answers):
                    taken.add(key)
                    picked.append(word)
                    return True
            return False

        for key in _starting_at(seed, keys):
            family = self._families.get(self._stem(key))
            if family and take_one(family) and len(picked) == MAX_LOOKALIKES:
                break
        wanted = 3 if len(tiles) >= LONG_SENTENCE else 2
        while len(picked) < wanted and take_one(_starting_at(seed, self._stock)):
            seed //= 7
        return tuple(picked)

    def _stem(self, key: str) -> str:
        return key[: self._stem_length] if len(key) >= self._stem_length else ""

    def _is_plain_word(self, word: str) -> bool:
        if word[0].isupper() and (self._language != "de" or is_name(word)):
            return False
        if not word[0].isalpha() or " " in word or "." in word:
            return False
        return suits_school(word, self._language)

    def _can_borrow(self, word: str) -> bool:
        # Frequency lists are case-folded: they hide names and nouns, and spell ß as ss.
        if has_table(self._language) and not is_lower_case_word(word, self._language):
            return False
        return len(word) > 1 and "ss" not in word and self._is_plain_word(word)


def _starting_at(seed: int, words: Sequence[str]) -> Iterator[str]:
    for step in range(len(words)):
        yield words[(seed + step) % len(words)]
