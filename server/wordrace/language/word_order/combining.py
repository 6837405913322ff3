"""Builds a sentence's moves out of the moves of its parts."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, product

from wordrace.language.word_order.grammar import Move, Order, Trust

MAX_COMBINATIONS = 120


def unmoved(places: Iterable[int]) -> Move:
    return Move(tuple(places), "")


def joined(moves: Sequence[Move], rule: str = "", trust: Trust = Trust.SAFE) -> Move:
    """One after the other, and no more trusted than the least of them."""
    rules = dict.fromkeys(filter(None, (rule, *(move.rule for move in moves))))
    order = tuple(chain.from_iterable(move.order for move in moves))
    return Move(order, " + ".join(rules), max(trust, *(move.trust for move in moves)))


def in_sequence(
    parts: Sequence[Sequence[Move]], rule: str = "", trust: Trust = Trust.SAFE
) -> Iterator[Move]:
    """Every choice of one move for each part."""
    trusted_first = [sorted(moves, key=lambda move: move.trust) for moves in parts]
    for choice in islice(product(*trusted_first), MAX_COMBINATIONS):
        yield joined(choice, rule, trust)


def exchanged(order: Order, one: range, other: range) -> Order | None:
    """With two runs of words in each other's place, if `order` has left both whole."""
    first, second = sorted((one, other), key=lambda run: order.index(run[0]))
    a, b = order.index(first[0]), order.index(second[0])
    if order[a : a + len(first)] != tuple(first) or order[b : b + len(second)] != tuple(second):
        return None
    return (*order[:a], *second, *order[a + len(first) : b], *first, *order[b + len(second) :])


def with_exchange(
    moves: Sequence[Move], one: range, other: range, rule: str, trust: Trust = Trust.SAFE
) -> list[Move]:
    """The moves, and each of them again with two runs of words exchanged."""
    again = (
        joined([move._replace(order=order)], rule, trust)
        for move in moves[:MAX_COMBINATIONS]
        if (order := exchanged(move.order, one, other))
    )
    return [*moves, *again]


def simplest_first(moves: Iterable[Move]) -> list[Move]:
    return sorted(moves, key=lambda move: (move.trust, move.rule.count("+")))
