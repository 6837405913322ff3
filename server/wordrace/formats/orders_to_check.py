"""A sentence's other orders, laid out for a teacher to skim and tick."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from wordrace.language.chunks import in_chunks, placed_words, rearranged
from wordrace.language.commas import order_as_text
from wordrace.language.own_decoys import Fault, faults
from wordrace.language.sentence import End, Sentence, Tiles
from wordrace.language.tiles import keys_of, written_tiles
from wordrace.language.word_order import other_orders
from wordrace.language.word_order.marks import arrangements
from wordrace.modes.sentence.marks import face_of
from wordrace.protocol.checks import Span

Kind = Literal["listed", "derived", "doubtful", "rejected"]


class Option(Struct):
    kind: Kind  # the first two win
    tiles: Tiles  # as they are dealt; single words if it is `cut`
    pieces: list[str]  # of it as a sentence: words that stay and words that moved, in turn
    cut: bool = False  # it parts a chunk, so it cannot be built


class ToCheck(Struct):
    options: list[Option]
    marks: dict[End, str]  # how the marked tiles read, for as long as it is not confirmed
    confirmed: bool
    note: str
    solvable: bool  # unless every order wins
    tiles: Tiles  # as they are dealt
    words: list[tuple[str, Span]]  # each with its place in the text
    chunks: tuple[Span, ...]
    gaps: tuple[Span, ...]
    decoys: Tiles  # the teacher's
    decoy_faults: dict[str, Fault]

    @property
    def winning(self) -> tuple[Tiles, ...]:
        right = (own for own in self.options if own.kind in ("listed", "derived"))
        return tuple(own.tiles for own in right if not own.cut)


def to_check(sentence: Sentence) -> ToCheck:
    """A confirmed sentence keeps its doubts and marks here, since confirming can be undone."""
    safe, doubtful, ends = other_orders(replace(sentence, confirmed=False))
    by_kind: dict[Kind, tuple[Tiles, ...]] = {
        "listed": sentence.orders,
        "derived": safe,
        "doubtful": doubtful,
        "rejected": sentence.rejected,
    }
    options = [_option(sentence, kind, own) for kind, orders in by_kind.items() for own in orders]
    dealt = in_chunks(sentence)
    return ToCheck(
        options,
        {end: face_of(dealt.tiles[0 if end == "first" else -1], end, dealt) for end in ends},
        sentence.confirmed,
        sentence.note,
        solvable=1 + len(dealt.orders) + len(safe) < arrangements(keys_of(dealt.tiles)),
        tiles=dealt.tiles,
        words=placed_words(sentence),
        chunks=sentence.chunks,
        gaps=sentence.gaps,
        decoys=sentence.own_decoys,
        decoy_faults=faults(sentence),
    )


def _option(sentence: Sentence, kind: Kind, order: Tiles) -> Option:
    if not sentence.chunked:
        return Option(kind, order, _pieces(sentence, order))
    in_words, as_dealt = (
        rearranged(tiles, [order], sentence.language)
        for tiles in (sentence.tiles, sentence.chunked)
    )
    pieces = _pieces(sentence, in_words[0] if in_words else order)
    return Option(kind, as_dealt[0] if as_dealt else order, pieces, cut=not as_dealt)


def _pieces(sentence: Sentence, order: Tiles) -> list[str]:
    text = order_as_text(sentence, order)
    staying = _staying(keys_of(sentence.tiles), keys_of(order))
    cuts, end = [0], 0
    for place, word in enumerate(written_tiles(text, order)):
        if (start := text.find(word, end)) < 0:
            return [text]
        is_in_moved = len(cuts) % 2 == 0
        if (place in staying) == is_in_moved:
            cuts.append(end if is_in_moved else start)
        end = start + len(word)
    return [text[start:end] for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True)]


def _staying(own: Tiles, order: Tiles) -> tuple[int, ...]:
    """The most places of `order` whose words keep their sequence; of equals, the least shifted.

    A phrase that now opens the sentence never stays, however long: it is what a reader looks for.
    """
    opening = _opening_length(own, order)
    above: list[tuple[int, int, tuple[int, ...]]] = [(0, 0, ())] * (len(order) + 1)
    for was, word in enumerate(own):
        row = above[:1]
        for place, other in enumerate(order):
            best = max(row[place], above[place + 1])
            if word == other and place >= opening:
                count, shift, places = above[place]
                best = max(best, (count + 1, shift - abs(was - place), (*places, place)))
            row.append(best)
        above = row
    return above[-1][2]


def _opening_length(own: Tiles, order: Tiles) -> int:
    if own[:1] == order[:1]:
        return 0
    lengths = range(1, len(own))
    runs = (n for n in lengths for at in lengths if own[at : at + n] == order[:n])
    return max(runs, default=0)
