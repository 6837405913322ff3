"""Who has a seat. A seat belongs to a token, and outlives its sockets."""

from random import Random

from msgspec import Struct

from wordrace.game import names
from wordrace.protocol.characters import Character
from wordrace.protocol.errors import Refused
from wordrace.protocol.requests import BoardShape, Challenge, Strength


class Seat(Struct, omit_defaults=True):
    id: str
    name: str
    token: str = ""  # a digest, as are the next two
    learner: str = ""
    handover: str = ""  # set while the host moves the seat to another device
    handover_until: float | None = None  # in the clock's elapsed time
    typed: str = ""  # the name that the player's device last gave
    offered: str = ""  # a removed player's better name, which only the host sees
    named_by_host: bool = False
    renames: int = 0
    hint: str | None = None  # nothing for the room's default, empty for no hint
    board: BoardShape = "wide"
    character: Character | None = None  # dealt with the seat
    team: int | None = None
    extra_seconds: int = 0
    handicap: int = 0  # seconds that they wait in each round
    free_help: bool = False
    challenge: Challenge | None = None
    reads: bool = False  # the translation, where the others listen
    bot: Strength | None = None
    away_since: float | None = None  # in the clock's elapsed time
    left: bool = False  # said goodbye, but has results and may come back
    removed: bool = False
    waiting: bool = False  # a newcomer, who counts as removed until the host lets them in

    @property
    def online(self) -> bool:
        return self.away_since is None

    def is_moving(self, elapsed: float) -> bool:
        until = self.handover_until
        return bool(self.handover) and (until is None or elapsed < until)


def seat_id(number: int) -> str:
    return f"p{number}"


class Roster(Struct):
    seats: dict[str, Seat] = {}  # in order of joining, removed ones too
    issued: int = 0

    def seated(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if not seat.removed]

    def expected(self) -> list[Seat]:
        """Those who take up a place and are dealt in, whether or not they are online."""
        return [seat for seat in self.seats.values() if not (seat.removed or seat.left)]

    def connected(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.online and not seat.bot]

    def anyone_connected(self) -> bool:
        return any(seat.online and not seat.bot for seat in self.seats.values())

    def named(self, seat_id: str) -> Seat:
        if seat_id not in self.seats:
            raise Refused("not_found", "There is no such player in this room.")
        return self.seats[seat_id]

    def holding(self, token: str) -> Seat | None:
        return next((seat for seat in self.seats.values() if seat.token == token), None)

    def awaiting(self, handover: str) -> Seat | None:
        return next((seat for seat in self.seats.values() if seat.handover == handover), None)

    def add(self, name: str) -> Seat:
        self.issued += 1
        seat = Seat(id=seat_id(self.issued), name="")
        self.rename(seat, name)
        self.seats[seat.id] = seat
        return seat

    def forget_leavers(self) -> None:
        """A removed seat stays, as its token is what keeps its player out."""
        self.seats = {
            id_: seat for id_, seat in self.seats.items() if seat.removed or not seat.left
        }

    def nickname(self, language: str, rng: Random) -> str:
        return names.nickname(language, rng, taken={seat.name for seat in self.seats.values()})

    def rename(self, seat: Seat, name: str) -> None:
        """A removed player's name is free for others."""
        others = (other.name for other in self.seated() if other is not seat)
        seat.name = names.distinct(name, others)
