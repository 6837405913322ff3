"""Results as they are handed over to be stored. A later record of the same thing replaces it."""

from msgspec import Struct

from wordrace.game.mode import Part
from wordrace.game.score_sheet import ScoreSheet
from wordrace.game.traces import Trace
from wordrace.protocol.events import Award, Outcome, Standing, TeamStanding
from wordrace.protocol.requests import Challenge


class RoundRecord(Struct):
    number: int
    mode: str
    answer: str
    asked: tuple[str, ...]
    results: list[tuple[Outcome, list[Part]]]  # without a part for what was not reached
    bots: list[Outcome] = []  # those in a team, which may have nobody else to score for it
    sheet: ScoreSheet | None = None
    granted: bool = False  # a ruling has counted in these results
    tags: dict[str, list[str]] = {}  # of what was asked
    item: bytes | None = None  # as it was dealt, hints and all; see `modes.snapshot.item`
    traces: dict[str, Trace] = {}  # by seat


class RulingRecord(Struct):
    mode: str
    language: str
    item: str
    form: str
    accepted: bool | None  # nothing if it was undone
    teachers: bool = True  # or it counts only in its room


class AppealRecord(Struct):
    mode: str
    language: str
    item: str
    form: str
    written: str
    round: int
    askers: int
    hosts_own: bool  # a host who competes had it too


class MatchRecord(Struct):
    id: str
    kind: str
    mode: str
    language: str
    finished: bool
    standings: list[Standing]  # without bots and removed players
    teams: list[TeamStanding]
    round: RoundRecord | None
    review: bool = False  # of what was missed in the match before
    bots: dict[str, int] = {}  # their teams, by seat
    appeals: list[AppealRecord] = []
    learners: dict[str, str] = {}  # by seat
    nicknames: bool = False
    exam: bool = False
    deck: str | None = None
    deck_name: str | None = None
    awards: list[Award] = []
    challenges: dict[str, Challenge] = {}  # by seat
