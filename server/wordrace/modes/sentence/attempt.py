"""One player's board. It is in every snapshot, so all of it is bounded."""

from collections import Counter

from msgspec import Struct

from wordrace.modes.sentence.answers import Order
from wordrace.modes.sentence.board import Spot
from wordrace.protocol.requests import BoardShape
from wordrace.protocol.sentence import Step

MAX_STEPS = 64
MAX_WRONG_ORDERS = 8
STALE_HOLD_SECONDS = 3


class WrongOrder(Struct, array_like=True):
    order: Order
    since: float


class SentenceAttempt(Struct, tag="sentence", omit_defaults=True):
    shape: BoardShape
    spots: list[Spot]  # by tile id
    held: dict[int, float] = {}  # tile id to the time of its latest frame; a player has two thumbs
    dropped_at: float = 0.0
    graded: int | None = None  # the bar since the last drop; carrying a tile does not move it
    steps: list[Step] = []  # for the replay
    wrong: list[WrongOrder] = []  # the latest last
    accepted_at: float | None = None  # since when it had an order that the teacher then accepted

    def drop(self, tile: int, spot: Spot, at: float) -> None:
        self.spots[tile] = spot
        self.held.pop(tile, None)
        self.graded = None
        self.dropped_at = max(self.dropped_at, at)
        self.steps.append(Step(round(at, 1), tile, round(spot[0]), round(spot[1])))
        if len(self.steps) > MAX_STEPS:
            self._forget_detours()

    def let_go(self, silent_since: float) -> None:
        """Drops each held tile that has had no frame after this time, where it is."""
        for tile, at in list(self.held.items()):
            if at <= silent_since:
                self.drop(tile, self.spots[tile], at)

    def remember(self, order: Order) -> None:
        since = next((had.since for had in self.wrong if had.order == order), self.dropped_at)
        others = [had for had in self.wrong if had.order != order]
        self.wrong = [*others, WrongOrder(order, since)][-MAX_WRONG_ORDERS:]

    def _forget_detours(self) -> None:
        """Thins the older half, but keeps each tile's last step: a replay ends on this board."""
        remaining = Counter(step.tile for step in self.steps)
        kept = []
        for index, step in enumerate(self.steps):
            remaining[step.tile] -= 1
            if index >= MAX_STEPS // 2 or not remaining[step.tile]:
                kept.append(step)
        self.steps = kept
