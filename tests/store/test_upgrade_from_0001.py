"""What `test_formats.py` cannot see from outside: the rows, kills, memory and old backups."""

import ast
import json
import sys
import tracemalloc
from functools import partial
from random import Random

import pytest
from sqlalchemy import text
from sqlmodel import select

from tests import fork_server
from tests.servers import run_command
from tests.store import released
from tests.store.formats.record import KEY
from tests.store.opening import opened
from tests.store.stored_matches import league_of
from wordrace.game.codes import digest
from wordrace.game.item_keys import item_key
from wordrace.game.records import MatchRecord
from wordrace.protocol.events import Standing
from wordrace.school import reports
from wordrace.store import decks, editing, items, matches, results, schema_version
from wordrace.store.migrations.to_0002 import answers, batches
from wordrace.store.migrations.to_0002 import items as to_items
from wordrace.store.tables import AnswerRow, QuestionRow, RoomRow

pytestmark = pytest.mark.anyio

TEACHER = digest(KEY["authorization"].split()[1])
KILLED_AT = """
import asyncio, os, sys
from sqlalchemy import Engine, event
from wordrace.store.migrate import open_database

@event.listens_for(Engine, "after_cursor_execute")
def die(_connection, _cursor, statement, *_):
    if statement.strip().startswith(sys.argv[2]):
        os._exit(9)

asyncio.run(open_database(sys.argv[1]))
"""
KILL_POINTS = [
    "ALTER TABLE result RENAME",
    "INSERT INTO answer",
    "INSERT INTO item",
    "UPDATE alembic_version",
]


@pytest.fixture
async def old(location):
    await released.install(location)
    return location


async def upgraded(location):
    async with opened(location):
        return await released.contents(location)


async def add_plural_match(location, match_id, pupils, rounds=1):
    """`pupils` maps a seat to the score that was shown, and the points and parts of each round."""
    played = [
        {"id": match_id, "n": number, "seat": seat, "points": points, "parts": json.dumps(parts)}
        for number in range(1, rounds + 1)
        for seat, (_, points, parts) in pupils.items()
    ]
    entrants = [{"id": match_id, "seat": seat, "score": own[0]} for seat, own in pupils.items()]
    rows = {
        "match VALUES (:id, 'R', 'h', 't', 'c', 'class', 'plural', 'de', 1, true, '[]')": {
            "id": match_id
        },
        "entrant VALUES (:id, :seat, :seat, NULL, 3, :score, 0)": entrants,
        "result VALUES (:id, :n, :seat, 'plural', 'x', NULL, NULL, 9, :points, :parts)": played,
    }
    await released.run(
        location,
        lambda db: [db.execute(text(f"INSERT INTO {sql}"), own) for sql, own in rows.items()],
    )


async def test_each_noun_becomes_an_answer_under_the_key_that_new_matches_use(old):
    bank, book = ["die Bank", False, "Banke", "e"], ["das Buch", True, "", "er"]
    await add_plural_match(old, "m", {"ada": (0, 0, [bank]), "ben": (0, 0, [bank, book, bank])})

    async with opened(old) as database, database.reading() as session:
        asked = select(QuestionRow.key).filter_by(match_id="m").order_by(QuestionRow.part)
        given = select(AnswerRow.verdict).filter_by(match_id="m")
        keys = (await session.exec(asked)).all()
        verdicts = (await session.exec(given.order_by(AnswerRow.seat, AnswerRow.part))).all()
    assert keys == [item_key("plural", "de", part[0]) for part in (bank, book, bank)]
    assert verdicts == ["wrong", "not_reached", "not_reached", "wrong", "right", "wrong"]


async def test_a_rank_behind_bots_and_a_score_that_was_not_its_rounds_sum_stay_as_shown(old):
    await add_plural_match(old, "m", {"readmitted": (400, 996, [["das Buch", True, "", "er"]])})
    async with opened(old) as database:
        [pupil] = reports.report(await matches.played(database, "m")).pupils
        [place] = (await league_of(database, "c")).places
        assert (pupil.rank, pupil.score, pupil.points, place.score) == (3, 400, [996], 400)

        standing = Standing("readmitted", "readmitted", 1, 400, 0, None, online=True, bot=False)
        record = MatchRecord("m", "class", "plural", "de", True, [standing], [], None)
        played = [results.Played("R", results.Owners("h", "t", None), record)]
        await database.write_whole(partial(results.write, database, played=played))
        [pupil] = reports.report(await matches.played(database, "m")).pupils
        assert (pupil.rank, pupil.score) == (1, 400)  # once the match goes on


