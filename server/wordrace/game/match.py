"""A series of rounds: what is still to come, and what each player has earned."""

from collections.abc import Container, Iterable, Sequence

from msgspec import Struct

from wordrace.game.awards import Result
from wordrace.game.case import Case
from wordrace.game.mode import Item, Part
from wordrace.game.roster import Seat
from wordrace.game.round import Round
from wordrace.game.score_sheet import Scored
from wordrace.protocol.events import Accuracy, Claim, Outcome, Standing
from wordrace.protocol.requests import Challenge, PhaseName
from wordrace.protocol.settings import MAX_ROUNDS

PRACTICE_STOCK = 5
MAX_SEEN = 1000  # of one match
MAX_EARLIER = 3000  # of those before it, in its room or its group
MISSERS_KEPT = 5  # for one item; enough to tell whether only removed players missed it


class Tally(Struct, omit_defaults=True):
    score: int = 0
    built: int = 0
    accuracy: dict[str, Accuracy] = {}

    def plus(self, outcome: Outcome, parts: Iterable[Part], times: int = 1) -> "Tally":
        accuracy = dict(self.accuracy)
        for part in parts:
            if part.topic:
                was = accuracy.get(part.topic, Accuracy())
                accuracy[part.topic] = Accuracy(was.right + times * part.right, was.asked + times)
        built = self.built + times * (outcome.place is not None)
        return Tally(self.score + times * outcome.points, built, accuracy)


