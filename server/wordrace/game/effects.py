"""What a room wants done. Its owner stores first, if asked to, and only then sends."""

from dataclasses import dataclass, field
from enum import Flag, auto

from msgspec import Struct

from wordrace.game.records import MatchRecord, RulingRecord
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Boards, Event, Hand, Tick
from wordrace.protocol.requests import Challenge


class To(Flag):
    PLAYERS = auto()
    CONSOLES = auto()  # hosts who do not play
    SPECTATORS = auto()
    ASKER = auto()  # the socket whose frame is being handled
    FOLLOWERS = auto()  # of the player whose `Hand` it is
    EVERYONE = PLAYERS | CONSOLES | SPECTATORS


class Send(Struct):
    to: To | str | list[str]  # or seats, by id
    event: Event


class SendBars(Struct):
    """A big room's tick for the players: the leaders, and for each of the others their own bar."""

    tick: Tick
    own: dict[str, int]


class Dismiss(Struct):
    """Closes a seat's socket, with a reason unless the player asked to leave."""

    seat: str
    reason: Refused | None


@dataclass(slots=True)
class Effects:
    commit: bool = False  # nothing here may be sent until the room is stored
    sends: list[Send | SendBars | Dismiss] = field(default_factory=list)
    records: list[MatchRecord] = field(default_factory=list)
    rulings: list[RulingRecord] = field(default_factory=list)
    challenges: dict[str, Challenge | None] = field(default_factory=dict)  # by learner

    def take_progress(self) -> list[Send | SendBars | Dismiss]:
        """The bars, boards and hands, which acknowledge nothing."""
        progress = list(filter(_is_progress, self.sends))
        self.sends = [send for send in self.sends if not _is_progress(send)]
        return progress


def _is_progress(effect: Send | SendBars | Dismiss) -> bool:
    if isinstance(effect, Send):
        return isinstance(effect.event, Tick | Boards | Hand)
    return isinstance(effect, SendBars)
