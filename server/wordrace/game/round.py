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
    place: int | None = None
    points: int = 0
    best: int = 0  # the furthest the bar has been, and since when
    best_since: float = 0
    parts: list[Part] = []  # filled at the reveal
    appeal: Claim | None = None
    ruling: Literal["accepted", "declined"] | None = None


class Round(Struct):
    item: Item
    puzzle: Puzzle[Any]
    opened: float  # in the clock's played time
    seconds: float
    runs: dict[str, Run] = {}
    winner: str | None = None
    finishers: int = 0

    def enter(self, seat: Seat, at: float) -> None:
        if seat.id not in self.runs:
            self.runs[seat.id] = Run(self.puzzle.begin(seat.board), best_since=at)

    def allowed_seconds(self, seat: Seat) -> float:
        return self.seconds + seat.extra_seconds

    def judge(self, at: float) -> bool:
        """Checks each board that changed, places those that are solved, and says if any did."""
        changed = {player: run for player, run in self.runs.items() if run.changed}
        for run in changed.values():
            run.changed = False
            run.check = self.puzzle.check(run.attempt)
            if run.check.progress > run.best:
                run.best, run.best_since = run.check.progress, at
        self._place(changed)
        return bool(changed)

    def judge_again(self) -> None:
        """After more answers became right: everyone is placed anew, by when they had one."""
        self.finishers = 0
        for run in self.runs.values():
            run.check, run.place = self.puzzle.check(run.attempt), None
        self._place(self.runs)

    def _place(self, runs: dict[str, Run]) -> None:
        solved_at = {
            player: run.check.solved_at
            for player, run in runs.items()
            if run.check.solved_at is not None and run.place is None
        }
        for player in sorted(solved_at, key=solved_at.__getitem__):
            self.finishers += 1
            runs[player].place = self.finishers
            if self.finishers == 1:
                self.winner = player

    def conclude(self, seat: Seat) -> None:
        run = self.runs[seat.id]
        run.over = True
        run.points = scoring.points(run.check, run.place, self.allowed_seconds(seat))

    def outcome(self, player: str) -> Outcome:
        run = self.runs[player]
        seconds = None if run.check.solved_at is None else round(run.check.solved_at, 2)
        return Outcome(player, run.place, seconds, run.check.progress, run.points)
