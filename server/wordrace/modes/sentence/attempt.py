"""One player's board. It is in every snapshot, so all of it is bounded."""

from msgspec import Struct

from wordrace.modes.sentence import replay_log
from wordrace.modes.sentence.answer_key import Order
from wordrace.modes.sentence.board import Spot
from wordrace.protocol.requests import BoardShape, Challenge

MAX_WRONG_ORDERS = 8  # and as many again that are under appeal
STALE_HOLD_SECONDS = 3


class WrongOrder(Struct, array_like=True):
    order: Order
    since: float
    appealed: bool = False


class SentenceAttempt(Struct, tag="sentence", omit_defaults=True):
    shape: BoardShape
    spots: list[Spot]  # by tile id
    held: dict[int, float] = {}  # tile id to the time of its latest frame; a player has two thumbs
    lifted_from: dict[int, Spot] = {}  # where each held tile lay, which is what the bar goes by
    dropped_at: float = 0.0
    moves: int = 0  # drops that the player made
    graded: int | None = None  # the bar since the last drop; carrying a tile does not move it
    unmoved: int | None = None  # tiles that lie as dealt, counted once after each drop
    trail: bytearray = bytearray()
    wrong: list[WrongOrder] = []  # the latest last
    lies_whole: bool = False  # as the last of those
    accepted_at: float | None = None  # since when it had an order that the teacher then accepted
    helped: dict[
        int, int | None
    ] = {}  # tiles that help has shown, the latest last, and their places
    challenge: Challenge | None = None  # if the tiles are those of an `OwnDeal`

    @property
    def dropped_spots(self) -> list[Spot]:
        if not self.lifted_from:
            return self.spots
        spots = self.spots.copy()
        for tile, spot in self.lifted_from.items():
            spots[tile] = spot
        return spots

    def hold(self, tile: int, spot: Spot, at: float) -> None:
        if tile not in self.held:
            self.lifted_from[tile] = self.spots[tile]
        self.spots[tile] = spot
        self.held[tile] = at

    def drop(self, tile: int, spot: Spot, at: float) -> None:
        self.spots[tile] = spot
        self.lifted_from.pop(tile, None)
        self.held.pop(tile, None)
        self.graded = self.unmoved = None
        if at > self.dropped_at:
            self.dropped_at = at
        replay_log.extend(self.trail, tile, spot, at)

    def let_go(self, silent_since: float) -> None:
        """Drops each held tile that has had no frame after this time, where it is."""
        for tile, at in list(self.held.items()):
            if at <= silent_since:
                self.drop(tile, self.spots[tile], at)

    def remember(self, order: Order) -> None:
        again = next((had for had in self.wrong if had.order == order), None)
        others = [had for had in self.wrong if had is not again]
        appealed = [had for had in others if had.appealed][:MAX_WRONG_ORDERS]
        kept = [had for had in others if had in appealed or had in others[1 - MAX_WRONG_ORDERS :]]
        self.wrong = [*kept, again or WrongOrder(order, self.dropped_at)]
        self.lies_whole = True
