"""Works out a sentence's other right orders, and its marks. See `docs/developers/word-order.md`.

Nothing here is stored, so better rules reach every deck. The first call for a language reads its
tables from disk: call it in a thread.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from msgspec import structs

from wordrace.language.chunks import in_chunks, rearranged
from wordrace.language.sentence import End, Sentence, Tiles
from wordrace.language.tiles import keys_of
from wordrace.language.word_order import english, french, german, marks, spanish
from wordrace.language.word_order.grammar import Finding, Grammar, Move, Trust
from wordrace.language.word_order.lines import lines_of

MAX_DERIVED = 24  # orders that rules add to one sentence
MAX_DOUBTFUL = 3
MAX_FINDINGS = 200  # read from a grammar, for one sentence
MAX_WORDS = 20  # a longer text gets marks alone

GRAMMARS: dict[str, Grammar] = {
    "de": german.rearrange,
    "en": english.rearrange,
    "es": spanish.rearrange,
    "fr": french.rearrange,
}


class OtherOrders(NamedTuple):
    """None of these orders is the sentence's own, listed with it, or rejected."""

    safe: tuple[Tiles, ...]
    doubtful: tuple[Tiles, ...]  # the likeliest first
    ends: tuple[End, ...]


def completed(sentence: Sentence) -> Sentence:
    """A copy as it is played: in its chunks, with every order that wins, and its marks."""
    safe, _, ends = other_orders(sentence)
    sentence = in_chunks(sentence)
    rejected = set(map(keys_of, sentence.rejected))
    listed = [order for order in sentence.orders if keys_of(order) not in rejected]
    return structs.replace(sentence, orders=(*listed, *safe), ends=ends)


def other_orders(sentence: Sentence) -> OtherOrders:
    """A confirmed sentence keeps its safe orders, and has no doubts and no marks.

    The rules read single words. The orders that come back are of the tiles that are dealt.
    """
    words, sentence = sentence, in_chunks(sentence)
    own, winning = keys_of(sentence.tiles), _winning(sentence)
    settled = winning | set(map(keys_of, sentence.rejected))
    found = list(findings(words))
    unsure = {end for end in found if not isinstance(end, Move)}
    moves = sorted((move for move in found if isinstance(move, Move)), key=lambda move: move.trust)
    room = min(MAX_DERIVED, marks.arrangements(own) - len(winning) - 1)  # one order must lose

    safe: list[Tiles] = []
    doubtful: list[Tiles] = []
    doubts: list[Tiles] = []
    for move in moves:
        tiles = tuple(words.tiles[at] for at in move.order)
        if words.chunked:
            tiles = next(iter(rearranged(words.chunked, [tiles], words.language)), words.chunked)
        keys = keys_of(tiles)
        if keys in settled or move.trust is Trust.NEVER:
            continue
        settled.add(keys)
        if move.trust is Trust.SAFE and len(safe) < room:
            safe.append(tiles)
            winning.add(keys)
            continue
        doubts.append(keys)
        if move.trust is not Trust.POSSIBLE or "+" not in move.rule:  # else too far-fetched
            doubtful.append(tiles)
    if sentence.confirmed or not own:
        return OtherOrders(tuple(safe), (), ())
    ends = marks.bearable(marks.ruling_out(own, doubts, unsure), own, winning)
    return OtherOrders(tuple(safe), tuple(doubtful[:MAX_DOUBTFUL]), ends)


def most_marks(sentence: Sentence) -> tuple[End, ...]:
    """For a host who always wants marks: all that leave a `completed` sentence worth solving."""
    return marks.bearable(marks.BOTH, keys_of(sentence.tiles), _winning(sentence))


def findings(sentence: Sentence) -> Iterator[Finding]:
    """All that the language's rules say of the sentence, each move with the name of its rule."""
    grammar = GRAMMARS.get(sentence.language)
    count = len(sentence.tiles)
    if grammar is None or count > MAX_WORDS:
        yield from marks.without_rules(sentence.language)
        return
    lines = list(lines_of(sentence))
    if len(lines) > 1:
        yield "first"  # whole sentences can often change places
    start = 0
    for line in lines:
        end = start + len(line.tiles)
        for found in islice(grammar(line), MAX_FINDINGS):
            if isinstance(found, Move):
                moved = (start + at for at in found.order)
                yield found._replace(order=(*range(start), *moved, *range(end, count)))
            elif start == 0 if found == "first" else end == count:
                yield found
        start = end


def _winning(sentence: Sentence) -> set[Tiles]:
    listed = set(map(keys_of, sentence.orders)) - set(map(keys_of, sentence.rejected))
    return listed | {keys_of(sentence.tiles)}
