import asyncio
import re
import time
from collections import Counter
from random import Random

import pytest
from sqlalchemy import delete, event, func, insert
from sqlmodel import select

from tests.store.opening import opened
from tests.store.stored_matches import TEACHER_KEY, store_match
from tests.store.unusable_files import contents
from wordrace.game import phases
from wordrace.game.codes import digest
from wordrace.game.mode import Part
from wordrace.game.records import MatchRecord
from wordrace.game.room import Host, Origin
from wordrace.modes import snapshot
from wordrace.protocol.settings import RoomSettings
from wordrace.school import classes
from wordrace.store import erasing, matches, results, rooms, wipe_free_space
from wordrace.store.tables import (
    AnswerRow,
    CompetitionRow,
    EntrantRow,
    MatchRow,
    QuestionRow,
    ResultRow,
    RoomRow,
    RoundRow,
)

pytestmark = pytest.mark.anyio

TEACHER = digest(TEACHER_KEY)
OF_ROUNDS = (RoundRow, QuestionRow, ResultRow, AnswerRow)
RUN = (5, [Part("Es regnet.", True)])


async def count(database, table):
    async with database.reading() as session:
        return (await session.exec(select(func.count()).select_from(table))).one()


async def open_room(database, code, *, teacher=TEACHER, class_id=None, earlier_match=None):
    origin = Origin(teacher=teacher, class_id=class_id)
    room = phases.new_room(code, Host(f"host of {code}"), RoomSettings(), origin, Random(code))
    await rooms.create(database, code, snapshot.take(room), teacher)
    if earlier_match:
        record = MatchRecord(earlier_match, "class", "sentence", "de", True, [], [], None)
        owners = results.Owners(room.host.token, teacher, class_id)
        point = rooms.Checkpoint(code, rooms.FIRST_EPOCH, snapshot.take(room), owners, [record])
        await rooms.save(database, [point])


async def test_a_class_takes_every_room_that_holds_its_pupils_and_no_other(database):
    class_id = (await classes.create(database, TEACHER, "7b")).id
    await open_room(database, "LOBBY", class_id=class_id)
    await open_room(database, "AGAIN", earlier_match="filed")
    await matches.assign(database, await matches.find(database, "filed", TEACHER), class_id)
    await open_room(database, "UNFILED", earlier_match="unfiled")
    await open_room(database, "ANOTHER", class_id="another class")
    await open_room(database, "STRANGER", teacher="someone else", class_id=class_id)

    closed = []
    await erasing.erase_competition(database, class_id, closed.extend)
    assert sorted(closed) == ["AGAIN", "LOBBY"]
    assert [await count(database, table) for table in (RoomRow, MatchRow, CompetitionRow)] == [
        3,
        1,
        0,
    ]


@pytest.mark.parametrize("how", ["deleted", "expired"])
async def test_other_writes_get_their_turn_while_much_is_erased(database, monkeypatch, how):
    monkeypatch.setattr(erasing, "BATCH", 2)
    monkeypatch.setattr(erasing, "BATCH_ROWS", 25)
    class_id = (await classes.create(database, TEACHER, "7b")).id
    for _ in range(3):
        await store_match(database, [{"Ada": RUN, "Ben": RUN}] * 5, class_id=class_id)
    write_whole, left = database.write_whole, []

    async def counted(work):
        left.append(sum([await count(database, table) for table in OF_ROUNDS]))
        return await write_whole(work)

    monkeypatch.setattr(database, "write_whole", counted)
    if how == "deleted":
        await erasing.erase_competition(database, class_id, list)
    else:
        await erasing.expire_matches(database, time.time() + 1)
    assert left == [90, 65, 40, 30, 5]
    assert not any([await count(database, own) for own in (MatchRow, EntrantRow, *OF_ROUNDS)])


async def test_a_class_whose_deletion_was_cut_short_is_there_to_delete_again(database):
    class_id = (await classes.create(database, TEACHER, "7b")).id
    await store_match(database, [{"Ada": RUN}], class_id=class_id)
    await open_room(database, "LOBBY", class_id=class_id)

    deleting = asyncio.create_task(
        erasing.erase_competition(database, class_id, lambda _: deleting.cancel())
    )
    await asyncio.wait([deleting])
    assert [await count(database, table) for table in (MatchRow, CompetitionRow)] == [1, 1]
    await erasing.erase_competition(database, class_id, list)
    assert [await count(database, table) for table in (MatchRow, CompetitionRow)] == [0, 0]


async def test_no_file_keeps_a_name_that_sqlite_left_in_a_page_of_others(tmp_path, monkeypatch):
    def names_in_files():
        return Counter(re.findall(b"Gone|Kept", b"".join(contents(tmp_path).values())))

    def leave_traces(connection):
        """On purpose, since which rearranging of a page leaves one depends on SQLite's version."""
        names = ["Kept", "Kept", "Gone", "Kept", "Kept"] * 400
        rows = [{"id": str(n), "teacher": "t", "name": name} for n, name in enumerate(names)]
        connection.execute(insert(CompetitionRow), rows)
        connection.exec_driver_sql("PRAGMA secure_delete = OFF")
        connection.execute(delete(CompetitionRow).filter_by(name="Gone"))
        connection.exec_driver_sql("PRAGMA secure_delete = ON")

    monkeypatch.setitem(wipe_free_space.ROWS_AT_ONCE, "competition", 300)
    async with opened(tmp_path / "wordrace.sqlite3") as database:
        await database.write_whole(leave_traces)
        await database.empty_log()
        assert names_in_files()[b"Gone"]
        await wipe_free_space.scrub(database)
        assert await count(database, CompetitionRow) == 1600
    assert names_in_files().keys() == {b"Kept"}


async def test_a_teachers_list_is_read_from_their_own_part_of_an_index(tmp_path):
    async with opened(tmp_path / "wordrace.sqlite3") as database:
        asked = []
        event.listen(
            database.engine.sync_engine, "before_cursor_execute", lambda *call: asked.append(call)
        )
        await matches.of_teacher(database, TEACHER, time.time())
        statement, parameters = asked[-1][2:4]
        async with database.engine.connect() as connection:
            plan = await connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", parameters)
    assert "(teacher=? AND played_at<?)" in plan.first().detail
