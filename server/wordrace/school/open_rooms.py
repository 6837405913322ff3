"""Changes a learner's seats in stored rooms, whether or not those are running, on any node.

A changed room gets a new epoch. Whoever runs it can then no longer save it, and loads it again.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from random import SystemRandom

from sqlalchemy import ColumnElement, Connection, func, or_, update
from sqlmodel import col, select

from wordrace.game.room import Origin, Room
from wordrace.game.roster import Seat
from wordrace.modes import snapshot
from wordrace.store.database import Database
from wordrace.store.tables import RoomRow

OnChanged = Callable[[Sequence[str]], object]  # hears rooms' codes as soon as they are stored
Change = Callable[[Room, Seat], None]


@dataclass(frozen=True)
class Sought:
    learners: Collection[str]
    within: Callable[[Origin], bool]
    teacher: str | None = None  # whose rooms to look in; anyone's if nothing
    name: str | None = None  # of seats without a learner

    def has(self, seat: Seat) -> bool:
        if seat.learner:
            return seat.learner in self.learners
        return not seat.bot and seat.name.casefold() == self.name


async def change_seats(
    database: Database, sought: Sought, change: Change, on_changed: OnChanged
) -> None:
    if not (sought.learners or sought.name):
        return
    async with database.reading() as session:
        codes = (await session.exec(select(RoomRow.code).where(_likely(database, sought)))).all()
    for code in codes:
        if await database.write_whole(partial(_change_in, code, sought, change)):
            on_changed([code])


def _likely(database: Database, sought: Sought) -> ColumnElement[bool]:
    if sought.teacher:
        return col(RoomRow.teacher) == sought.teacher
    snapshots = col(RoomRow.snapshot)
    if database.file:
        return or_(*(func.instr(snapshots, own.encode()) > 0 for own in sought.learners))
    return or_(*(func.pg_catalog.position(snapshots, own.encode()) > 0 for own in sought.learners))


def _change_in(code: str, sought: Sought, change: Change, connection: Connection) -> bool:
    query = select(RoomRow.snapshot, RoomRow.teacher).filter_by(code=code).with_for_update()
    if (stored := connection.execute(query).first()) is None:
        return False
    outline = snapshot.outline(stored.snapshot)
    outline.origin.teacher = stored.teacher or outline.origin.teacher
    if not (sought.within(outline.origin) and any(map(sought.has, outline.roster.seats.values()))):
        return False
    room = snapshot.restore(stored.snapshot, SystemRandom())
    for seat in list(filter(sought.has, room.roster.seats.values())):
        change(room, seat)
    changed = {"snapshot": snapshot.take(room), "epoch": RoomRow.epoch + 1}
    connection.execute(update(RoomRow).filter_by(code=code).values(changed))
    return True