async def test_a_decks_sentences_are_found_by_key_drawn_and_edited(old):
    short = {"sentence": b'{"language":"de","text":"die Katze","tiles":["die","Katze"]}'}
    lesson = "FROM deck WHERE name = 'Lesson'"
    add = text(f"INSERT INTO sentence SELECT edition, 4, 4, :sentence {lesson}")
    grow = text("UPDATE deck SET size = 5 WHERE name = 'Lesson'")
    await released.run(old, lambda db: (db.execute(add, short), db.execute(grow)))

    async with opened(old) as database:
        deck = await decks.find(database, "Lesson", TEACHER)
        written = await items.in_order(database, deck)
        assert [bool(own.orders) for own in written] == [True, False, False, False, False]
        for own in written:
            assert await items.with_keys(database, deck, [items.key_of(own)]) == [own]
        assert (
            await items.draw(database, deck, decks.spare_shelves(deck), 9, Random()) == written[4:]
        )
        assert len(await items.draw(database, deck, decks.shelves(deck), 9, Random())) == 4

        turned = [*written[1:], written[0]]
        deck = await editing.apply(database, deck, editing.difference(written, turned))
        assert await items.in_order(database, deck) == turned
        assert deck.stored_bytes == sum(len(items.encode(own)) for own in written)


async def test_each_stored_room_gets_its_teacher(old):
    async with opened(old) as database, database.reading() as session:
        assert set(await session.exec(select(RoomRow.teacher))) == {TEACHER}


async def test_a_killed_upgrade_changes_nothing_and_the_next_start_does_it(old, tmp_path):
    before = await released.contents(old)
    for statement in KILL_POINTS:
        killed = fork_server.run([sys.executable, "-c", KILLED_AT, old, statement])
        assert killed.returncode == 9, statement
        assert await released.contents(old) == before

    await released.install(undisturbed := tmp_path / "undisturbed")
    assert await upgraded(old) == await upgraded(undisturbed)
    assert len(list(tmp_path.glob("wordrace*before-upgrade*"))) == ("://" not in old)
    assert not list(tmp_path.glob(".wordrace-partial*"))


async def test_memory_does_not_grow_with_the_database(tmp_path, monkeypatch):
    monkeypatch.setattr(batches, "BATCH_ROWS", 100)
    monkeypatch.setattr(to_items, "SENTENCES_AT_ONCE", 20)
    monkeypatch.setattr(answers, "MATCHES_AT_ONCE", 2)
    pupils = {f"p{n}": (0, 0, [["das Buch" * 50, False, "Buche" * 200, "er"]]) for n in range(20)}
    content = json.dumps({"language": "de", "text": "Buch " * 500, "tiles": []}).encode()
    add_sentences = text("INSERT INTO sentence SELECT min(edition), :n, :n, :sentence FROM deck")

    async def peak_bytes(name, match_count):
        await released.install(file := tmp_path / name)
        for number in range(match_count):
            await add_plural_match(file, f"m{number}", pupils, rounds=10)
        sentences = [{"n": 9 + n, "sentence": content} for n in range(100 * match_count)]
        await released.run(file, lambda db: db.execute(add_sentences, sentences))
        tracemalloc.start()
        try:
            async with opened(file):
                return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    small, large = await peak_bytes("small", 2), await peak_bytes("large", 20)
    assert large < small + 1_000_000  # each of its tables holds 4 MB more


def test_the_migration_imports_nothing_that_a_later_release_may_change():
    imported = {
        getattr(node, "module", None) or alias.name
        for file in schema_version.MIGRATIONS.glob("*/*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }
    ours = {name for name in imported if name.startswith("wordrace")}
    assert ours
    assert all(name.startswith("wordrace.store.migrations.") for name in ours)


async def test_a_backup_by_the_release_is_restored_and_upgraded(tmp_path):
    await released.install(backup := tmp_path / "monday.sqlite3")
    done = run_command(file := tmp_path / "wordrace.sqlite3", "restore", str(backup))
    assert done.returncode == 0, done.stderr
    assert await upgraded(file) == await upgraded(backup)


@pytest.mark.cluster
@pytest.mark.xdist_group("postgresql")
async def test_a_file_of_the_release_is_copied_to_postgresql(tmp_path, postgresql):
    await released.install(file := tmp_path / "wordrace.sqlite3")
    done = run_command(file, "copy-to", target := postgresql.emptied())
    assert done.returncode == 0, done.stderr
    assert await released.contents(target) == await released.contents(file)
