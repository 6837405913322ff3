"""Keeps one busy player from having a room write a flood to every follower.

The browser client sends five frames a second and each drop, which all pass at once. Past that,
frames wait for the tick and are joined up. Only past `MAX_POINTS` is a part of the path lost.
"""

from dataclasses import dataclass, field

from msgspec import structs

from wordrace.protocol.events import Hand
from wordrace.protocol.requests import MAX_PATH_POINTS

# For one player, from one tick to the next
AT_ONCE = 10  # frames
MAX_WAITING = 30  # frames, once joined up
MAX_POINTS = 2048


@dataclass(slots=True)
class _Spent:
    frames: int = 0
    points: int = 0
    waiting: list[Hand] = field(default_factory=list)


class HandLimit:
    def __init__(self) -> None:
        self._spent: dict[str, _Spent] = {}

    def passes(self, hand: Hand) -> bool:
        """If not, it is kept for the tick, as far as there is room."""
        spent = self._spent.setdefault(hand.id, _Spent())
        spent.frames += 1
        spent.points += len(hand.path)
        if spent.points > MAX_POINTS:
            return False  # the next `boards` puts the tiles where they are
        if spent.frames <= AT_ONCE:
            return True
        if spent.waiting and _continues(spent.waiting[-1], hand):
            spent.waiting[-1] = structs.replace(hand, path=spent.waiting[-1].path + hand.path)
        elif len(spent.waiting) < MAX_WAITING:
            spent.waiting.append(hand)
        return False

    def tick(self) -> list[Hand]:
        """Those that waited."""
        spent, self._spent = self._spent, {}
        return [hand for own in spent.values() for hand in own.waiting]


def _continues(earlier: Hand, later: Hand) -> bool:
    same_hold = earlier.held and (earlier.round, earlier.tile) == (later.round, later.tile)
    return same_hold and len(earlier.path) + len(later.path) <= MAX_PATH_POINTS
