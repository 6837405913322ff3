import math

import pytest
from sqlmodel import select

from tests.store.stored_matches import store_match
from tests.store.stored_rooms import RIGHT, TEACHER, count, stored_room
from wordrace.game.item_keys import item_key
from wordrace.game.mode import Part
from wordrace.school import classes, reports
from wordrace.store import erasing, matches, rooms
from wordrace.store.tables import AnswerRow, EntrantRow, MatchRow, QuestionRow, ResultRow, RoomRow

pytestmark = pytest.mark.anyio


async def test_a_report_puts_the_hardest_first_with_its_common_mistakes(database):
    def wrong(given):
        return 0, [Part("Ich bin da.", False, given)]

    rounds = [
        {"Ada": (4, RIGHT), "Ben": (5, RIGHT), "Cem": (30, RIGHT)},
        {"Ada": wrong("da ich bin"), "Ben": wrong("bin da ich"), "Dov": wrong("bin da ich")},
    ]
    report = reports.report(await matches.played(database, await store_match(database, rounds)))

    hard, easy = report.items
    assert (hard.item, hard.right, hard.asked, hard.seconds) == ("Ich bin da.", 0, 3, None)
    assert [(own.text, own.count) for own in hard.mistakes] == [
        ("bin da ich", 2),
        ("da ich bin", 1),
    ]
    assert (easy.right, easy.seconds) == (3, 5)
    latecomer = report.pupils[-1]
    assert (latecomer.name, latecomer.points) == ("Dov", [None, 0])
    assert latecomer.missed == ["Ich bin da."]


async def test_the_time_of_a_whole_round_is_not_given_to_each_of_its_nouns(database):
    nouns = [Part("das Buch", True, topic="er"), Part("das Haus", True, topic="er")]
    match_id = await store_match(database, [{"Ada": (9, nouns)}])
    report = reports.report(await matches.played(database, match_id))
    assert [item.seconds for item in report.items] == [None, None]
    assert report.rounds[0].seconds == 9
    assert report.topics == [reports.TopicReport("er", 2, 2)]


async def test_each_noun_is_an_answer_whether_or_not_it_was_reached(database):
    book, house = Part("das Buch", False, "Buche", at=1.234, moves=2), Part("das Haus", True)
    await store_match(database, [{"Ada": (9, [book]), "Ben": (9, [book, house])}])
    async with database.reading() as session:
        keys = await session.exec(select(QuestionRow.key).order_by(QuestionRow.part))
        rows = await session.exec(select(AnswerRow).filter_by(seat="Ada").order_by(AnswerRow.part))
        assert keys.all() == [item_key("plural", "de", own.item) for own in (book, house)]
        assert [(own.verdict, own.given, own.at, own.moves) for own in rows] == [
            ("wrong", "Buche", 1.23, 2),
            ("not_reached", "", None, 0),
        ]


async def test_matches_are_listed_a_page_at_a_time(database, monkeypatch):
    monkeypatch.setattr(matches, "PAGE_SIZE", 2)
    ids = [await store_match(database, [{"Ada": (5, RIGHT)}]) for _ in range(3)]
    first = await matches.of_teacher(database, TEACHER, math.inf)
    second = await matches.of_teacher(database, TEACHER, first[-1].played_at)
    assert [[match.id for match in page] for page in (first, second)] == [ids[:0:-1], ids[:1]]


async def test_a_room_on_another_node_cannot_bring_a_deleted_match_back(database):
    checkpoint = await stored_room(database)
    closed = []
    await erasing.erase_match(database, checkpoint.records[0].id, closed.extend)
    assert closed == [checkpoint.code]
    assert await rooms.save(database, [checkpoint]) == set()
    assert await count(database, MatchRow, RoomRow) == 0


async def test_a_class_takes_its_matches_with_it_and_no_others(database):
    class_id = (await classes.create(database, TEACHER, "7b")).id
    await store_match(database, [{"Ada": (5, RIGHT)}], class_id=class_id)
    await stored_room(database, class_id)
    other = await store_match(database, [{"Ben": (5, RIGHT)}])

    closed = []
    await erasing.erase_competition(database, class_id, closed.extend)
    assert closed == ["CDFHJK"]
    assert [own.id for own in await matches.of_teacher(database, TEACHER, math.inf)] == [other]
    assert await count(database, EntrantRow, ResultRow) == 2


async def test_a_teacher_has_a_limited_number_of_classes(database, monkeypatch):
    monkeypatch.setattr(classes, "MAX_CLASSES", 1)
    assert await classes.create(database, TEACHER, "7a")
    assert await classes.create(database, TEACHER, "7b") is None
    assert await classes.create(database, "another", "7b")
