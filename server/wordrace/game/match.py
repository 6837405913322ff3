"""A series of rounds: what is still to come, and what each player has earned."""

from collections.abc import Iterable

from msgspec import Struct

from wordrace.game.mode import Item
from wordrace.game.roster import Seat
from wordrace.game.round import Round, Run
from wordrace.protocol.events import Accuracy, PhaseName, Standing
from wordrace.protocol.settings import MAX_ROUNDS

PRACTICE_STOCK = 5
MAX_SEEN = 1000  # only practice gets this far


class Tally(Struct, omit_defaults=True):
    score: int = 0
    built: int = 0
    accuracy: dict[str, Accuracy] = {}

    def plus(self, run: Run) -> "Tally":
        accuracy = dict(self.accuracy)
        for part in run.parts:
            if part.topic:
                before = accuracy.get(part.topic, Accuracy())
                accuracy[part.topic] = Accuracy(before.right + part.right, before.asked + 1)
        return Tally(self.score + run.points, self.built + (run.place is not None), accuracy)


class Match(Struct):
    id: str
    endless: bool = False
    review: bool = False
    upcoming: list[Item] = []
    wanted: int = 0  # items that the room's owner has yet to `stock`
    seen: list[str] = []  # answers played or skipped

    phase: PhaseName = "lobby"
    number: int = 0
    round: Round | None = None  # while it is played or revealed
    wait: float | None = None  # how long a countdown or reveal lasts, and from when
    waiting_since: float = 0

    banked: dict[str, Tally] = {}  # from the rounds before this one
    missed: list[Item] = []  # what a review would play
    podium: list[Standing] = []  # kept, as seats and teams go on changing for the next match

    hints: dict[str, dict[str, str]] = {}  # a service's, by answer and language; empty if it failed
    stocked_for: list[str] = []  # hint languages that the choice of items has allowed for

    @property
    def rounds(self) -> int | None:
        if self.endless:
            return None
        dealt = self.number - (self.phase == "countdown")
        return dealt + len(self.upcoming) + self.wanted

    @property
    def has_more(self) -> bool:
        return bool(self.upcoming or self.wanted)

    def known_answers(self) -> set[str]:
        return {*self.seen, *(item.answer for item in self.upcoming)}

    def stock(self, items: Iterable[Item], asked_for: int) -> None:
        """A source that runs out makes a match shorter, and starts practice on its next lap."""
        self.upcoming += items
        self.wanted = max(0, self.wanted - asked_for)
        if self.endless and not self.has_more and self.seen:
            # The latest sits this draw out, unless it is all there is.
            self.seen = self.seen[-1:] if len(self.seen) > 1 else []
            self.wanted = PRACTICE_STOCK

    def take_next(self) -> Item:
        item = self.upcoming.pop(0)
        self.note_seen(item)
        if self.endless and not self.has_more:
            self.wanted = PRACTICE_STOCK
        return item

    def note_seen(self, item: Item) -> None:
        self.seen = [*self.seen[-MAX_SEEN:], item.answer]

    def has_scored(self, player: str) -> bool:
        """Whether the player was in a round that reached its reveal."""
        if self.phase == "reveal" and self.round and player in self.round.runs:
            return True
        return player in self.banked

    def tally(self, player: str) -> Tally:
        banked = self.banked.get(player) or Tally()
        if self.phase == "reveal" and self.round and player in self.round.runs:
            return banked.plus(self.round.runs[player])
        return banked

    def score(self, player: str) -> int:
        """As in the tally, at a fraction of its cost."""
        run = self.round.runs.get(player) if self.phase == "reveal" and self.round else None
        banked = self.banked.get(player)
        return (banked.score if banked else 0) + (run.points if run else 0)

    def forget(self, player: str) -> None:
        self.banked.pop(player, None)
        if self.round:
            self.round.forget(player)

    def put_round_away(self, people: Iterable[Seat]) -> None:
        """Banks a revealed round and notes what these players missed; drops one still in play."""
        if self.round is None:
            return
        runs, item, puzzle = self.round.runs, self.round.item, self.round.puzzle
        if self.phase == "reveal":
            self.banked.update({player: self.tally(player) for player in runs})
            tried = [runs[seat.id] for seat in people if _took_part(seat, runs.get(seat.id))]
            if missed := {part.item for run in tried for part in run.parts if not part.right}:
                others = [other for other in self.missed if other.answer != item.answer]
                self.missed = [*others, item.for_review(puzzle, missed)][-MAX_ROUNDS:]
        self.hints.pop(item.answer, None)
        self.round = None


def _took_part(seat: Seat, run: Run | None) -> bool:
    """One dead phone must not put every item into the review."""
    return run is not None and (seat.online or run.check.activity > 0)
