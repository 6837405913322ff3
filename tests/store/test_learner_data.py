import time
from functools import partial
from random import Random

import pytest

from tests.store.stored_matches import store_match
from tests.store.stored_rooms import RIGHT, TEACHER, count, stored_room
from wordrace.game import join_and_leave
from wordrace.game.learners import Learner
from wordrace.modes import snapshot
from wordrace.protocol.requests import Join
from wordrace.school import classes, learner_data, merging, rosters, standings
from wordrace.store import erasing, rooms
from wordrace.store.tables import AnswerRow, EntrantRow, MemberRow

pytestmark = pytest.mark.anyio


class NoneRunning(list):
    """The codes of the rooms that were changed in the store."""

    reload = list.append

    async def change(self, code, step):
        return False


async def test_a_room_cannot_write_a_deleted_learner_again(database):
    point = await stored_room(database)
    room = snapshot.restore(point.state, Random(1))
    join_and_leave.join(room, Join("player", "Zoltana"), 0, learner=Learner("a digest"))
    seated = rooms.Checkpoint(room.code, point.epoch, snapshot.take(room), point.owners, [])
    await rooms.save(database, [seated])

    changed = NoneRunning()
    await learner_data.erase(database, partial(learner_data.of_key, "a digest"), changed)
    assert changed == [room.code]
    assert await rooms.save(database, [seated]) == set()
    assert b"Zoltana" not in (await rooms.claim(database, room.code)).snapshot


async def test_results_by_name_are_merged_into_a_pupil_and_deleted_with_them(database):
    own = await classes.create(database, TEACHER, "7b")
    await store_match(database, [{"Ada": (5, RIGHT), "Ben": (6, RIGHT)}], class_id=own.id)
    await rosters.add(database, own.id, ["Ada King"])
    async with database.reading() as session:
        [ada] = await rosters.pupils(session, own.id)
    await merging.merge(
        database, own.id, merging.alike(await standings.table(database, own), [ada])
    )
    league = await standings.table(database, own)
    assert [place.name for place in league.places] == ["Ada King", "Ben"]

    await learner_data.erase(database, partial(learner_data.of_pupil, own, ada.id), NoneRunning())
    assert [await count(database, table) for table in (MemberRow, EntrantRow, AnswerRow)] == [
        0,
        1,
        1,
    ]


async def test_a_list_expires_only_when_its_class_has_no_results(database):
    idle, active = [await classes.create(database, TEACHER, name) for name in ("7a", "7b")]
    for own in (idle, active):
        await rosters.add(database, own.id, ["Ada"])
    await store_match(database, [{"Ada": (5, RIGHT)}], class_id=active.id)
    await erasing.expire_rosters(database, time.time() - 600)
    assert await count(database, MemberRow) == 2
    await erasing.expire_rosters(database, time.time() + 600)
    assert await count(database, MemberRow) == 1
