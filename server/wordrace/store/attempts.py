"""Keeps attempts at homework in step with their rooms, in the transactions that change those."""

import time
from collections.abc import Collection, Iterable

from sqlalchemy import Connection, bindparam, delete, func, update
from sqlmodel import col, select

from wordrace.game.records import MatchRecord
from wordrace.protocol.rules import HOMEWORK
from wordrace.store import drag_logs
from wordrace.store.tables import AssignmentRow, AttemptRow, RoomRow

_OWN = update(AttemptRow).where(col(AttemptRow.id) == bindparam("match"))
_BEGIN = _OWN.values(worked_at=func.coalesce(AttemptRow.worked_at, bindparam("now")))
# A ruling has a round recorded again, which is no new work.
_ADVANCE = _OWN.where(col(AttemptRow.rounds) < bindparam("played")).values(
    rounds=bindparam("played"), worked_at=bindparam("now")
)
_ALL_ROUNDS = select(AssignmentRow.rounds).where(AssignmentRow.code == AttemptRow.assignment)
_HAND_IN = _OWN.where(col(AttemptRow.rounds) >= _ALL_ROUNDS.scalar_subquery()).values(
    handed_in_at=col(AttemptRow.worked_at)
)


def note_progress(connection: Connection, records: Iterable[MatchRecord]) -> None:
    """The last round's reveal hands the work in, whether or not the pupil stays to see it."""
    now = time.time()
    rows = [
        {"match": own.id, "played": own.round.number if own.round else 0, "now": now}
        for own in records
        if own.kind == HOMEWORK
    ]
    for statement in (_BEGIN, _ADVANCE, _HAND_IN) if rows else ():
        connection.execute(statement, rows)


def put_aside(connection: Connection, codes: Collection[str]) -> None:
    """Before these rooms go. Unfinished work keeps its round as it stands."""
    in_them = col(AttemptRow.room_code).in_(codes)
    kept = connection.scalars(select(AttemptRow.room_code).where(in_them))
    drag_logs.fold(connection, [code for code in kept if code])
    stored = select(RoomRow.snapshot).where(RoomRow.code == AttemptRow.room_code)
    unfinished = update(AttemptRow).where(in_them, col(AttemptRow.handed_in_at).is_(None))
    connection.execute(delete(AttemptRow).where(in_them, col(AttemptRow.worked_at).is_(None)))
    connection.execute(unfinished.values(put_aside=stored.scalar_subquery()))
    connection.execute(update(AttemptRow).where(in_them).values(room_code=None))
