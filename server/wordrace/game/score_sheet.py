"""A finished round as it stands with no ruling at all, from which it can be scored under any.

A room and the store both score with this, which is why podium, report and league agree. Sheets are
stored with their rounds, so a new field needs a default.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from copy import deepcopy

from msgspec import Struct, structs

from wordrace.game import scoring
from wordrace.game.mode import Check, Part, Try
from wordrace.game.round import Round
from wordrace.protocol.events import Claim, Outcome

Scored = dict[str, tuple[Outcome, list[Part]]]  # by seat


class Form(Struct, array_like=True, gc=False):
    """An order or form that someone had, and that a ruling could make right."""

    part: int
    text: str
    written: str
    wrong: bool  # known to be, without any ruling


class Entry(Struct, omit_defaults=True):
    check: Check
    parts: list[Part] = []
    tries: list[Try] = []
    paid_at: list[float] = []  # for help
    struck_out: bool = False
    kept_place: int | None = None  # of a player who was removed


class ScoreSheet(Struct):
    mode: str
    language: str
    asked: tuple[str, ...]
    seconds: float | None  # nothing if untimed
    miss_credit: float | None  # see `Appealable`
    forms: list[Form]
    entries: dict[str, Entry]  # by seat, bots too, since they take places
    by_accuracy: bool = False
    place_bonus: bool = True

    def claim(self, had: Form | Try) -> Claim:
        return Claim(self.asked[had.part], had.text)

    def written(self, claim: Claim) -> str:
        return next(form.written for form in self.forms if self.claim(form) == claim)

    def claims(self, player: str) -> list[Claim]:
        """The latest first."""
        tries = self.entries[player].tries if player in self.entries else []
        return [self.claim(had) for had in reversed(tries) if had.claimable]

    def forget(self, player: str) -> None:
        """With the forms that nobody else had."""
        if self.entries.pop(player, None):
            tried = {self.claim(had) for own in self.entries.values() for had in own.tries}
            self.forms = [form for form in self.forms if self.claim(form) in tried]

    def scored(self, accepts: Callable[[Claim], bool]) -> Scored:
        accepted = {(form.part, form.text) for form in self.forms if accepts(self.claim(form))}
        graded = {player: self._graded(own, accepted) for player, own in self.entries.items()}
        places = self._places({player: check for player, (check, _) in graded.items()})
        scored = {}
        for player, (check, parts) in graded.items():
            place = places.get(player)
            points = self._points(player, check, place)
            seconds = None if check.solved_at is None else round(check.solved_at, 2)
            scored[player] = Outcome(player, place, seconds, check.progress, points), parts
        return scored

    def _points(self, player: str, check: Check, place: int | None = None) -> int:
        paid_helps = scoring.charged(check, self.entries[player].paid_at)
        if self.by_accuracy:
            return scoring.points_for_accuracy(check, paid_helps)
        return scoring.points(check, place, self.seconds, paid_helps, place_bonus=self.place_bonus)

    def _graded(self, entry: Entry, accepted: set[tuple[int, str]]) -> tuple[Check, list[Part]]:
        tries = [
            structs.replace(had, right=True)
            if had.claimable and (had.part, had.text) in accepted
            else had
            for had in entry.tries
        ]
        if tries == entry.tries:
            return entry.check, entry.parts
        if self.miss_credit is None:
            return _by_earliest_right(entry, tries)
        return _by_first_replies(entry, tries, len(self.asked), self.miss_credit)

    def _places(self, checks: dict[str, Check]) -> dict[str, int]:
        runs = {player: (check, self.entries[player].paid_at) for player, check in checks.items()}
        solvers = scoring.in_order_of_place(runs)
        if self.by_accuracy:
            solved = {player: self._points(player, checks[player]) for player in solvers}
            struck_out = {player for player in solvers if self.entries[player].struck_out}
            return scoring.places_by_points(solved, struck_out)
        places, filled = {}, 0
        for player in solvers:
            entry = self.entries[player]
            places[player] = entry.kept_place or filled + 1
            filled += not entry.struck_out
        return places


def of(round_: Round) -> ScoreSheet | None:
    """Nothing if no ruling could change the round."""
    if round_.appealable is None:
        return None
    unruled = deepcopy(round_) if round_.granted else round_
    for claim in list(unruled.granted):
        unruled.rule(claim, right=False)
    puzzle, item = unruled.appealable, unruled.item
    assert puzzle
    entries = {
        player: Entry(
            run.check,
            run.parts,
            [] if run.excused else puzzle.tries(run.attempt),
            run.paid_at,
            run.struck_out,
            round_.runs[player].place if run.struck_out else None,
        )
        for player, run in unruled.runs.items()
        if unruled.dealt_in(player)
    }
    forms = []
    for part, text in _claimable(entries.values()):
        claim = Claim(item.asked[part], text)
        forms.append(Form(part, text, puzzle.written(claim), puzzle.is_mistake(claim)))
    if not forms:
        return None
    seconds = None if round_.untimed else round_.seconds
    return ScoreSheet(
        item.mode,
        item.language,
        item.asked,
        seconds,
        puzzle.miss_credit,
        forms,
        entries,
        round_.by_accuracy,
        round_.place_bonus,
    )


def _claimable(entries: Iterable[Entry]) -> Iterable[tuple[int, str]]:
    tries = (had for entry in entries for had in entry.tries)
    return dict.fromkeys((had.part, had.text) for had in tries if had.claimable)


def _by_earliest_right(entry: Entry, tries: list[Try]) -> tuple[Check, list[Part]]:
    """One board, which is solved as of the first right order that it had."""
    times = [entry.check.solved_at, *(had.at for had in tries if had.right)]
    at = min(time for time in times if time is not None)
    given = next((had.text for had in reversed(tries) if not had.right), "")
    parts = [structs.replace(part, right=True, given=given, at=at) for part in entry.parts]
    return Check(100, solved_at=at), parts


def _by_first_replies(
    entry: Entry, tries: list[Try], asked: int, miss_credit: float
) -> tuple[Check, list[Part]]:
    """A run of questions, each of which came back until it was answered rightly."""
    mastered_at: dict[int, float] = {}
    misses: Counter[int] = Counter()
    for had in tries:
        if had.right:
            mastered_at.setdefault(had.part, had.at)
        elif had.part not in mastered_at:
            misses[had.part] += 1
    check = Check(
        progress=100 * len(mastered_at) // asked,
        solved_at=max(mastered_at.values()) if len(mastered_at) == asked else None,
        merit=sum(miss_credit ** misses[part] for part in mastered_at) / len(mastered_at),
    )
    reached = sorted({had.part for had in tries})
    parts = [
        part if misses[number] else structs.replace(part, right=True, given="")
        for number, part in zip(reached, entry.parts, strict=False)
    ]
    return check, parts
