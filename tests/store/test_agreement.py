"""The podium, report, CSV, Excel file and league of generated matches show the same scores."""

import csv
import io
from collections import Counter
from functools import partial

import pytest
from openpyxl import load_workbook

from tests.game.room_machine import played_rooms
from tests.store.opening import opened
from tests.store.stored_matches import league_of
from wordrace.school import classes, reports, spreadsheets
from wordrace.store import appeals, matches, results

pytestmark = pytest.mark.anyio

ROOMS = 25  # at the least
HARD_TO_ADD_UP = {"removal", "readmission", "rescoring", "ruling", "skip"}
WORDS = spreadsheets.wording("en")


def rooms_with_different_matches():
    """Rooms that were dealt from one seed give their matches the same ids."""
    seen = set()
    for machine in played_rooms(most=1000):
        if seen.isdisjoint(machine.game.disk.matches):
            seen.update(machine.game.disk.matches)
            yield machine.game


def events(records):
    """What makes a match hard to add up, as its records show it."""
    listed, ever, points = set(), set(), {}
    for record in records:
        now = {own.id for own in record.standings}
        yield from ["removal"] * len(listed - now) + ["readmission"] * len((now - listed) & ever)
        listed, ever = now, ever | now
        if round_ := record.round:
            earned = {own.id: own.points for own, _ in round_.results}
            if points.setdefault(round_.number, earned) != earned:
                yield "rescoring"
    if points and len(points) < max(points):
        yield "skip"


def shown_in(table):
    """A row is a name, rank, score, rounds built, team, and then each round's points."""
    header, *rows = table
    end = -1 if header[-1] == WORDS["reports.sheet.challenge"] else None
    for row in rows:
        assert int(row[2]) == sum(int(points or 0) for points in row[5:end])
    return sorted((row[0], int(row[2]), int(row[3])) for row in rows)


async def test_every_view_of_a_match_shows_the_podiums_scores():
    met = Counter()
    async with opened(":memory:") as database:
        for number, game in enumerate(rooms_with_different_matches(), 1):
            disk, teacher = game.disk, f"teacher {number}"
            class_id = (await classes.create(database, teacher, "7b")).id
            owners = {id_: results.Owners(f"host {id_}", teacher, class_id) for id_ in disk.matches}
            played = [results.Played(game.room.code, owners[own.id], own) for own in disk.records]
            for start in range(0, len(played), 3):  # as the saver's batches may hold several
                some = played[start : start + 3]
                await database.write_whole(partial(results.write, database, played=some))

            league = Counter()
            for match_id, last in disk.matches.items():
                met.update(events(own for own in disk.records if own.id == match_id))
                for ruling in disk.ruled_by[match_id]:
                    owner = owners[match_id].host
                    rule = partial(appeals.rule, database, owner=owner, ruling=ruling)
                    await database.write_whole(rule)
                podium = sorted((own.name, own.score, own.built) for own in last.standings)
                stored = await matches.played(database, match_id)
                pupils = reports.report(stored).pupils
                text = spreadsheets.as_csv(stored, WORDS).decode("utf-8-sig")
                book = load_workbook(io.BytesIO(spreadsheets.as_xlsx(stored, WORDS)))

                assert sorted((own.name, own.score, own.built) for own in pupils) == podium
                assert shown_in(csv.reader(io.StringIO(text))) == podium
                assert shown_in(book["Pupils"].values) == podium
                right = [row[3] for row in list(book["Answers"].values)[1:]]
                assert len(right) == sum(own.asked for own in pupils)
                assert sum(right) == sum(own.right for own in pupils)
                for name, score, _ in podium:
                    league[name.casefold()] += score
            places = (await league_of(database, class_id)).places
            assert {own.name.casefold(): own.score for own in places} == dict(league)
            met["ruling"] += len(disk.rulings)
            if number >= ROOMS and (+met).keys() == HARD_TO_ADD_UP:
                break
    assert (+met).keys() == HARD_TO_ADD_UP
