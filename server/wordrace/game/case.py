"""An appeal. Everyone in a match who asks about the same order or form shares one."""

from msgspec import Struct

from wordrace.protocol.events import Claim


class Case(Struct, omit_defaults=True):
    """Its ruling is in the room's `Verdicts`, where it outlives the match."""

    claim: Claim
    written: str
    mode: str
    language: str
    round: int  # the latest in which it was asked
    askers: dict[str, int] = {}  # the round in which each asked, by seat
    # Only where friends vote
    parties: list[str] = []  # all who had it
    votes: dict[str, bool] = {}
    closes_at: float | None = None  # in the clock's played time; nothing while its round is played
