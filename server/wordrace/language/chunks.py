"""Joins a sentence's words into the tiles that its teacher marked."""

from collections.abc import Sequence

from wordrace.language.sentence import Sentence
from wordrace.language.tiles import tile_spans
from wordrace.protocol.checks import Span


def places_in(span: Span, words: Sequence[Span]) -> list[int]:
    """The places of the words that a chunk or a gap touches."""
    return [at for at, (start, end) in enumerate(words) if start < span[1] and span[0] < end]


def joins_of(sentence: Sentence) -> tuple[int, ...]:
    if not sentence.chunks:
        return ()
    words = tile_spans(sentence.text, sentence.tiles)
    return tuple(sorted({at for chunk in sentence.chunks for at in places_in(chunk, words)[1:]}))
