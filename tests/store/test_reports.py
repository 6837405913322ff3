import math

import pytest
from sqlalchemy import delete

from tests.store.stored_matches import TEACHER_KEY, league_of, store_match
from wordrace.game.codes import digest
from wordrace.game.mode import Part
from wordrace.school import classes, reports
from wordrace.store import matches
from wordrace.store.tables import CompetitionRow, EntrantRow, RoundRow

pytestmark = pytest.mark.anyio

TEACHER = digest(TEACHER_KEY)
RIGHT, WRONG = (5, [Part("Es regnet.", True)]), (0, [Part("Es regnet.", False)])


async def change(database, statement):
    async with database.writing() as session:
        await session.exec(statement)


async def report_of(database, match_id):
    return reports.report(await matches.played(database, match_id))


async def test_the_list_and_the_report_count_the_same_rounds(database):
    rounds = [{"Ada": RIGHT}, {"Ada": RIGHT}, {"Removed": RIGHT}, {"Ada": WRONG, "Ben": RIGHT}]
    match_id = await store_match(database, rounds)
    await change(database, delete(RoundRow).filter_by(round=2))  # skipped
    await change(database, delete(EntrantRow).filter_by(name="Removed"))

    (listed,) = await matches.of_teacher(database, TEACHER, math.inf)
    assert listed.rounds == len((await report_of(database, match_id)).rounds) == 2


async def test_pupils_are_ranked_among_themselves(database):
    match_id = await store_match(database, [{"Ada": RIGHT, "Ben": RIGHT, "Cem": WRONG}])
    assert [pupil.rank for pupil in (await report_of(database, match_id)).pupils] == [1, 1, 3]


async def test_a_round_that_was_not_reached_is_not_wrong(database):
    match_id = await store_match(database, [{"Ada": RIGHT, "Ben": WRONG, "Cem": (0, [])}])

    report = await report_of(database, match_id)
    assert [(own.asked, own.points) for own in report.pupils[1:]] == [(1, [0]), (0, [None])]
    assert (report.rounds[0].played, report.items[0].asked) == (2, 2)


async def test_a_league_keeps_different_names_apart_and_ignores_case(database):
    class_id = (await classes.create(database, TEACHER, "7b")).id
    for names in (["Ian", "Lan", "Lea", "Léa"], ["LÉA", "lan", "Lea", "Ian"]):
        await store_match(database, [dict.fromkeys(names, RIGHT)], class_id=class_id)
    league = await league_of(database, class_id)
    assert [place.matches for place in league.places] == [2, 2, 2, 2]


async def test_no_two_classes_have_one_name(database):
    first, second, long, longer = [
        await classes.create(database, TEACHER, name) for name in ("7b", "7B", "x" * 60, "x" * 60)
    ]
    assert (second.name, longer.name) == ("7B (2)", "x" * 56 + " (2)")
    assert await classes.rename(database, first, "7B") == "7B"
    assert await classes.rename(database, long, "7b") == "7b (3)"


async def test_namesakes_in_an_older_database_are_told_apart(database):
    async with database.writing() as session:
        for class_id, name in {"a": "7b", "b": "7b", "c": "7b (2)"}.items():
            session.add(CompetitionRow(id=class_id, teacher=TEACHER, name=name))
    listed = await classes.of_teacher(database, TEACHER)
    assert {own.id: own.name for own in listed} == {"a": "7b", "b": "7b (3)", "c": "7b (2)"}
