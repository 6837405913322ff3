"""What passes between a room's feed, on its owner, and a relay on another node.

Nodes of two releases meet during an upgrade, so tags and the order of fields stay as they are.
"""

from typing import Protocol

from msgspec import Struct

from wordrace.protocol.errors import ErrorCode
from wordrace.protocol.requests import Follow, React

BEAT_SECONDS = 1
SILENCE_SECONDS = 4  # then either side takes the other for gone


class _Message(Struct, array_like=True):
    relay: str


class Admit(_Message, tag="Admit"):
    """Asks for the whole picture, for a party of spectators who have just arrived."""

    node: str
    code: str
    party: int
    size: int
    watching: int  # from earlier parties


class Watching(_Message, tag="Watching"):
    """The relay's heartbeat. With nobody left, its farewell."""

    count: int


class Reaction(_Message, tag="Reaction"):
    spectator: int
    request: React


class Following(_Message, tag="Following"):
    """A spectator's `follow`, or an empty one for a follower who has gone."""

    spectator: int
    request: Follow


ToFeed = Admit | Watching | Reaction | Following


class Frame(Struct, array_like=True):
    kind: str
    encoded: bytes


class Picture(Struct, tag="Picture", array_like=True):
    admitted: int  # the room is too full for the rest of the party
    limit: int
    frames: list[Frame]
    has_hands: bool = False  # an owner without them could not decode `Following`


class Broadcast(Struct, tag="Broadcast", array_like=True):
    party: int  # later parties' pictures already hold it
    frame: Frame


class Granted(Struct, tag="Granted", array_like=True):
    """Whom a spectator follows from here on."""

    spectator: int
    players: list[str]


class HandFrame(Struct, tag="HandFrame", array_like=True):
    """Once for the node, however many follow the player there."""

    player: str
    encoded: bytes


class Refusal(Struct, tag="Refusal", array_like=True):
    spectator: int | None  # nobody for the party that waits
    code: ErrorCode
    message: str
    detail: str


class Closed(Struct, tag="Closed", array_like=True):
    code: int
    reason: str


# Nothing for a heartbeat
News = Picture | Broadcast | Granted | HandFrame | Refusal | Closed | None


class ToRelay(_Message, tag="ToRelay"):
    number: int  # Redis delivers at most once, so a gap means that something was lost
    news: News


Message = ToFeed | ToRelay


class Sender(Protocol):
    node: str
    connected: bool

    def send(self, node: str, message: Message) -> None:
        """At most once, and never waits."""
