"""A room written straight into a database, for tests of what deletes it or counts on it."""

from random import Random

from sqlmodel import select

from tests.store.stored_matches import TEACHER_KEY
from wordrace.game import phases
from wordrace.game.codes import digest
from wordrace.game.mode import Part
from wordrace.game.records import MatchRecord
from wordrace.game.room import Host, Origin
from wordrace.modes import snapshot
from wordrace.protocol.settings import RoomSettings
from wordrace.store import results, rooms

TEACHER = digest(TEACHER_KEY)
RIGHT = [Part("Es regnet.", True)]


async def count(database, *tables):
    async with database.reading() as session:
        return sum([len((await session.exec(select(table))).all()) for table in tables])


async def stored_room(database, class_id=None):
    """The checkpoint that the room's owner has saved, and would save again."""
    origin = Origin(teacher=TEACHER, class_id=class_id)
    room = phases.new_room("CDFHJK", Host("host"), RoomSettings(), origin, Random(1))
    record = MatchRecord(room.match.id, "class", "sentence", "de", False, [], [], None)
    owners = results.Owners("host", TEACHER, class_id)
    point = rooms.Checkpoint(room.code, rooms.FIRST_EPOCH, snapshot.take(room), owners, [record])
    await rooms.create(database, room.code, point.state)
    assert await rooms.save(database, [point]) == {room.code}
    return point
