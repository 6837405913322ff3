"""What simulated clients share: with all the others, and with those in their room."""

from dataclasses import dataclass, field
from random import Random

from loadtests import drag_frames
from loadtests.samples import Samples, TickSchedule
from loadtests.server_protocols import ServerProtocol


@dataclass
class LoadState:
    round_seconds: float = 30
    rng: Random = field(default_factory=lambda: Random(0))
    samples: Samples = field(default_factory=Samples)
    dragging: bool = False  # every player, so that each room owes a tick at every beat


class RoomState:
    def __init__(self, load: LoadState, protocol: ServerProtocol, code: str) -> None:
        self.load = load
        self.protocol = protocol
        self.code = code
        self.schedule = TickSchedule()
        self.started = False
        self.finished = False
        self._round = 0
        self._dealt = b""
        self._frames: list[bytes] = []

    def frames_for(self, dealt: bytes) -> list[bytes]:
        """The drags that solve this `round`, encoded once for all of the room's players."""
        if dealt == self._dealt:
            return self._frames
        round_ = self.protocol.decode(dealt)
        if round_["round"] != self._round:
            self.load.samples.rounds += bool(self._round)
            seconds = self.load.round_seconds
            if not self._round:  # cut short, so that the rooms' rounds end at different times
                seconds *= self.load.rng.random()
            self._round, self._dealt = round_["round"], dealt
            self._frames = list(map(self.protocol.encode, drag_frames.drags(round_, seconds)))
        return self._frames
