"""One puzzle, and each player's run at it. Times are seconds since the round opened."""

from typing import Any, Literal

from msgspec import Struct, field

from wordrace.game import scoring
from wordrace.game.mode import Attempt, Check, Item, Part, Puzzle
from wordrace.game.roster import Seat
from wordrace.protocol.events import Claim, Outcome


class Run(Struct, omit_defaults=True):
    attempt: Attempt
    check: Check = field(default_factory=Check)
    changed: bool = False  # since the last tick
    gave_up: bool = False
    over: bool = False
    struck_out: bool = False  # its player was removed, so it takes no place
    place: int | None = None
    points: int = 0
    best: int = 0  # the furthest the bar has been, and since when
    best_since: float = 0
    parts: list[Part] = []  # filled by the reveal
    appeal: Claim | None = None
    ruling: Literal["accepted", "declined"] | None = None


class Round(Struct):
    item: Item
    puzzle: Puzzle[Any]
    opened: float  # in the clock's played time
    seconds: float  # as the room set them; speed is measured against these, whatever is added
    added: float = 0
    runs: dict[str, Run] = {}
    solvers: list[str] = []  # the first first
    winner: str | None = None  # as announced, once; an appeal or a removal can change who leads

    def enter(self, seat: Seat, at: float) -> None:
        if seat.id not in self.runs:
            self.runs[seat.id] = Run(self.puzzle.begin(seat.board), best_since=at)

    def allowed_seconds(self, seat: Seat | None = None) -> float:
        return self.seconds + self.added + (seat.extra_seconds if seat else 0)

    @property
    def leader(self) -> str | None:
        return next((player for player in self.solvers if self.runs[player].place), None)

    def open_appeals(self) -> list[Claim]:
        waiting = (run for run in self.runs.values() if not (run.ruling or run.struck_out))
        return [run.appeal for run in waiting if run.appeal]

    def judge(self, at: float) -> bool:
        """Checks each board that changed, places those that are solved, and says if any did."""
        changed = {player: run for player, run in self.runs.items() if run.changed}
        for run in changed.values():
            run.changed = False
            run.check = self.puzzle.check(run.attempt)
            if run.check.progress > run.best:
                run.best, run.best_since = run.check.progress, at
        if solvers := [player for player in _by_time(changed) if player not in self.solvers]:
            self.solvers += solvers
            self._place()
        return bool(changed)

    def accept(self, claim: Claim) -> None:
        """Makes a claim right, and places everyone anew by when they had a right answer."""
        runs = self.runs.values()
        before = [self.puzzle.check(run.attempt) for run in runs]
        self.puzzle.accept(claim, [run.attempt for run in runs])
        for run, unaided in zip(runs, before, strict=True):
            # A board can settle after its time is up, and that must not count now.
            if (check := self.puzzle.check(run.attempt)) != unaided:
                run.check, run.parts = check, self.puzzle.parts(run.attempt)
        self.solvers = _by_time(self.runs)
        self._place()

    def strike_out(self, player: str, *, struck: bool) -> None:
        """Those behind a removed player move up, and back down if the player is let in again."""
        if run := self.runs.get(player):
            run.struck_out = struck
            self._place()

    def forget(self, player: str) -> None:
        self.runs.pop(player, None)
        self.solvers = [other for other in self.solvers if other != player]

    def conclude(self, run: Run) -> None:
        run.over = True
        run.points = scoring.points(run.check, run.place, self.seconds)

    def outcome(self, player: str) -> Outcome:
        run = self.runs[player]
        seconds = None if run.check.solved_at is None else round(run.check.solved_at, 2)
        return Outcome(player, run.place, seconds, run.check.progress, run.points)

    def _place(self) -> None:
        placed = (player for player in self.solvers if not self.runs[player].struck_out)
        places = {player: place for place, player in enumerate(placed, start=1)}
        for player, run in self.runs.items():
            run.place = places.get(player)
            if run.over:
                self.conclude(run)


def _by_time(runs: dict[str, Run]) -> list[str]:
    """The players who have solved it, by the time of the move that did."""
    solved_at = {
        player: run.check.solved_at
        for player, run in runs.items()
        if run.check.solved_at is not None
    }
    return sorted(solved_at, key=solved_at.__getitem__)
