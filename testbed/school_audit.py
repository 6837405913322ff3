"""Compares what a school's pupils were told with their teacher's reports.

As in `audit`, the reports may be ahead of the pupils but never behind them.
"""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import httpx
from msgspec import to_builtins

from testbed.audit import Audit, Comparison
from testbed.recording_bots import RecordingBot
from testbed.school import Attempt, Heat, School
from wordrace.school.assignments import records
from wordrace.school.assignments import views as homework_views
from wordrace.school.events import views as event_views
from wordrace.store import competitions
from wordrace.store.database import Database

Report = dict[str, Any]
Reader = Callable[[Heat | Attempt], Awaitable[Report | None]]


async def of_database(audit: Audit, school: School, location: str) -> None:
    """A file or a database URL, whose server may be down."""
    database = Database(location)
    try:
        await _compare(audit, school, partial(_read, database))
    finally:
        await database.close()


async def of_server(audit: Audit, school: School, url: str) -> None:
    headers = {"authorization": f"Bearer {school.teacher}"}
    async with httpx.AsyncClient(base_url=url, headers=headers, timeout=60) as http:
        await _compare(audit, school, partial(_fetch, http))


async def _read(database: Database, room: Heat | Attempt) -> Report | None:
    report: object
    if isinstance(room, Heat):
        event = await competitions.find(database, "event", room.event)
        report = event and await event_views.for_organiser(database, event)
    else:
        assignment = await records.find(database, room.assignment)
        report = assignment and await homework_views.for_teacher(database, assignment)
    plain: Report | None = to_builtins(report)
    return plain


async def _fetch(http: httpx.AsyncClient, room: Heat | Attempt) -> Report | None:
    response = await http.get(f"api/{_path(room)}")
    return None if response.status_code == 404 else dict(response.raise_for_status().json())


def _path(room: Heat | Attempt) -> str:
    if isinstance(room, Heat):
        return f"events/{room.event}"
    return f"assignments/{room.assignment}/report"


async def _compare(audit: Audit, school: School, read: Reader) -> None:
    heard_so_far = [
        replace(room, recorders=[replace(own, told=list(own.told)) for own in room.recorders])
        for room in school.rooms
        if isinstance(room, Heat | Attempt)
    ]
    reports: dict[str, Report | None] = {}
    for room in heard_so_far:
        if (path := _path(room)) not in reports:
            reports[path] = await read(room)
        if (report := reports[path]) is None:
            audit.report(f"{room.kind}: {path} is gone")
            continue
        for pupil in room.recorders:
            if isinstance(room, Heat):
                comparisons = _in_event(pupil, room, report)
            else:
                comparisons = _in_homework(pupil, report)
            for comparison in comparisons:
                audit.compare(comparison, pupil, _rounds_and_score(pupil)[0])


def _rounds_and_score(pupil: RecordingBot) -> tuple[int, int]:
    """The latest that they heard. One who was cut off may hear the podium and no last reveal."""
    reveals = [own.message for own in pupil.heard("reveal")]
    scored = reveals + [own.message for own in pupil.heard("finished")]
    if not scored:
        return 0, 0
    seat = pupil.told[0].message["id"]
    score = next(own["score"] for own in scored[-1]["standings"] if own["id"] == seat)
    return (reveals[-1]["round"] if reveals else 0), score


def _in_homework(pupil: RecordingBot, report: Report) -> Iterator[Comparison]:
    rows = [own for own in report["pupils"] if own["name"] == pupil.name]
    yield "attempt", [1], [len(own["attempts"]) for own in rows]
    rounds, score = _rounds_and_score(pupil)
    for row in rows:
        if rounds == report["rounds"]:  # the last reveal hands the work in
            yield "handed_in", (True, rounds, score), (row["done"], row["rounds"], row["score"])
        elif rounds:
            at_least = min(rounds, row["rounds"]), min(score, row["score"])
            yield "open_attempt", (rounds, score), at_least


def _in_event(pupil: RecordingBot, heat: Heat, report: Report) -> Iterator[Comparison]:
    listed = [own for own in report["heats"] if own["id"] == heat.id]
    rounds, score = _rounds_and_score(pupil)
    yield "heat", [rounds], [min(rounds, own["rounds"]) for own in listed]
    who = [(own["name"], pupil.name) for own in listed]
    rows = [own for own in report["standings"] if (own["heat"], own["name"]) in who]
    if pupil.finished:
        states, scores = [own["state"] for own in listed], [own["score"] for own in rows]
        yield "standing", (["played"], [score]), (states, scores)
    elif rounds:
        yield "standing", [score], [min(score, own["score"]) for own in rows]
