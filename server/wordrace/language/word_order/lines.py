"""Reads a text's punctuation back onto its tiles, and cuts it into single sentences."""

import re
from collections.abc import Iterator

from wordrace.language.sentence import Sentence
from wordrace.language.usage_notes import without_notes
from wordrace.language.word_order.grammar import Line

_STOP = re.compile(r"[.?!]")
_PAUSE = re.compile(r"[,;:–—…]| - ")
_QUOTE = re.compile(r'["“”„«»‹›()]')


def lines_of(sentence: Sentence) -> Iterator[Line]:
    gaps = _gaps(sentence)
    start = 0
    for end in range(1, len(gaps)):
        stop = _STOP.search(gaps[end])
        if stop or end == len(sentence.tiles):
            tiles = sentence.tiles[start:end]
            inner = gaps[start + 1 : end]
            yield Line(
                tiles,
                tuple(tile.lower().replace("’", "'") for tile in tiles),
                frozenset(at for at, gap in enumerate(inner, 1) if _PAUSE.search(gap)),
                any(map(_QUOTE.search, inner)),
                "?" if "?" in gaps[end] else stop[0] if stop else "",
                sentence.translations,
            )
            start = end


def _gaps(sentence: Sentence) -> list[str]:
    """What is written before each tile, and after the last."""
    text = without_notes(sentence.text).lower()
    gaps = []
    end = 0
    for tile in map(str.lower, sentence.tiles):
        start = text.find(tile, end)
        gaps.append(text[end:start] if start >= 0 else "")
        if start >= 0:
            end = start + len(tile)
    return [*gaps, text[end:]]