class Match(Struct):
    id: str
    endless: bool = False
    review: bool = False
    upcoming: list[Item] = []
    wanted: int = 0  # items that the room's owner has yet to `stock`
    seen: list[str] = []  # answers played or skipped
    earlier: list[str] = []  # likewise in the room's matches before this, the oldest first
    previewed: bool = False
    previous: "Match | None" = None  # its podium comes back if no round of this one is scored
    finalists: list[str] = []  # makes it a final, which the others watch

    phase: PhaseName = "lobby"
    number: int = 0
    round: Round | None = None  # while it is played or revealed
    wait: float | None = None  # how long a countdown or reveal lasts, and from when
    waiting_since: float = 0

    banked: dict[str, Tally] = {}  # from the rounds before this one
    history: dict[int, dict[str, Result]] = {}  # of those rounds, by number, for awards
    missed: list[Item] = []
    missed_by: dict[str, list[str]] = {}  # seats, by sentence, noun or word
    due: dict[str, int] = {}  # in practice: the round in which each of `missed` comes back
    returned: dict[str, int] = {}  # and how often it has
    cases: list[Case] = []  # its appeals, the oldest first
    challenges: dict[str, Challenge] = {}  # by seat: the latest that a round was played with
    podium: list[Standing] = []  # kept, as seats and teams go on changing for the next match

    hints: dict[str, dict[str, str]] = {}  # a service's, by answer and language; empty if it failed
    stocked_for: list[str] = []  # hint languages that the choice of items has allowed for

    @property
    def rounds(self) -> int | None:
        if self.endless:
            return None
        dealt = self.number - (self.phase == "countdown")
        return dealt + len(self.upcoming) + self.wanted + len(self.due)

    @property
    def has_more(self) -> bool:
        return bool(self.upcoming or self.wanted)

    @property
    def is_show(self) -> bool:
        """A final that follows a room's match counts for nothing. An event's has its own room."""
        return bool(self.finalists) and self.previous is not None

    def only_watches(self, player: str) -> bool:
        return bool(player and self.finalists) and player not in self.finalists

    def known_answers(self) -> set[str]:
        return {*self.earlier, *self.seen, *(item.answer for item in self.upcoming)}

    def follow(self, previous: "Match") -> None:
        self.previous = previous
        self.earlier = [*previous.earlier, *previous.seen][-MAX_EARLIER:]

    def stock(self, items: Sequence[Item], asked_for: int) -> None:
        """A source that runs out goes back to earlier matches' items, or makes a match shorter."""
        self.upcoming += items
        if len(items) < asked_for and self.earlier:
            self.earlier = self.earlier[(len(self.earlier) + 1) // 2 :]
            asked_for = len(items)
        self.wanted = max(0, self.wanted - asked_for)
        if self.endless and not self.has_more and self.seen:
            # The latest sits this draw out, unless it is all there is.
            self.seen = self.seen[-1:] if len(self.seen) > 1 else []
            self.wanted = PRACTICE_STOCK

    def take_next(self) -> Item:
        item = self.upcoming.pop(0)
        self.note_seen(item)
        self.due.pop(item.answer, None)
        if self.endless and not self.has_more:
            self.wanted = PRACTICE_STOCK
        return item

    def note_seen(self, item: Item) -> None:
        self.seen = [*self.seen[-MAX_SEEN:], item.answer]

    def has_scored(self, player: str) -> bool:
        """Whether the player was in a round that reached its reveal."""
        if self.phase == "reveal" and self.round and self.round.dealt_in(player):
            return True
        return player in self.banked

    def tally(self, player: str) -> Tally:
        banked = self.banked.get(player) or Tally()
        if self.phase == "reveal" and self.round and player in self.round.runs:
            return banked.plus(self.round.outcome(player), self.round.runs[player].parts)
        return banked

    def score(self, player: str) -> int:
        """As in the tally, at a fraction of its cost."""
        run = self.round.runs.get(player) if self.phase == "reveal" and self.round else None
        banked = self.banked.get(player)
        return (banked.score if banked else 0) + (run.points if run else 0)

    def forget(self, player: str) -> None:
        self.banked.pop(player, None)
        for case in self.cases:
            case.askers.pop(player, None)
        for results in self.history.values():
            results.pop(player, None)
        if self.round:
            self.round.forget(player)

    def put_round_away(self, people: Iterable[Seat]) -> None:
        """Banks a revealed round and notes what these players missed; drops one still in play."""
        if (round_ := self.round) is None:
            return
        if self.phase == "reveal":
            players = filter(round_.dealt_in, round_.runs)
            self.banked.update({player: self.tally(player) for player in players})
            self._note_misses(round_, [seat.id for seat in people if seat.id in round_.runs])
            if not self.endless:
                self.history[self.number] = round_.results()
        self.hints.pop(round_.item.answer, None)
        self.round = None

    def case(self, claim: Claim) -> Case | None:
        return next((case for case in self.cases if case.claim == claim), None)

    def amend(self, number: int, before: Scored, after: Scored, people: Container[str]) -> None:
        """A ruling has changed a round that is banked."""
        for player in before.keys() & self.banked.keys():
            self.banked[player] = self.banked[player].plus(*before[player], -1).plus(*after[player])
        results = self.history.get(number, {})
        for player in results.keys() & after.keys():
            outcome, parts = after[player]
            results[player] = Result.of(outcome.points, outcome.seconds, parts)
        missers: dict[str, list[str]] = {}
        for player, (_, parts) in after.items():
            for part in parts if player in people else ():
                missers.setdefault(part.item, []).extend([player] * part.missed)
        for asked in missers.keys() & self.missed_by.keys():
            others = [player for player in self.missed_by[asked] if player not in after]
            self.missed_by[asked] = [*others, *missers[asked]][:MISSERS_KEPT]
            if not self.missed_by[asked]:
                self.due.pop(asked, None)

    def still_missed(self, removed: Container[str]) -> dict[str, Item]:
        """Each sentence, noun or word that a review is for, with the item that asks it."""
        return {
            asked: item
            for item in self.missed
            for asked in item.asked
            if not all(player in removed for player in self.missed_by.get(asked, [""]))
        }

    def _note_misses(self, round_: Round, players: list[str]) -> None:
        missed = {claim.item for claim in round_.granted}  # in case the ruling is undone
        for asked in missed:
            self.missed_by.setdefault(asked, [])
        for player in players:
            for part in round_.runs[player].parts:
                if part.missed:
                    missed.add(part.item)
                    missers = self.missed_by.setdefault(part.item, [])
                    if player not in missers and len(missers) < MISSERS_KEPT:
                        missers.append(player)
        if not missed:
            return
        others = [other for other in self.missed if other.answer != round_.item.answer]
        self.missed = [*others, round_.item.for_review(missed)][-MAX_ROUNDS:]
        kept = {asked for item in self.missed for asked in item.asked}
        self.missed_by = {asked: by for asked, by in self.missed_by.items() if asked in kept}
        self.returned = {asked: times for asked, times in self.returned.items() if asked in kept}
