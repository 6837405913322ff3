"""Picks the extra tiles of a round: mistakes that a learner is likely to make."""

import gzip
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice, zip_longest
from zlib import crc32

from wordrace.language.capitals import has_table, is_lower_case_word, is_name
from wordrace.language.school_filter import suits_school
from wordrace.language.sentence import Tiles
from wordrace.language.tiles import tile_key
from wordrace.language.words import UNSPACED
from wordrace.package_paths import BUNDLED

FEWEST_DECOYS = 2
LONG_SENTENCE = 7  # tiles; from here on a sentence gets one more, if there is a likely one
LONGEST_ENDING = 2  # letters
FAMILY_SIZE = 4  # words kept for each stem, commonest first
MIN_STOCK = 60  # a deck with fewer words borrows from the language's commonest
MAX_STOCK = 600
LARGE_VOCABULARY = 5_000  # in a deck with more words, one used once may well be a misprint
# The very commonest words ("that", "so", "ja") can be slipped into too many sentences.
FILLER_WORDS = 60


class Decoys:
    """One language's wrong forms, and a stock of the deck's words for sentences with too few."""

    def __init__(self, language: str, tiles: Counter[str], commonest: list[str]) -> None:
        self._language = language
        self._shortest_stem = 2 if language in (*UNSPACED, "ko") else 4
        self._wrong_forms = _bundled_forms(language)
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
        if not self._wrong_forms:
            for key, word in spellings.items():
                for stem in self._stems(key):
                    if len(self._families[stem]) < FAMILY_SIZE:
                        self._families[stem].append(word)

    def pick(self, tiles: Tiles, known_answers: Sequence[Collection[str]], count: int = 0) -> Tiles:
        """Wrong forms of the tiles ("geht" for "gehen"), each of another tile while there are any.

        `known_answers` holds the tile keys of other right answers; none of them is picked.
        """
        seed = crc32(" ".join(tiles).encode(errors="replace"))
        taken = set(map(tile_key, tiles))

        def is_free(word: str) -> bool:
            key = tile_key(word)
            if key in taken or any(key in answer for answer in known_answers):
                return False
            taken.add(key)
            return True

        in_turn = zip_longest(*map(self._forms_of, _starting_at(seed, tiles)))
        likely = filter(is_free, filter(None, chain.from_iterable(in_turn)))
        picked = list(islice(likely, count or FEWEST_DECOYS + (len(tiles) >= LONG_SENTENCE)))
        others = filter(is_free, _starting_at(seed, self._stock))
        return (*picked, *islice(others, max((count or FEWEST_DECOYS) - len(picked), 0)))

    def _forms_of(self, tile: str) -> list[str]:
        if self._wrong_forms:
            return _split(self._wrong_forms.get(tile.replace("’", "'"), ""))
        stems = self._stems(tile_key(tile))
        return [word for stem in stems for word in self._families.get(stem, ())]

    def _stems(self, key: str) -> list[str]:
        shortest = max(len(key) - LONGEST_ENDING, self._shortest_stem)
        return [key[:length] for length in range(len(key), shortest - 1, -1)]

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


def in_a_chunk(decoy: str, tiles: Tiles, language: str) -> str:
    """The chunk that has a word which this is a wrong form of, with it in place of that word."""
    for words in (tile.split() for tile in tiles if " " in tile):
        for at, word in enumerate(words):
            if decoy in _split(_bundled_forms(language).get(word.replace("’", "'"), "")):
                return " ".join([*words[:at], decoy, *words[at + 1 :]])
    return decoy


@lru_cache(maxsize=8)
def _bundled_forms(language: str) -> dict[str, str]:
    """By word, its wrong forms with spaces between them. Empty for most languages."""
    path = BUNDLED / "decoys" / f"{language}.tsv.gz"
    if not (language.isalpha() and path.is_file()):
        return {}
    rows = gzip.decompress(path.read_bytes()).decode().splitlines()
    return dict(row.split("\t") for row in rows)


@lru_cache(maxsize=16384)
def _split(forms: str) -> list[str]:
    """Cached, so that a deck's sentences share one copy of each decoy."""
    return forms.split()


def _starting_at(seed: int, words: Sequence[str]) -> Iterator[str]:
    for step in range(len(words)):
        yield words[(seed + step) % len(words)]
