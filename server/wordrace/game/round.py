"""One puzzle, and each player's run at it. Times are seconds since the round opened."""

from typing import Any, cast

from msgspec import Struct, field

from wordrace.game import scoring, traces
from wordrace.game.awards import Result
from wordrace.game.mode import (
    Adaptable,
    Appealable,
    Attempt,
    Audible,
    Check,
    Item,
    Part,
    Puzzle,
    Sealable,
    Translated,
)
from wordrace.game.roster import Seat
from wordrace.protocol.events import Claim, Excuse, Outcome
from wordrace.protocol.requests import Challenge
from wordrace.protocol.settings import MAX_SECONDS

LEAST_SECONDS = 5  # a latecomer with less, or less than half of a short round, waits for the next


class Run(Struct, omit_defaults=True):
    attempt: Attempt
    check: Check = field(default_factory=Check)
    changed: bool = False  # since the last tick
    held_until: float = 0  # while its player gives a head start, and has yet to see the board
    listens: bool = False  # and has no translation
    gave_up: bool = False
    over: bool = False
    struck_out: bool = False  # its player was removed, so it stands in nobody's way
    excused: Excuse | None = None
    place: int | None = None
    points: int = 0
    paid_at: list[float] = []  # for help, once a tile
    best: int = 0  # the furthest the bar has been, and since when
    best_since: float = 0
    parts: list[Part] = []  # filled by the reveal
    moved_at: float | None = None  # until the board has come to rest
    unknown: Claim | None = None  # what it then spelled, without winning
    challenge: Challenge | None = None  # its seat's, when it began
    tried_decoy: bool = False  # in a whole order, which nobody can appeal
    trace: traces.Trace = []

    @property
    def paid_helps(self) -> int:
        return scoring.charged(self.check, self.paid_at)


class Reading(Struct):
    """The latest turn at speaking, which one of the host's screens takes."""

    turn: int = 0
    line: int = 0
    slow: bool = False
    speaker: str = ""


