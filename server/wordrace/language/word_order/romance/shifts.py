"""Turns moves of phrases, alone and in pairs, into orders of tiles."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, pairwise
from typing import NamedTuple, Protocol

from wordrace.language.word_order.grammar import Line, Move, Order, Trust
from wordrace.language.word_order.romance.phrases import Parse

MAX_PAIRED = 10  # safe shifts that are tried with one another


class Span(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


class Stretch(NamedTuple):
    start: int
    end: int


class Hop(NamedTuple):
    start: int
    end: int
    gap: float  # the words land before the one that stood here

    def carries(self, other: "Hop") -> bool:
        """Whether the other stays within this one, and so travels with it."""
        inside = self.start <= other.start and other.end <= self.end and self[:2] != other[:2]
        return inside and self.start <= other.gap <= self.end

    def avoids(self, other: "Hop") -> bool:
        apart = other.end <= self.start or self.end <= other.start
        splits = self.start < other.gap < self.end or other.start < self.gap < other.end
        return apart and not splits


class Shift(NamedTuple):
    hops: tuple[Hop, ...]
    rule: str
    trust: Trust


def shift(part: Span, gap: int, rule: str, trust: Trust = Trust.SAFE) -> Shift:
    return Shift((Hop(part.start, part.end, gap),), rule, trust)


def exchange(left: Span, right: Span, rule: str, trust: Trust = Trust.SAFE) -> Shift:
    """Each takes the other's very place, inside whatever else lands beside them."""
    hops = (
        Hop(left.start, left.end, right.end - 0.25),
        Hop(right.start, right.end, left.start + 0.25),
    )
    return Shift(hops, rule, trust)


def rearrangement(places: Sequence[Span], parts: Sequence[Span], rule: str) -> Shift:
    """Each part takes the place of the same number."""
    taken = zip(parts, places, strict=True)
    hops = tuple(Hop(part.start, part.end, place.start + 0.25) for part, place in taken)
    return Shift(hops, rule, Trust.SAFE)


def moves(shifts: Sequence[Shift], parse: Parse, line: Line) -> Iterator[Move]:
    safe = []
    for one in shifts:
        if one.trust is not Trust.NEVER and (order := _order(one.hops, parse, line)):
            yield Move(order, one.rule, one.trust)
            if one.trust is Trust.SAFE:
                safe.append(one)
    for one, other in combinations(safe[:MAX_PAIRED], 2):
        if _compatible(one, other) and (order := _order(one.hops + other.hops, parse, line)):
            yield Move(order, f"{one.rule} + {other.rule}", _trust_together(one, other))


def _compatible(one: Shift, other: Shift) -> bool:
    def holds(outer: Shift, inner: Shift) -> bool:
        return any(all(map(hop.carries, inner.hops)) for hop in outer.hops)

    apart = all(a.avoids(b) for a in one.hops for b in other.hops)
    return apart or holds(one, other) or holds(other, one)


def _trust_together(one: Shift, other: Shift) -> Trust:
    """Phrases that crowd into one gap read badly."""
    crowded = any(a.gap == b.gap for a in one.hops for b in other.hops)
    return Trust.POSSIBLE if crowded else Trust.SAFE


def _order(hops: Sequence[Hop], parse: Parse, line: Line) -> Order | None:
    """None if nothing moves, a tile would be torn, or a word would have to be spelt otherwise."""
    keys: list[tuple[float, ...]] = [(at,) for at in range(len(parse.words))]
    for hop in sorted(hops, key=lambda hop: hop.end - hop.start):
        for at in range(hop.start, hop.end):
            keys[at] = (hop.gap - 0.5, *keys[at])
    places = sorted(range(len(keys)), key=keys.__getitem__)
    if any(
        parse.words[a].tiles[-1] == parse.words[a + 1].tiles[0] and b != a + 1
        for a, b in pairwise([*places, -1])
        if a + 1 < len(places)
    ):
        return None
    order = tuple(tile for tile, _ in groupby(t for at in places for t in parse.words[at].tiles))
    joints = [(a, b) for a, b in pairwise(order) if b != a + 1]
    if not joints or any(parse.lexicon.clash(line.words[a], line.words[b]) for a, b in joints):
        return None
    return order
