"""One socket's frames, from after its `join` to the close."""

from time import monotonic
from typing import Protocol

from wordrace.language.codes import normal_code
from wordrace.live.outbox import Socket, as_error, close_for_fault, tell, turn_away
from wordrace.protocol import requests, wire
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Pong
from wordrace.protocol.requests import RoomRequest

FRAMES_A_SECOND = 60
FRAME_BURST = 400
PREPAID_FRAMES = 10  # counted against the limit together, which is cheaper
REACTIONS_A_SECOND = 1
REACTION_BURST = 5
FOLLOWS_A_SECOND = 5
FOLLOW_BURST = 30
_PONG = wire.encode(Pong())


def too_fast() -> Refused:
    return Refused("too_fast", f"A socket may send {FRAMES_A_SECOND} frames a second.")


class Venue(Protocol):
    """What a socket has joined: a room, or the relay of one that runs on another node."""

    def handle(self, socket: Socket, request: RoomRequest) -> None: ...

    def drag(self, socket: Socket, frame: bytes | str) -> None:
        """Takes it undecoded, and so perhaps malformed."""

    def drop(self, socket: Socket) -> None:
        """May be called again for a socket that has already gone."""


class Allowance:
    """A token bucket, kept as the time at which it will be full again."""

    __slots__ = ("_burst", "_full_at", "_rate")

    def __init__(self, rate: int, burst: int) -> None:
        self._rate, self._burst = rate, burst
        self._full_at = 0.0

    def take(self, tokens: int = 1) -> bool:
        now = monotonic()
        full_at = max(now, self._full_at) + tokens / self._rate
        if full_at > now + (self._burst + 0.5) / self._rate:  # the half absorbs rounding
            return False
        self._full_at = full_at
        return True


class Session:
    __slots__ = ("_ended", "_follows", "_frames", "_prepaid", "_reactions", "_socket", "_venue")

    def __init__(self, socket: Socket, venue: Venue) -> None:
        self._socket = socket
        self._venue = venue
        self._ended = False
        self._frames = Allowance(FRAMES_A_SECOND, FRAME_BURST)
        self._prepaid = 0
        self._reactions = Allowance(REACTIONS_A_SECOND, REACTION_BURST)
        self._follows = Allowance(FOLLOWS_A_SECOND, FOLLOW_BURST)

    def receive(self, frame: bytes | str) -> None:
        if not self._prepaid:
            if not self._frames.take(PREPAID_FRAMES):
                self._end(too_fast())
                return
            self._prepaid = PREPAID_FRAMES
        self._prepaid -= 1
        try:
            if wire.opens_as_drag(frame) or type(request := wire.decode(frame)) is requests.Drag:
                self._venue.drag(self._socket, frame)
            else:
                self._handle(request)
        except Refused as refusal:
            tell(self._socket, as_error(refusal))
        except Exception:
            close_for_fault(self._socket)
            self.close()

    def close(self) -> None:
        self._ended = True
        self._venue.drop(self._socket)

    def _end(self, refusal: Refused) -> None:
        if not self._ended:
            turn_away(self._socket, refusal)
            self.close()

    def _handle(self, request: requests.Request) -> None:
        if isinstance(request, requests.Ping):
            self._socket.send(_PONG, Pong)
        elif isinstance(request, requests.Join):
            raise Refused("out_of_turn", "This socket has already joined.")
        elif isinstance(request, requests.Follow) and request.id and not self._follows.take():
            raise Refused("too_fast", f"A socket may follow {FOLLOWS_A_SECOND} times a second.")
        elif not isinstance(request, requests.React) or self._reactions.take():
            _normalise_language(request)
            self._venue.handle(self._socket, request)


def _normalise_language(request: requests.Request) -> None:
    """So that "EN", "eng" and "en-GB" are all known to be the language that is being played."""
    if isinstance(request, requests.Configure) and request.hint:
        request.hint = _known_language(request.hint)
    elif isinstance(request, requests.PickHint) and request.language:
        request.language = _known_language(request.language)


def _known_language(typed: str) -> str:
    if language := normal_code(typed):
        return language
    raise Refused("malformed", "A hint language must be a code such as “en”.")