class Round(Struct):
    item: Item
    puzzle: Puzzle[Any]
    opened: float  # in the clock's played time
    seconds: float  # as the room set them; speed is measured against these, whatever is added
    untimed: bool = False
    place_bonus: bool = True
    added: float = 0
    timed_out: bool = False  # the common clock has run out, and only extra time goes on
    overtime: float = 0  # added since then
    deserted_at: float | None = None  # when the last player went, in the clock's elapsed time
    runs: dict[str, Run] = {}
    solvers: list[str] = []  # the first first
    winner: str | None = None  # as announced, once; an appeal or a removal can change who leads
    finalists: list[str] = []  # if there are any, nobody else is dealt in
    shown: list[str] = []  # whose boards the host has put on the stage, at the reveal
    shown_by_name: bool = False
    granted: list[Claim] = []  # right only by a ruling
    by_accuracy: bool = False
    reading: Reading | None = None  # only in a round that is heard
    heard_together: bool = False  # from one of the host's screens
    traced: bool = False  # its runs may be raced as ghosts

    def enter(self, seat: Seat, at: float) -> None:
        if seat.id in self.runs:
            return
        if self.finalists and seat.id not in self.finalists:
            self.runs[seat.id] = Run(self.puzzle.begin(seat.board), over=True, excused="watching")
            return
        late = self.allowed_seconds(seat) - at < min(LEAST_SECONDS, self.seconds / 2)
        attempt = self.puzzle.begin(seat.board)
        self.runs[seat.id] = Run(
            attempt, best_since=at, over=late, excused="late" if late else None
        )
        self.runs[seat.id].challenge = seat.challenge
        if seat.challenge and isinstance(self.puzzle, Adaptable):
            self.puzzle.adapt(attempt, seat.challenge)
        if at < seat.handicap and not late:
            self.runs[seat.id].held_until = seat.handicap
        self.tune(seat)

    @property
    def lines(self) -> list[str]:
        """What is spoken, if the round is heard."""
        return self.puzzle.lines() if isinstance(self.puzzle, Audible) else []

    def tune(self, seat: Seat) -> bool:
        """Has the player listen or read, as their seat says. False if they already do."""
        run = self.runs[seat.id]
        # With support, a pupil still hears what the class does.
        reads = seat.reads or (self.heard_together and run.challenge == "support")
        listens = self.reading is not None and not reads
        if listens == run.listens or run.excused == "watching":
            return False
        run.listens = listens
        cast(Audible, self.puzzle).set_listening(run.attempt, listens=listens)
        return True

    def translate(self, seat: Seat) -> bool:
        """Words the player's questions in their hint language, and says if the mode does that."""
        if translates := hasattr(self.puzzle, "translate"):
            cast(Translated, self.puzzle).translate(self.runs[seat.id].attempt, seat.hint)
        return translates

    def allowed_seconds(self, seat: Seat | None = None) -> float:
        if self.untimed:  # it does end, or a forgotten tab would keep its room for ever
            return MAX_SECONDS + self.added
        extra = seat.extra_seconds if seat else 0
        return self.seconds + self.added + (extra and extra + self.overtime)

    def set_untimed(self, untimed: bool, at: float) -> None:
        """The time allowed starts afresh."""
        self.untimed, self.added = untimed, at

    def dealt_in(self, player: str) -> bool:
        return player in self.runs and self.runs[player].excused not in ("late", "watching")

    @property
    def leader(self) -> str | None:
        return next((player for player in self.solvers if not self.runs[player].struck_out), None)

    @property
    def leader_has_won(self) -> bool:
        """In a race at once, unless they paid for help and someone still races without.

        By accuracy, only when everyone is done and nobody has as many points.
        """
        if (leader := self.leader) is None:
            return False
        own = self.runs[leader]
        rivals = (run for run in self.runs.values() if run is not own and not run.struck_out)
        if self.by_accuracy:
            return own.over and all(run.over and run.points < own.points for run in rivals)
        return not own.paid_helps or all(run.over or run.paid_at for run in rivals)

    @property
    def sealed(self) -> bool:
        return isinstance(self.puzzle, Sealable) and self.puzzle.sealed

    def unseal(self) -> None:
        if isinstance(self.puzzle, Sealable) and self.puzzle.sealed:
            self.puzzle.sealed = False
            for run in self.runs.values():
                run.check = self.puzzle.check(run.attempt)
            self.solvers = _by_place(self.runs)
            self._place()

    @property
    def appealable(self) -> Appealable | None:
        """Not by `isinstance`, which takes long enough with a protocol to show in a tick."""
        return cast(Appealable, self.puzzle) if hasattr(self.puzzle, "claims") else None

    def judge(self, at: float) -> bool:
        """Checks each board that changed, places those that are solved, and says if any did."""
        moved, solved = False, {}
        for player, run in self.runs.items():
            if not run.changed:
                continue
            moved, run.changed, run.moved_at = True, False, at
            before, run.check = run.check.progress, self.puzzle.check(run.attempt)
            if run.check.progress > run.best:
                run.best, run.best_since = run.check.progress, at
            if self.traced and run.check.progress != before:
                traces.extend(run.trace, at, run.check.progress)
            if run.check.solved_at is not None:
                solved[player] = run
        if solved and (solvers := [own for own in _by_place(solved) if own not in self.solvers]):
            self.solvers += solvers
            self.solvers.sort(key=lambda player: self.runs[player].paid_helps > 0)
            self._place()
        return moved

    def rule(self, claim: Claim, *, right: bool) -> None:
        """Makes a claim right, or wrong again, and places everyone by when they were right."""
        runs, puzzle = self.runs.values(), self.appealable
        if puzzle is None or right == (claim in self.granted):
            return
        before = [self.puzzle.check(run.attempt) for run in runs]
        attempts = [run.attempt for run in runs]
        if not right:
            puzzle.retract(claim, attempts)
            self.granted.remove(claim)
        elif puzzle.accept(claim, attempts):
            self.granted.append(claim)
        for run, unaided in zip(runs, before, strict=True):
            # A board can settle after its time is up, and that must not count now.
            if (check := self.puzzle.check(run.attempt)) != unaided:
                run.check, run.unknown = check, puzzle.unknown(run.attempt)
                run.parts = self.puzzle.parts(run.attempt) if run.over else []
        self.solvers = _by_place(self.runs)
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
        seconds = None if self.untimed else self.seconds
        if self.by_accuracy:
            run.points = scoring.points_for_accuracy(run.check, run.paid_helps)
        else:
            run.points = scoring.points(
                run.check, run.place, seconds, run.paid_helps, place_bonus=self.place_bonus
            )

    def outcome(self, player: str) -> Outcome:
        run = self.runs[player]
        seconds = None if run.check.solved_at is None else round(run.check.solved_at, 2)
        return Outcome(player, run.place, seconds, run.check.progress, run.points, run.excused)

    def results(self) -> dict[str, Result]:
        return {
            player: Result.of(run.points, self.outcome(player).seconds, run.parts)
            for player, run in self.runs.items()
            if not run.excused
        }

    def _place(self) -> None:
        places = self._places_by_points() if self.by_accuracy else self._places_by_time()
        if self.by_accuracy:
            self.solvers.sort(key=places.__getitem__)
        for player, run in self.runs.items():
            run.place = places.get(player)
            if run.over:
                self.conclude(run)

    def _places_by_time(self) -> dict[str, int]:
        """A removed player keeps their place without filling it, in case they are let in again."""
        places, filled = {}, 0
        for player in self.solvers:
            run = self.runs[player]
            places[player] = (run.struck_out and run.place) or filled + 1
            filled += not run.struck_out
        return places

    def _places_by_points(self) -> dict[str, int]:
        runs = {player: self.runs[player] for player in self.solvers}
        return scoring.places_by_points(
            {
                own: scoring.points_for_accuracy(run.check, run.paid_helps)
                for own, run in runs.items()
            },
            struck_out={player for player, run in runs.items() if run.struck_out},
        )


def _by_place(runs: dict[str, Run]) -> list[str]:
    return scoring.in_order_of_place({own: (run.check, run.paid_at) for own, run in runs.items()})
