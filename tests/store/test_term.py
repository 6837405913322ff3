"""A class's term over stored answers, on both databases."""

import csv
import io
from datetime import UTC, date, datetime
from random import Random
from zoneinfo import ZoneInfo

import msgspec
import pytest
from openpyxl import load_workbook
from sqlalchemy import delete, update

from testbed.stored_play import Play, store
from wordrace.game.codes import digest
from wordrace.game.mode import Part
from wordrace.modes.interface import Source
from wordrace.modes.registry import MODES
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import RoomSettings
from wordrace.school import merging, spreadsheets
from wordrace.school.assignments import progress
from wordrace.school.term import grid, period, sheets, views
from wordrace.store import competitions, members
from wordrace.store.retention import DAY
from wordrace.store.tables import AssignmentRow, AttemptRow, EntrantRow, QuestionRow, ResultRow

pytestmark = pytest.mark.anyio

NOW = datetime(2026, 11, 30, 12, tzinfo=UTC).timestamp()  # a Monday
YEAR = period.chosen(None, None, UTC, NOW)
TEXTS = [f"Das ist Satz {word}." for word in ("eins", "zwei", "drei", "vier", "fünf")]
ITEMS = [
    MODES["sentence"].choose(Source(RoomSettings(language="de"), [text]), 1, Random(0))[0]
    for text in TEXTS
]


class Class:
    """Its pupils' keys are their names. `right` says how many sentences each gets right."""

    def __init__(self, database, row):
        self.database, self.row = database, row

    async def run(self, *statements):
        async with self.database.writing() as session:
            for statement in statements:
                await session.exec(statement)

    async def add(self, row):
        async with self.database.writing() as session:
            session.add(row)
        return row

    async def enrol(self, *names):
        async with self.database.writing() as session:
            for name in names:
                (await members.enrol(session, self.row.id, name, [digest(name)])).listed = True

    async def play(self, days_ago, right, items=ITEMS, tags=(), **more):
        def answer(key, text):
            return Part(text, TEXTS.index(text) < right[key])

        names = {key: key for key in right}
        whose = {"teacher": "t", "class_id": self.row.id}
        own = Play(NOW - days_ago * DAY, items, names, answer, **whose | more)
        await store(self.database, own)
        await self.run(update(QuestionRow).filter_by(match_id=own.id).values(tags=list(tags)))
        return own.id

    async def set(self, name, days_ago, due_in=None, **more):
        usual = {"mode": "sentence", "language": "de", "rounds": 5, "attempts": 3, "zone": "UTC"}
        times = {"created_at": NOW - days_ago * DAY, "due": due_in and NOW + due_in * DAY}
        whose = {"teacher": "t", "class_id": self.row.id, "prompt": "translate"}
        return await self.add(
            AssignmentRow(code=name, name=name, items=b"", **usual | times | whose | more)
        )

    async def attempt(self, code, name, days_ago, right, rounds=5):
        id_ = await self.play(days_ago, {name: right}, ITEMS[:rounds], kind="homework")
        at = NOW - days_ago * DAY
        times = {"created_at": at, "worked_at": at, "handed_in_at": at if rounds == 5 else None}
        whose = {"assignment": code, "learner": digest(name), "name": name}
        await self.add(AttemptRow(id=id_, rounds=rounds, **whose | times))

    async def term(self, days=YEAR):
        return await views.of_class(self.database, self.row, days, NOW)

    async def subjects(self):
        return {(own.kind, own.name): own for own in (await self.term()).subjects}


@pytest.fixture
async def school(database):
    own = Class(database, competitions.new("class", "7b", "t"))
    await own.add(own.row)
    return own


def states(term):
    return {
        row.name: [cell and (cell.state, cell.percent) for cell in row.cells] for row in term.pupils
    }


async def test_the_grid_tells_each_state_and_follows_a_merge(school):
    await school.enrol("Ann", "Ben", "Cem")
    lesson = await school.play(20, {"Ann": 5})
    await school.set("first", 10, due_in=-5)
    await school.set("again", 3, due_in=2, makes_up_for=lesson)
    await school.attempt("first", "Ann", 8, right=2)
    await school.attempt("first", "Ann", 7, right=4)
    await school.attempt("first", "Ben", 1, right=5)
    await school.attempt("again", "Ben", 1, right=1, rounds=2)
    await school.attempt("again", "Ann", 1, right=0, rounds=1)
    await school.attempt("first", "Cem's phone", 9, right=3)

    term = await school.term()
    assert states(term) == {
        "Ann": [("done", 80), ("excused", None)],
        "Ben": [("late", 100), ("started", None)],
        "Cem": [("missing", None), ("to_do", None)],
        "Cem's phone": [("done", 60), None],
    }
    assert term.assignments[0].counts == {
        "expected": 4, "handed_in": 3, "late": 1, "missing": 1, "percent": 80
    }  # fmt: skip
    await merging.merge(school.database, school.row.id, [[own.id for own in term.pupils[2:]]])
    term = await school.term()
    assert states(term)["Cem"] == [("done", 60), ("to_do", None)]
    async with school.database.reading() as session:
        report = await progress.pupils(session, await session.get(AssignmentRow, "first"))
    assert [(own.id, own.score) for own in report] == [
        (own.id, own.cells[0].score) for own in term.pupils
    ]


