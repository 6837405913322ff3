"""Turns a sentence into tiles, and tiles back into text. Languages are normal codes ("de")."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from wordrace.language.capitals import Capitals
from wordrace.language.codes import language_name
from wordrace.language.sentence import Tiles
from wordrace.language.words import UNSPACED, Word, segmented_words, spaced_words, trim

# Written without spaces between words, and we have no segmenter for them.
_UNSPLITTABLE = re.compile(r"th|lo|km|my|bo|dz|ii|shn|mnw|nod|ryu|yue|wuu|lzh|gan|hak|hsn|cjy")
# Of the punctuation between two words, the part that belongs to the second.
_LEADING_SPACED = re.compile(r"(?<=\s)(?:«\s)?\S*$")
_LEADING_UNSPACED = re.compile(r"[「『（(《“¿¡]*$")


class Unsplittable(ValueError):
    """The language has no spaces between its words, and no segmenter."""

    def __init__(self, language: str) -> None:
        super().__init__(language)
        self.language = language

    def __str__(self) -> str:
        name = language_name(self.language)
        return f"{name} cannot be split into word tiles, but it can be a hint language."


def can_split(language: str) -> bool:
    return not _UNSPLITTABLE.fullmatch(language)


def split(text: str, language: str) -> Tiles:
    """The tiles as played, for a sentence on its own. Raises Unsplittable."""
    return _on_its_own(words_of(text, language), language)


def plain_tiles(text: str, language: str) -> Tiles:
    """Like `split`, but a host's spaces mark the tiles in any language, Japanese and Thai too."""
    if len(text.split()) > 1:
        return _on_its_own(spaced_words(text, language), language)
    return split(text, language)


def words_of(text: str, language: str) -> list[Word]:
    if not can_split(language):
        raise Unsplittable(language)
    if language in UNSPACED:
        return segmented_words(text, language)
    return spaced_words(text, language)


def as_played(words: Iterable[Word], capitals: Capitals) -> Tiles:
    return tuple([capitals.as_played(word) if opens else word for word, opens in words])


@lru_cache(maxsize=32768)
def tile_key(tile: str) -> str:
    """Two tiles with one key are the same word, whatever their case and outer punctuation."""
    word = trim(unicodedata.normalize("NFC", tile))[1] or tile
    key = word.replace("İ", "i").casefold().replace("’", "'")
    if key.startswith("ı"):  # the capital of Turkish ı is I, which folds to i
        key = "i" + key[1:]
    return unicodedata.normalize("NFC", key)


def same_words(a: Iterable[str], b: Iterable[str]) -> bool:
    """Whether two lists of tiles hold the same words, in ANY order."""
    return sorted(map(tile_key, a)) == sorted(map(tile_key, b))


def written_tiles(text: str, tiles: Tiles) -> Tiles:
    """The same tiles with the text's capitals and punctuation; unchanged if not from this text."""
    text = unicodedata.normalize("NFC", text).strip()
    starts: list[int] = []
    end = 0
    for tile in tiles:
        letters = r"\W*?".join(map(re.escape, tile.replace(" ", "")))
        found = re.compile(letters, re.IGNORECASE).search(text, end)
        if not found:
            return tiles
        gap = text[end : found.start()]
        leading = _LEADING_SPACED.search(gap) or _LEADING_UNSPACED.search(gap)
        starts.append(end + leading.start() if starts and leading else end)
        end = found.end()
    ends = [*starts[1:], len(text)]
    return tuple(text[start:end].strip() for start, end in zip(starts, ends, strict=False))


def spell(tiles: Sequence[str], language: str) -> str:
    """An order of tiles as one line of text."""
    return ("" if language in UNSPACED else " ").join(tiles)


def _on_its_own(words: list[Word], language: str) -> Tiles:
    capitals = Capitals(language)
    capitals.learn(words)
    return as_played(words, capitals)
