"""Whose a seat is. A learner has one seat in a room, from whichever device they come."""

from collections.abc import Collection
from dataclasses import dataclass

from wordrace.game import handicaps, names
from wordrace.game.room import Room
from wordrace.game.roster import Seat
from wordrace.protocol.errors import Refused
from wordrace.protocol.requests import Challenge


@dataclass(frozen=True, slots=True)
class Learner:
    """What the store knows of whoever joins."""

    key: str = ""  # a digest; empty if they gave none
    member: str = ""  # their id in the room's competition, or else in its class
    label: str = ""  # their name on a roster, which they cannot change
    other_keys: Collection[str] = ()  # the member's, on other devices or lost
    reserved: Collection[str] = ()  # the names on the roster, which nobody may type
    revoked: bool = False  # the teacher has reset the name that this key had
    handicap: int = 0  # in their last match for this group
    challenge: Challenge | None = None  # as the teacher of the room's class last set it


NOBODY = Learner()


def seat_of(room: Room, learner: Learner) -> Seat | None:
    keys = {learner.key, *learner.other_keys} - {""}
    return next((seat for seat in room.roster.seats.values() if seat.learner in keys), None)


def require_own_name(typed: str, learner: Learner) -> None:
    if typed and names.distinct(typed, learner.reserved) != typed:
        raise Refused("name_taken", "That name is on this class's list. Pick it there.")


def tie(room: Room, seat: Seat, learner: Learner) -> None:
    """A seat stays with its first learner, also on a device that the host has moved it to."""
    own = seat_of(room, learner)
    if learner.key and not learner.revoked and not seat.learner and own is None:
        seat.learner, own = learner.key, seat
        seat.handicap = min(learner.handicap, handicaps.longest(room))
        if not room.rules.fixed:
            seat.challenge = seat.challenge or learner.challenge
        room.commit()
    if own is seat and learner.label and seat.typed != learner.label:
        seat.typed = learner.label
        if not room.settings.nicknames:
            room.roster.rename(seat, learner.label)
