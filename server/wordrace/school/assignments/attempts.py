"""Finds or begins a pupil's attempt, and stores a room for it.

That is one transaction under the assignment's lock, so two devices that ask at once, on any nodes,
get the same room. The room is only stored here. It runs on whichever node its pupil then joins.
"""

import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from random import SystemRandom
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, delete, insert, update
from sqlmodel import col, select

from wordrace.game.codes import new_code, new_token
from wordrace.game.learners import Learner
from wordrace.game.match import Tally
from wordrace.modes import snapshot
from wordrace.protocol.errors import Refused
from wordrace.school.assignments import guests, records, withdrawn
from wordrace.store import scores
from wordrace.store.attempts import put_aside
from wordrace.store.database import Database
from wordrace.store.rooms import FIRST_EPOCH
from wordrace.store.tables import AssignmentRow, AttemptRow, MatchRow, RoomRow

_rng = SystemRandom()


@dataclass(frozen=True)
class Pupil:
    learner: Learner
    name: str  # empty if none was given, which only a newcomer needs
    address: str
    known: bool  # see `guests.is_known`

    @property
    def keys(self) -> Collection[str]:
        return {self.learner.key, *self.learner.other_keys}


class SoFar(NamedTuple):
    """What an attempt's rows say, which is enough to make a room for the rest."""

    id: str
    learner: str
    name: str
    rounds: int = 0
    tally: Tally | None = None


class Entered(NamedTuple):
    attempt: str
    learner: str  # whose key its seat has
    code: str
    seat_token: str  # a digest
    closed: list[str]  # the rooms that made way


RoomMaker = Callable[[SoFar], bytes]


async def enter(
    database: Database, assignment: AssignmentRow, pupil: Pupil, make_room: RoomMaker
) -> Entered:
    return await database.write_whole(partial(_enter, assignment.code, pupil, make_room))


def _enter(code: str, pupil: Pupil, make_room: RoomMaker, connection: Connection) -> Entered:
    terms = select(AssignmentRow.teacher, AssignmentRow.attempts, AssignmentRow.closed)
    assignment = connection.execute(terms.filter_by(code=code).with_for_update()).first()
    if assignment is None:
        raise records.deleted()
    if assignment.closed:
        raise Refused("assignment_closed", "Your teacher has closed this homework.")

    own = _locked_attempts(connection, code, pupil)
    closed: list[str] = []
    if (attempt := next((one for one in own if one.handed_in_at is None), None)) is None:
        gone = withdrawn.members(code).filter_by(member_id=pupil.learner.member)
        if len(own) + len(connection.execute(gone).all()) >= assignment.attempts:
            message = "You have used all your attempts at this homework."
            raise Refused("no_attempts_left", message, detail=str(assignment.attempts))
        closed = [one.room_code for one in own if one.room_code]
        _close(connection, closed)
        network = None if own or pupil.known else guests.network_of(code, pupil.address)
        if network and (idle := guests.making_way(connection, code, network)):
            closed += _drop(connection, *idle)
        attempt = _begin(connection, code, pupil, own[-1].name if own else pupil.name, network)

    room_code, stored = attempt.room_code, _touch_room(connection, attempt)
    if stored is None:
        stored = attempt.put_aside or make_room(_so_far(connection, attempt))
        room_code = _store_room(connection, attempt.id, stored, assignment.teacher)
    seats = snapshot.outline(stored).roster.seats.values()
    token = next((seat.token for seat in seats if seat.learner), "")
    return Entered(attempt.id, attempt.learner, room_code, token, closed)


def _locked_attempts(connection: Connection, code: str, pupil: Pupil) -> Sequence[Row[Any]]:
    """Their rooms are locked first, so that no save or expiry changes what is read."""
    own = col(AttemptRow.assignment) == code, col(AttemptRow.learner).in_(pupil.keys)
    rooms = select(RoomRow.code).where(
        col(RoomRow.code).in_(select(AttemptRow.room_code).where(*own))
    )
    connection.execute(rooms.order_by(RoomRow.code).with_for_update())
    query = select(AttemptRow).where(*own).order_by(col(AttemptRow.created_at))
    return connection.execute(query).all()


def _begin(
    connection: Connection, code: str, pupil: Pupil, typed: str, network: str | None
) -> Row[Any]:
    if not (name := pupil.learner.label or typed):
        raise Refused("malformed", "A name needs a letter or a number.")
    attempt = AttemptRow(
        id=new_token(_rng),
        assignment=code,
        learner=pupil.learner.key,
        name=name,
        network=network,
        created_at=time.time(),
    )
    added = insert(AttemptRow).values(attempt.model_dump()).returning(AttemptRow)
    return connection.execute(added).one()


def _drop(connection: Connection, attempt_id: str, room_code: str | None) -> list[str]:
    """Unless it has finished a round by the time that its room is locked. Returns that room."""
    rooms = [room_code] if room_code else []
    _close(connection, rooms)
    if connection.execute(delete(AttemptRow).filter_by(id=attempt_id, rounds=0)).rowcount:
        connection.execute(delete(MatchRow).filter_by(id=attempt_id))
    return rooms


def _close(connection: Connection, codes: Sequence[str]) -> None:
    if codes:
        rooms = select(RoomRow.code).where(col(RoomRow.code).in_(codes)).order_by(RoomRow.code)
        connection.execute(rooms.with_for_update())
        put_aside(connection, codes)
        connection.execute(delete(RoomRow).where(col(RoomRow.code).in_(codes)))


def _touch_room(connection: Connection, attempt: Row[Any]) -> bytes | None:
    """Its snapshot, if it has one, which now does not expire before the pupil gets there."""
    touch = update(RoomRow).filter_by(code=attempt.room_code or "").values(saved_at=time.time())
    return connection.scalar(touch.returning(col(RoomRow.snapshot)))


def _so_far(connection: Connection, attempt: Row[Any]) -> SoFar:
    entrant = connection.execute(scores.entrants(col(MatchRow.id) == attempt.id)).first()
    tally = Tally((own := scores.Entrant(*entrant)).score, own.built) if entrant else None
    return SoFar(attempt.id, attempt.learner, attempt.name, attempt.rounds, tally)


def _store_room(connection: Connection, attempt_id: str, stored: bytes, teacher: str) -> str:
    code = new_code(_rng)
    while connection.scalar(select(RoomRow.code).filter_by(code=code)):
        code = new_code(_rng)
    room = {"epoch": FIRST_EPOCH, "saved_at": time.time(), "snapshot": stored, "teacher": teacher}
    connection.execute(insert(RoomRow).values(code=code, **room))
    own = update(AttemptRow).filter_by(id=attempt_id)
    connection.execute(own.values(room_code=code, put_aside=None))
    return code
