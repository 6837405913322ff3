"""A run of words that moves elsewhere in its clause. Two can move at once."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from wordrace.language.word_order.combining import unmoved
from wordrace.language.word_order.grammar import Move, Trust

MAX_SHIFTS = 10  # of one clause


class Shift(NamedTuple):
    run: range
    before: int  # the place of the word that it goes in front of
    rule: str
    trust: Trust = Trust.SAFE

    @property
    def moves(self) -> bool:
        return self.trust is not Trust.NEVER and not self.run.start <= self.before <= self.run.stop


def one_word(at: int) -> range:
    return range(at, at + 1)


def shifted(places: range, shifts: Sequence[Shift]) -> Iterator[Move]:
    """The clause as it is, after each shift, and after each two that do not meet."""
    moving = sorted((own for own in shifts if own.moves), key=lambda own: own.trust)[:MAX_SHIFTS]
    yield unmoved(places)
    for shift in moving:
        yield _applied(places, [shift])
    for one, other in combinations((own for own in moving if own.trust is Trust.SAFE), 2):
        is_polite = other.rule == "please" and other.before == places.stop
        if (
            (one.before != other.before or is_polite)
            and _avoids(one, other)
            and _avoids(other, one)
        ):
            yield _applied(places, [one, other])


def _avoids(one: Shift, other: Shift) -> bool:
    return one.run.start not in other.run and not other.run.start < one.before < other.run.stop


def _applied(places: range, shifts: Sequence[Shift]) -> Move:
    """Runs with one goal arrive in the order of their shifts."""
    goals = {at: (own.before, turn) for turn, own in enumerate(shifts) for at in own.run}
    order = tuple(sorted(places, key=lambda at: goals.get(at, (at, len(shifts)))))
    return Move(order, " + ".join(own.rule for own in shifts), max(own.trust for own in shifts))
