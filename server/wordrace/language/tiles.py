"""Turns a sentence into tiles, and tiles back into text. Languages are normal codes ("de")."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import count, pairwise

from wordrace.language.capitals import Capitals
from wordrace.language.codes import language_name
from wordrace.language.invisible import without_invisible, without_stray_marks
from wordrace.language.polite_pronouns import POLITE_FORMS, is_polite
from wordrace.language.sentence import Tiles
from wordrace.language.spaced import spaced_words
from wordrace.language.unspaced import SPLITS_CHINESE, has_unspaced_script, segmented_words
from wordrace.language.usage_notes import without_notes
from wordrace.language.words import UNSPACED, Word, trim
from wordrace.protocol.checks import Span

MAX_ARRANGING = 500  # steps; only tiles that keep spelling each other need more than one each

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
    return not _UNSPLITTABLE.fullmatch(language) and (language != "zh" or SPLITS_CHINESE)


def split(text: str, language: str) -> Tiles:
    """The tiles as played, for a sentence on its own. Raises Unsplittable."""
    return _on_its_own(words_of(text, language), language)


def plain_tiles(text: str, language: str) -> Tiles:
    """Like `split`, but a host's spaces mark the tiles in any language, Japanese and Thai too."""
    if len((bare := _bare(text)).split()) > 1:
        return _on_its_own(spaced_words(bare, language), language)
    return split(text, language)


def words_of(text: str, language: str) -> list[Word]:
    if not can_split(language):
        raise Unsplittable(language)
    text = _bare(text)
    if language in UNSPACED and has_unspaced_script(text):
        return segmented_words(text, language)
    return spaced_words(text, language)


def as_played(
    words: Sequence[Word], capitals: Capitals, translations: Mapping[str, Sequence[str]]
) -> Tiles:
    tiles = [word for word, _ in words]
    for at, (word, opens) in enumerate(words):
        if opens and word in POLITE_FORMS and capitals.language == "de":
            following = words[at + 1][0] if at + 1 < len(words) else ""
            # A translation's first pronoun says nothing of a later sentence's.
            if not is_polite(word, following, {} if at else translations):
                tiles[at] = word.lower()
        elif opens:
            tiles[at] = capitals.as_played(word)
    return tuple(tiles)


@lru_cache(maxsize=32768)
def tile_key(tile: str) -> str:
    """Two tiles with one key are the same word, whatever their case and the marks around them."""
    word = trim(unicodedata.normalize("NFC", without_invisible(tile)))[1] or tile
    key = " ".join(word.replace("İ", "i").casefold().split()).replace("’", "'").replace(". ", ".")
    if key.startswith("ı"):  # the capital of Turkish ı is I, which folds to i
        key = "i" + key[1:]
    return unicodedata.normalize("NFC", key)


def keys_of(order: Iterable[str]) -> Tiles:
    return tuple(map(tile_key, order))


def same_words(a: Iterable[str], b: Iterable[str]) -> bool:
    """Whether two lists of tiles hold the same words, in ANY order."""
    return sorted(map(tile_key, a)) == sorted(map(tile_key, b))


def written_tiles(text: str, tiles: Tiles) -> Tiles:
    """The same tiles with the text's capitals and punctuation; unchanged if not from this text."""
    # A stored deck may have tiles that were cut from the whole text, with its notes and marks.
    return _written(_bare(text), tiles) or _written(text, tiles) or tiles


def tile_spans(text: str, tiles: Tiles) -> list[Span]:
    """Where each tile stands in the text, less its punctuation. Empty if not from this text."""
    # A note before the sentence may have the same words.
    start = max(text.find(_bare(text)), 0)
    return _found(text, tiles, start)


def spell(tiles: Sequence[str], language: str) -> str:
    """An order of tiles as one line of text."""
    return gap_between(tiles, language).join(tiles)


def arranged(tiles: Tiles, line: str, language: str, *, some: bool = False) -> Tiles | None:
    """The inverse of `spell`: the order of these tiles that gives the line, in any case.

    With `some`, tiles may be left over.
    """
    gap, tried = gap_between(tiles, language), count()

    @cache
    def order_of(spare: Tiles, rest: str) -> Tiles | None:
        if not (spare and rest):
            return None if rest or (spare and not some) else ()
        if next(tried) > MAX_ARRANGING:
            return None
        for at, tile in enumerate(spare):
            if rest.startswith(start := tile.casefold() + gap):
                others = order_of(spare[:at] + spare[at + 1 :], rest.removeprefix(start))
                if others is not None:
                    return (tile, *others)
        return None

    return order_of(tuple(sorted(tiles, key=str.casefold)), line.casefold() + gap)


def gap_between(tiles: Sequence[str], language: str) -> str:
    return "" if language in UNSPACED and any(map(has_unspaced_script, tiles)) else " "


def _bare(text: str) -> str:
    return without_notes(unicodedata.normalize("NFC", without_stray_marks(text)))


def _found(text: str, tiles: Tiles, end: int = 0) -> list[Span]:
    spans = []
    for tile in tiles:
        # Each group is atomic, or a run of marks in a tile would be matched in every possible way.
        first, *rest = map(re.escape, tile.replace(" ", "") or " ")
        letters = first + "".join(rf"(?>\W*?{letter})" for letter in rest)
        found = re.compile(letters, re.IGNORECASE).search(text, end)
        if not found:
            return []
        spans.append(found.span())
        end = found.end()
    return spans


def _written(text: str, tiles: Tiles) -> Tiles:
    text = text.strip()
    if not (spans := _found(text, tiles)):
        return ()
    starts = [0]
    for (_, end), (start, _) in pairwise(spans):
        gap = text[end:start]
        leading = _LEADING_SPACED.search(gap) or _LEADING_UNSPACED.search(gap)
        starts.append(end + leading.start() if leading else end)
    return tuple(text[start:end].strip() for start, end in pairwise([*starts, len(text)]))


def _on_its_own(words: list[Word], language: str) -> Tiles:
    capitals = Capitals(language)
    capitals.learn(words)
    return as_played(words, capitals, {})
