"""A class's term, and one pupil's, as their teacher gets them."""

import asyncio
from collections.abc import Mapping
from datetime import date
from typing import Any

from msgspec import Struct

from wordrace.protocol.errors import Refused
from wordrace.school import register
from wordrace.school.memory import class_review, schedule
from wordrace.school.register import Person
from wordrace.school.term import accuracy, answers, grid
from wordrace.school.term.accuracy import Subject
from wordrace.school.term.grid import Cell, Grid
from wordrace.school.term.period import Period
from wordrace.store import cards
from wordrace.store.database import Database
from wordrace.store.history import Reach
from wordrace.store.tables import CompetitionRow

MAX_ROWS = 500
TO_PRACTISE = 6  # items on a pupil's sheet

Counts = Mapping[str, int | None]


class Column(Struct):
    code: str
    name: str
    rounds: int
    day: date  # on which it is due, or else was set
    counts: Counts | None = None  # nothing on a pupil's own page


class Lessons(Struct):
    played: int
    right: int
    asked: int
    percent: int | None


class Row(Struct):
    id: str
    name: str
    listed: bool
    lessons: Lessons
    homework: Counts
    cells: list[Cell | None]


class Term(Struct):
    name: str  # the class's
    first: date
    last: date
    lessons: int
    assignments: list[Column]
    pupils: list[Row]
    subjects: list[Subject]
    left_out: Mapping[str, int]
    memory: Mapping[str, Any] | None = None  # on a pupil's own page


async def of_class(database: Database, own: CompetitionRow, period: Period, now: float) -> Term:
    term, _ = await _term(database, own, period, now, None)
    for number, column in enumerate(term.assignments):
        column.counts = grid.counts(row.cells[number] for row in term.pupils)
    return term


async def of_pupil(
    database: Database, own: CompetitionRow, period: Period, now: float, pupil: str
) -> Term:
    """It holds nothing of any other pupil, not even in an average."""
    term, keys = await _term(database, own, period, now, pupil)
    term.memory = await _memory(database, own.id, keys, period, now)
    return term


async def _term(
    database: Database, own: CompetitionRow, period: Period, now: float, pupil: str | None
) -> tuple[Term, set[str]]:
    async with database.reading() as session:
        await database.hold_still(session)
        known = await register.of(session, own.id)
        if pupil is not None and pupil not in known.people:
            raise Refused("not_found", "This class has no such pupil.")
        theirs = known.seats.get(pupil, []) if pupil else None
        homework = await grid.of(session, own.id, known, period)
        sources = await answers.sources(session, own.id, known)
        questions = await answers.by_question(session, own.id, period, theirs)
        by_seat = await answers.by_seat(session, own.id, period)

    def add_up() -> Term:
        in_lessons = {seat: counts for seat, counts in by_seat.items() if seat[0] in sources}
        people = [known.people[pupil]] if pupil else known.in_order()
        days = [period.day_of(one.created_at) for one in homework.assignments[:1]]
        if times := [one.at for one in questions]:
            days.append(period.day_of(min(times)))
        return Term(
            own.name,
            min(days, default=period.last),
            period.last,
            len({match_id for match_id, _ in in_lessons}),
            [
                Column(one.code, one.name, one.rounds, period.day_of(one.due or one.created_at))
                for one in homework.assignments
            ],
            [_row(one, homework, in_lessons, now) for one in people[:MAX_ROWS]],
            accuracy.subjects(questions, sources, period),
            {"pupils": len(people[MAX_ROWS:]), "assignments": homework.left_out},
        )

    return await asyncio.to_thread(add_up), known.keys_of(pupil or "")


def _row(
    person: Person,
    homework: Grid,
    in_lessons: Mapping[tuple[str, str], tuple[int, int]],
    now: float,
) -> Row:
    seats = [(own.match_id, own.seat) for own in homework.register.seats.get(person.id, ())]
    played = [own for own in seats if own in in_lessons]
    right, asked = (sum(in_lessons[own][figure] for own in played) for figure in (0, 1))
    matches = {match_id for match_id, _ in played}
    lessons = Lessons(len(matches), right, asked, accuracy.percent(right, asked))
    cells = homework.row(person, now)
    return Row(*person, lessons, grid.counts(cells), cells)


async def _memory(
    database: Database, class_id: str, keys: set[str], period: Period, now: float
) -> dict[str, Any]:
    """As it is today, of the class's items. It names none that classmates have yet to be asked."""
    async with database.reading() as session:
        language = await class_review.language_of(session, class_id)
    reach = Reach(classes={class_id: keys})
    held = await class_review.memories(database, reach, language, now, period.zone)
    held = [own for own in held if not own.source.sitting.daily]
    today = schedule.day_of(now, period.zone)
    missed = schedule.most_urgent_first((own for own in held if own.missed), today)
    async with database.reading() as session:
        shown = await cards.find(session, [own.card for own in missed[:TO_PRACTISE]])
    return {
        "language": language,
        "met": len(held),
        "mastered": sum(own.holds_for(schedule.MASTERED_DAYS) for own in held),
        "to_practise": [own.text for own in shown.values()],
    }
