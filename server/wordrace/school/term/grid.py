"""A class's homework as a grid: a row for each pupil, and a column for each assignment."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct
from sqlalchemy import func
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.school.assignments import progress, records
from wordrace.school.assignments.progress import Attempt
from wordrace.school.register import Person, Register
from wordrace.school.term.accuracy import percent
from wordrace.school.term.period import Period
from wordrace.store.tables import AssignmentRow

MAX_COLUMNS = 200  # the latest

State = Literal["done", "late", "started", "missing", "to_do", "excused"]


class Cell(Struct, omit_defaults=True):
    """The figures are those of the attempt that counts."""

    state: State
    rounds: int | None = None
    score: int | None = None
    percent: int | None = None  # right; nothing until it is handed in
    attempts: int | None = None
    match: str | None = None  # that holds its answers


@dataclass(frozen=True)
class Grid:
    assignments: Sequence[AssignmentRow]  # the earliest first
    left_out: int
    attempts: dict[tuple[str, str], list[Attempt]]  # by assignment and pupil; the earliest first
    register: Register

    def row(self, person: Person, now: float) -> list[Cell | None]:
        """Nothing where a guest of a class with a list was not expected to take part."""
        expected = person.listed or not self.register.has_list
        cells: list[Cell | None] = []
        for own in self.assignments:
            attempts = self.attempts.get((own.code, person.id), [])
            excused = self.register.played(person.id, own.makes_up_for)
            if any(one.handed_in_at or not excused for one in attempts):
                cells.append(_begun(attempts))
            elif not expected:
                cells.append(None)
            elif excused:  # also if they have looked into it
                cells.append(Cell("excused"))
            else:
                cells.append(Cell("missing" if _is_over(own, now) else "to_do"))
        return cells


async def of(session: AsyncSession, class_id: str, register: Register, period: Period) -> Grid:
    """Of the homework that was set in the period, whenever it was done."""
    set_then = col(AssignmentRow.class_id) == class_id, period.holds(AssignmentRow.created_at)
    latest = records.without_items().where(*set_then).order_by(col(AssignmentRow.created_at).desc())
    assignments = (await session.exec(latest.limit(MAX_COLUMNS))).all()[::-1]
    count = (await session.exec(select(func.count()).where(*set_then))).one()
    attempts = defaultdict(list)
    for own in await progress.work(session, assignments):
        attempts[own.code, register.ids[own.learner]].append(own.attempt)
    return Grid(assignments, count - len(assignments), dict(attempts), register)


def counts(cells: Iterable[Cell | None]) -> dict[str, int | None]:
    """Of a row or a column. `percent` is the mean of what was handed in."""
    given = [own for own in cells if own]
    shares = [own.percent for own in given if own.percent is not None]
    return {
        "expected": sum(own.state != "excused" for own in given),
        "handed_in": sum(own.state in ("done", "late") for own in given),
        "late": sum(own.state == "late" for own in given),
        "missing": sum(own.state == "missing" for own in given),
        "percent": percent(sum(shares), 100 * len(shares)),
    }


def _begun(attempts: list[Attempt]) -> Cell:
    own = progress.counted(attempts) or attempts[0]
    cell = Cell("started", own.rounds, attempts=len(attempts), match=own.id if own.rounds else None)
    if own.handed_in_at is not None:
        cell.state = "late" if own.late else "done"
        cell.score, cell.percent = own.score, percent(own.right, own.asked)
    return cell


def _is_over(assignment: AssignmentRow, now: float) -> bool:
    return assignment.closed or progress.is_late(assignment, now)
