"""Who gets which certificate, and what the downloads of a table hold."""

import csv
import io

import pytest
from msgspec import json
from openpyxl import load_workbook
from sqlalchemy import update

from tests.store.stored_matches import POINTS, TEACHER_KEY, store_match
from wordrace.game.codes import digest
from wordrace.game.mode import Part
from wordrace.game.roster import seat_id
from wordrace.school import certificates, outcomes, spreadsheets
from wordrace.store import competitions, matches
from wordrace.store.tables import MeetingRow

TEACHER = digest(TEACHER_KEY)


def rounds(solved):
    """Of a match in which each pupil solves so many."""
    return [
        {name: (5, [Part(f"Wort{number}", number < count)]) for name, count in solved.items()}
        for number in range(max(solved.values()))
    ]


async def add_meeting(database, event, match_id, **columns):
    async with database.writing() as session:
        session.add(competitions.new_meeting(event.id, f"host of {match_id}", "", **columns))


async def new_event(database, heats, final=None):
    event = competitions.new("event", "Language day", TEACHER)
    async with database.writing() as session:
        session.add(event)
    won_in = {}
    for name, solved in heats.items():
        match_id = await store_match(database, rounds(solved))
        won_in |= {pupil: (match_id, pupil) for pupil in solved}
        await add_meeting(database, event, match_id, name=name)
    if final:
        seats = {seat_id(number): count for number, count in enumerate(final.values(), start=1)}
        match_id = await store_match(database, rounds(seats))
        finalists = [won_in[pupil] for pupil in final]
        await add_meeting(database, event, match_id, final=True, finalists=finalists)
    return event


def places(earned):
    return {own.name: own.podium.rank for own in earned.people if own.podium}


@pytest.mark.parametrize(
    ("scores", "ranks"),
    [
        ([9, 8, 7, 6], [1, 2, 3, None]),
        ([9, 9, 7, 6], [1, 1, 3, None]),
        ([9, 8, 7, 7, 7, 1], [1, 2, 3, 3, 3, None]),
        ([9, 8, 8, 7, 1], [1, 2, 2, None, None]),
        ([9, 8, 7], [1, 2, None]),
        ([9, 5, 5, 5], [1, None, None, None]),
        ([5, 5], [1, 1]),
        ([0, 0], [None, None]),
        ([], []),
    ],
)
def test_ties_share_a_place_and_nobody_is_certified_last(scores, ranks):
    podium = certificates.podium({str(at): score for at, score in enumerate(scores)})
    assert [
        (str(at) in podium and podium[str(at)].rank) or None for at in range(len(scores))
    ] == ranks
    assert all(own.shared == (ranks.count(own.rank) > 1) for own in podium.values())


@pytest.mark.anyio
async def test_those_off_the_podium_look_the_same_however_they_did(database):
    async def certified(**others):
        match_id = await store_match(database, rounds({"Zoe": 6, "Yan": 5, "Xia": 4, **others}))
        match = await matches.find(database, match_id, TEACHER)
        return json.encode((await certificates.of_match(database, match, with_roster=True)).people)

    assert await certified(Ann=0, Ben=3) == await certified(Ann=2, Ben=1)


@pytest.mark.anyio
async def test_an_events_places_are_its_finals_and_its_classes_go_by_average(database):
    heats = {"7a": {"Ann": 4, "Ben": 2}, "7b": {"Cem": 3, "Dua": 2, "Eli": 1, "Fay": 1}}
    before = await certificates.of_table(database, await new_event(database, heats))
    assert places(before) == {"Ann": 1, "Cem": 2, "Ben": 3, "Dua": 3}

    event = await new_event(database, heats, final={"Ann": 1, "Cem": 2})
    after = await certificates.of_table(database, event)
    assert places(after) == {"Cem": 1, "Ann": 2}
    assert [(own.name, own.heat, own.finalist) for own in after.people[1:3]] == [
        ("Ann", "7a", True),
        ("Ben", "7a", False),
    ]
    assert [(own.name, own.podium.score) for own in after.sides] == [("7a", 3 * POINTS)]

    async with database.writing() as session:
        await session.exec(update(MeetingRow).filter_by(name="7b").values(voided=True))
    assert "Dua" not in {own.name for own in (await certificates.of_table(database, event)).people}


@pytest.mark.anyio
async def test_a_tables_downloads_keep_names_as_text(database):
    heats = {"=7a": {"=1+1": 2, "007": 1}, "7b": {"Léa": 1}}
    outcome = await outcomes.of(database, await new_event(database, heats, final={"Léa": 1}))
    words = spreadsheets.wording("en")

    book = load_workbook(io.BytesIO(spreadsheets.table_as_xlsx(outcome, words)))
    assert book.sheetnames == ["Table", "Heats", "Final"]
    assert list(book["Table"].values) == [
        ("name", "rank", "score", "built", "matches", "average", "heat", "rank in the final"),
        ("=1+1", 1, 1000, 2, 1, 1000, "=7a", None),
        ("007", 2, 500, 1, 1, 500, "=7a", None),
        ("Léa", 2, 500, 1, 1, 500, "7b", 1),
    ]
    assert list(book["Heats"].values)[1:] == [("=7a", 1, 750, 2), ("7b", 2, 500, 1)]
    assert {cell.data_type for sheet in book for cell in sheet["A"]} == {"s"}

    text = spreadsheets.table_as_csv(outcome, words).decode("utf-8-sig")
    first = list(csv.reader(io.StringIO(text)))[1]
    assert (first[0], first[6]) == ("'=1+1", "'=7a")
