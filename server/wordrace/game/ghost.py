"""A rival who is not there. It has no seat, so no score, report or wait can include it."""

from msgspec import Struct

from wordrace.game.traces import Lap, even
from wordrace.protocol.events import GhostKind


class GhostSource(Struct, omit_defaults=True):
    """All that a snapshot holds of a ghost, so that deleting a run leaves no copy of it."""

    kind: GhostKind
    match: str = ""
    seat: str = ""
    rounds: list[int] = []  # of that match, for each of this one; the same unless given
    named: bool = False
    seconds: list[int] = []  # a pace-setter's, for each round

    def paced_laps(self) -> dict[int, Lap]:
        return {number: Lap(even(own, 100), own) for number, own in enumerate(self.seconds, 1)}


class Ghost(Struct):
    id: str
    kind: GhostKind
    laps: dict[int, Lap]  # by round
    name: str = ""
    character: str | None = None
    bar: int = 0  # at the last tick

    def lap(self, number: int) -> Lap:
        return self.laps.get(number) or Lap()


def outcome(own: float | None, rival: float | None, *, by_accuracy: bool) -> int:
    """Of one round, from the times in which it was solved: 1 for a win, -1 for a loss, or 0."""
    if own is None or rival is None or by_accuracy:
        return (own is not None) - (rival is not None)
    return (own < rival) - (own > rival)
