"""Gives a pupil a private room for an attempt at homework, and closes such rooms."""

import asyncio
import hmac
from dataclasses import replace
from functools import partial
from random import SystemRandom
from typing import NamedTuple

from wordrace.game import join_and_leave
from wordrace.game.codes import digest
from wordrace.game.learners import Learner
from wordrace.game.room import Host, Room
from wordrace.game.roster import Seat
from wordrace.language.school_filter import is_rude_name
from wordrace.live.cleanup import close_rooms
from wordrace.live.node import Node
from wordrace.live.room.stored_rulings import verdicts_for
from wordrace.live.running_rooms import RunningRooms
from wordrace.modes import snapshot
from wordrace.protocol.errors import Refused
from wordrace.school import open_rooms
from wordrace.school.assignments import attempts, guests, records
from wordrace.school.assignments.attempts import Pupil, SoFar
from wordrace.school.ghosts import choosing
from wordrace.school.open_rooms import Sought
from wordrace.store.erasing import OnClosed
from wordrace.store.tables import AssignmentRow

_FAREWELL = "This attempt's room has closed. The homework's link says how it stands."


class Ticket(NamedTuple):
    code: str
    token: str


async def enter(node: Node, assignment: AssignmentRow, key: str, pupil: Pupil) -> Ticket:
    """The room of the pupil's open attempt, or of a new one. `key` is their key itself."""
    room = await _unentered(node, assignment)
    pupil = await _welcomed(node, assignment, room, pupil)
    room.origin.ghosts = await choosing.sources(node.database, assignment, room, pupil.keys)
    make_room = partial(_seated, room, key, pupil.learner)
    entered = await attempts.enter(node.database, assignment, pupil, make_room)
    closing(node)(entered.closed)

    token = _token(key, entered.attempt)
    if entered.seat_token != digest(token):  # the seat was last had with another of their keys
        sought = Sought([entered.learner], lambda _origin: True, room=entered.code)
        running = RunningRooms(node.directory)
        await open_rooms.change_seats(node.database, sought, partial(_move_seat, token), running)
    return Ticket(entered.code, token)


def closing(node: Node) -> OnClosed:
    return partial(close_rooms, node.directory, _FAREWELL)


async def _unentered(node: Node, assignment: AssignmentRow) -> Room:
    stored = await records.items(node.database, assignment)
    room = await asyncio.to_thread(snapshot.restore, stored, SystemRandom())
    room.host = Host(f"homework {assignment.code}")  # which is no token's digest
    origin = room.origin
    origin.teacher, origin.class_id = assignment.teacher, assignment.class_id
    origin.assignment = assignment.code
    origin.verdicts = await verdicts_for(node.database, room)
    return room


async def _welcomed(node: Node, assignment: AssignmentRow, room: Room, pupil: Pupil) -> Pupil:
    if pupil.learner.revoked:
        raise Refused("name_reset", join_and_leave.NAME_RESET)
    if pupil.learner.label:
        return pupil
    if room.settings.name_filter and is_rude_name(pupil.name):
        raise join_and_leave.rude_name_refusal()
    return replace(pupil, name=await guests.name_for(node.database, assignment, pupil.name))


def _seated(room: Room, key: str, learner: Learner, so_far: SoFar) -> bytes:
    """With the rounds that are left, and a seat that waits for the pupil."""
    seat = join_and_leave.add_seat(room, so_far.name)
    seat.token, seat.learner = digest(_token(key, so_far.id)), so_far.learner
    seat.typed, seat.named_by_host = so_far.name, bool(learner.label)
    seat.challenge, seat.away_since = learner.challenge, 0
    room.match.id, room.match.number = so_far.id, so_far.rounds
    del room.match.upcoming[: so_far.rounds]
    if so_far.tally:
        room.match.banked[seat.id] = so_far.tally
    return snapshot.take(room)


def _token(key: str, attempt_id: str) -> str:
    """The same each time, so that one tab's asking does not lock another out."""
    return hmac.digest(key.encode(), f"attempt {attempt_id}".encode(), "sha256").hex()[:32]


def _move_seat(token: str, room: Room, seat: Seat) -> None:
    seat.token = digest(token)
    room.commit()
    if seat.online:
        join_and_leave.send_away(room, seat, Refused("replaced", "You went on on another device."))