async def test_the_chart_counts_first_attempts_and_only_those_who_were_there(school):
    tags = ["level:A1", "topic:food", "grammar:negation"]
    lesson = await school.play(14, {"Ann": 5, "Ben": 2, "Away": 0, "Removed": 0}, tags=tags)
    await school.run(
        update(ResultRow).filter_by(match_id=lesson, seat="p2").values(away=True),
        delete(EntrantRow).filter_by(match_id=lesson, seat="p3"),
    )
    await school.set("Unit 3", 8)
    await school.attempt("Unit 3", "Ann", 7, right=1)
    await school.attempt("Unit 3", "Ann", 6, right=5)
    await school.play(0, {"Ann": 1}, ITEMS[:1])

    found = await school.subjects()
    assert {name: (own.accuracy.right, own.accuracy.asked) for name, own in found.items()} == {
        ("all", ""): (9, 16),
        ("topic", "food"): (7, 10),
        ("grammar", "negation"): (7, 10),
        ("list", "Unit 3"): (1, 5),
        ("lesson", "2026-11-30"): (1, 1),
        ("activity", "sentence"): (9, 16),
    }
    weeks = found["all", ""].weeks
    assert [(own.monday.day, bool(own.homework)) for own in weeks] == [
        (16, False), (23, True), (30, False)
    ]  # fmt: skip
    assert [own.lessons.played for own in (await school.term()).pupils] == [2, 0, 1]


async def test_one_sentence_is_too_few_however_many_answer_it_so_weeks_are_pooled(school):
    everyone = {f"Pupil {number}": 2 for number in range(12)}
    for week, item in enumerate([*ITEMS, *ITEMS[:2]]):
        await school.play(7 * (6 - week), everyone, [item], ["topic:food"])
    food = (await school.subjects())["topic", "food"]
    assert [own.lessons.few for own in food.weeks] == [True] * 7
    assert [(own.accuracy.right, own.accuracy.asked) for own in food.trend] == [(24, 36), (24, 48)]


async def test_a_period_goes_by_the_teachers_calendar(school):
    await school.play(0.55, {"Ann": 5})  # late on Sunday in London, and on Monday in Tokyo
    monday = date(2026, 11, 30)
    for zone, asked in ("Europe/London", 0), ("Asia/Tokyo", 5):
        term = await school.term(period.chosen(monday, None, ZoneInfo(zone), NOW))
        assert term.subjects[0].accuracy.asked == asked
    for first in date(2026, 12, 1), date(2025, 11, 1), date.min:
        with pytest.raises(Refused):
            period.chosen(first, monday, UTC, NOW)


async def test_a_full_grid_keeps_the_latest_homework_and_says_so(school, monkeypatch):
    monkeypatch.setattr(grid, "MAX_COLUMNS", 2)
    for days_ago in 3, 2, 1:
        await school.set(f"day {days_ago}", days_ago)
    term = await school.term()
    assert [own.name for own in term.assignments] == ["day 2", "day 1"]
    assert term.left_out["assignments"] == 1


async def test_a_pupils_page_holds_nothing_of_another(school):
    await school.play(3, {"Ann": 4, "Zoltana": 0})
    await school.set("first", 2)
    await school.attempt("first", "Zoltana", 1, right=1)
    ann, other = (await school.term()).pupils
    page = await views.of_pupil(school.database, school.row, YEAR, NOW, ann.id)
    assert page.pupils == [ann]
    assert (page.subjects[0].accuracy.right, page.subjects[0].accuracy.asked) == (4, 5)
    assert page.memory["to_practise"] == TEXTS[4:]
    assert page.assignments[0].counts is None
    sent = msgspec.json.encode(page).decode()
    assert (other.name in sent, other.id in sent) == (False, False)


async def test_downloads_have_the_pages_figures_and_keep_names_as_text(school):
    await school.enrol("=1+1", "007")
    await school.set("=SUM(A1)", 5, due_in=-1)
    await school.attempt("=SUM(A1)", "=1+1", 3, right=4)
    term, words = await school.term(), spreadsheets.wording("en")

    heads, *rows = csv.reader(io.StringIO(sheets.as_csv(term, words).decode("utf-8-sig")))
    assert heads[-3] == "'=SUM(A1) (2026-11-29)"
    assert [[row[0], *row[-3:]] for row in rows] == [
        ["007", "Missing", "", ""],
        ["'=1+1", "Done", "80", "2000"],
    ]
    book = load_workbook(io.BytesIO(sheets.as_xlsx(term, words)))
    assert [row[0].value for row in book["Homework"]] == ["name", "007", "=1+1"]
    assert [cell.value for cell in book["Homework"][3][-3:]] == ["Done", 80, 2000]
    assert not [cell for sheet in book for row in sheet for cell in row if cell.data_type == "f"]
