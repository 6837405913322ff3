"""Results as they are handed over to be stored. A later record of the same thing replaces it."""

from msgspec import Struct

from wordrace.game.mode import Part
from wordrace.protocol.events import Outcome, Standing, TeamStanding


class RoundRecord(Struct):
    number: int
    mode: str
    answer: str
    asked: tuple[str, ...]
    results: list[tuple[Outcome, list[Part]]]  # without a part for what was not reached


class RulingRecord(Struct):
    mode: str
    language: str
    item: str
    form: str
    accepted: bool | None  # nothing if it was undone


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
