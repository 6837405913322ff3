import pytest
from sqlalchemy import select
from sqlmodel import SQLModel

from tests.servers import run_command
from tests.store.stored_matches import TEACHER_KEY, store_match, store_rulings
from wordrace.game.codes import digest
from wordrace.game.mode import Part
from wordrace.game.records import AppealRecord, RulingRecord
from wordrace.language.sentence import Sentence
from wordrace.school import classes
from wordrace.store import (
    competitions,
    copying,
    drag_logs,
    hints,
    members,
    nodes,
    publishing,
    racing,
    rooms,
)
from wordrace.store.database import StorageFailed
from wordrace.store.migrate import open_database
from wordrace.store.retention import Calendar
from wordrace.store.tables import (
    AssignmentRow,
    AttemptRow,
    ChallengeRow,
    DareRow,
    DeckShareRow,
    PastAnswerRow,
    SetupRow,
    WithdrawnAttemptRow,
)

pytestmark = [pytest.mark.anyio, pytest.mark.cluster, pytest.mark.xdist_group("postgresql")]

BUNDLED = publishing.Cover("starter", bundled="digest")
SENTENCES = [Sentence("de", f"Größe {n}.", ("Größe", str(n)), level="A1") for n in range(5)]


@pytest.fixture
async def source(tmp_path):
    database = await open_database(str(tmp_path / "wordrace.sqlite3"))
    own = await classes.create(database, digest(TEACHER_KEY), "7b")
    played = [{"Zoë": (4.25, [Part("das Buch", True)])}]
    run = {"match_id": await store_match(database, played, class_id=own.id), "seat": "Zoë"}
    async with database.writing() as session:
        session.add(DareRow(id="d", name="Zoë", rounds=[1], settings=b"{}", created_at=1, **run))
        member = await members.enrol(session, own.id, "Zoë", ["learner"])
        session.add(competitions.new_meeting(own.id, "host", "CDFHJK"))
        session.add(SetupRow(id="s", teacher="t", name="Quiz", settings={}, created_at=1))
        session.add(DeckShareRow(id="s", link="l", teacher="t", deck_id="d", created_at=1))
        terms = {
            "mode": "word",
            "language": "de",
            "rounds": 1,
            "attempts": 1,
            "zone": "UTC",
            "prompt": "translate",
        }
        session.add(
            AssignmentRow(code="a", teacher="t", name="W", created_at=1, items=b"", **terms)
        )
        await session.flush()
        session.add(AttemptRow(id="a", assignment="a", learner="l", name="Zoë", created_at=1))
        session.add(WithdrawnAttemptRow(id="w", assignment="a", member_id=member.id))
        session.add(ChallengeRow(learner="l", competition_id=own.id, challenge=None, set_at=1))
        past = {"at": 1, "key": -1, "verdict": "right", "helps": 0, "variant": 0, "daily": False}
        session.add(PastAnswerRow(learner="learner", language="de", class_id=None, **past))
    await publishing.publish(database, BUNDLED, SENTENCES)
    appeal = AppealRecord("plural", "de", "das Buch", "Buche", "Buche", 1, 1, hosts_own=False)
    await store_match(database, [{"Ada": (0, [Part("das Buch", False)])}], appeals=[appeal])
    await store_rulings(database, RulingRecord("plural", "de", "das Buch", "Buche", False))
    await rooms.create(database, "CDFHJK", b"\x00\xff")
    await database.write_whole(lambda connection: racing.write(connection, {"CDFHJK": [1]}))
    tail = drag_logs.Tail(b"\xff", 0, [b"\x00\x01"])
    await database.write_whole(lambda own: drag_logs.write(database, own, {"CDFHJK": tail}))
    await hints.cache(database, {"Hallo": "こんにちは"}, "de", "ja")
    await (await Calendar.load(database, 60)).save(database)
    await hints.spend(database, 5, daily_budget=10)
    yield database
    await database.close()


@pytest.fixture
async def target(postgresql):
    database = await open_database(postgresql.emptied())
    yield database
    await database.close()


async def contents(database):
    async with database.reading() as session:
        return {
            name: (await session.exec(select(table).order_by(*table.primary_key))).all()
            for name, table in SQLModel.metadata.tables.items()
            if name != "node"
        }


async def test_the_command_copies_every_row_of_every_table(source, target):
    await publishing.publish(target, BUNDLED, SENTENCES[:1])  # as a trial start leaves it
    await (await Calendar.load(target, 60)).save(target)
    done = run_command(source.file, "copy-to", target.url.render_as_string(hide_password=False))
    assert done.returncode == 0, done.stderr
    copied = await contents(target)
    assert [table for table, rows in copied.items() if not rows] == []
    assert copied == await contents(source)


async def test_a_database_with_data_or_nodes_is_left_as_it_is(source, target):
    await publishing.publish(target, BUNDLED, SENTENCES[:1])
    await classes.create(target, "teacher", "8a")
    before = await contents(target)
    with pytest.raises(StorageFailed, match="in use"):
        await copying.copy(source, target)
    await nodes.renew(target, "node", "127.0.0.1:8001", 1, seconds=600)
    with pytest.raises(StorageFailed, match="Stop them first"):
        await copying.copy(source, target)
    assert await contents(target) == before


async def test_a_row_that_postgresql_refuses_leaves_nothing_behind(source, target):
    await classes.create(source, "teacher", "nul\0")
    with pytest.raises(StorageFailed, match="competition"):
        await copying.copy(source, target)
    assert not any((await contents(target)).values())
