"""Joins a sentence's words into the tiles that its teacher marked."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

from msgspec import structs

from wordrace.language.sentence import Sentence, Tiles
from wordrace.language.tiles import arranged, gap_between, spell, tile_spans
from wordrace.protocol.checks import Span


def places_in(span: Span, words: Sequence[Span]) -> list[int]:
    """The places of the words that a chunk or a gap touches."""
    return [at for at, (start, end) in enumerate(words) if start < span[1] and span[0] < end]


def placed_words(sentence: Sentence) -> list[tuple[str, Span]]:
    """In a script without spaces, a chunk's edge also parts what the segmenter took for a word."""
    spans = tile_spans(sentence.text, sentence.tiles)
    is_spaced = gap_between(sentence.tiles, sentence.language)
    edges = [] if is_spaced else [edge for chunk in sentence.chunks for edge in chunk]
    placed = []
    for word, (start, end) in zip(sentence.tiles, spans, strict=False):
        inner = sorted({edge for edge in edges if start < edge < end and len(word) == end - start})
        for first, last in pairwise([start, *inner, end]):
            placed.append((sentence.text[first:last] if inner else word, (first, last)))
    return placed


def chunked_tiles(sentence: Sentence) -> Tiles:
    """For `Sentence.chunked`: empty if the chunks change nothing."""
    if not sentence.chunks:
        return ()

    def tile_of(placed: tuple[str, Span]) -> Span:
        return next((own for own in sentence.chunks if places_in(own, [placed[1]])), placed[1])

    gap = gap_between(sentence.tiles, sentence.language)
    groups = groupby(placed_words(sentence), tile_of)
    tiles = tuple(gap.join(word for word, _ in group) for _, group in groups)
    return () if tiles == sentence.tiles else tiles


def in_chunks(sentence: Sentence) -> Sentence:
    """With the tiles that are dealt. An order that would cut a chunk drops out."""
    if not (tiles := sentence.chunked):
        return sentence
    return structs.replace(
        sentence,
        tiles=tiles,
        chunked=(),
        orders=rearranged(tiles, sentence.orders, sentence.language),
        rejected=rearranged(tiles, sentence.rejected, sentence.language),
    )


def rearranged(tiles: Tiles, orders: Iterable[Tiles], language: str) -> tuple[Tiles, ...]:
    """Those of the orders that these tiles can spell, however their own words are grouped."""
    found = (arranged(tiles, spell(order, language), language) for order in orders)
    return tuple(filter(None, found))
