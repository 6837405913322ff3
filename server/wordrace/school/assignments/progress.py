"""Who has done an assignment, and how well. Scores are added up from answer rows, as a match's."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from msgspec import Struct
from sqlalchemy import ColumnElement, Select, func
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.school import register
from wordrace.school.assignments import withdrawn
from wordrace.school.register import Person, Register
from wordrace.school.seats import guest_id
from wordrace.store.streaming import all_rows
from wordrace.store.tables import (
    AnswerRow,
    AssignmentRow,
    AttemptRow,
    ResultRow,
)


class Attempt(Struct):
    id: str  # also that of its match, once it has been joined
    rounds: int  # played
    score: int
    right: int
    asked: int
    worked_at: float | None
    handed_in_at: float | None
    late: bool = False


class Pupil(Struct):
    """`late` to `asked` are those of the attempt that counts."""

    id: str  # as in a class's league
    name: str
    listed: bool
    done: bool = False
    late: bool = False
    rounds: int = 0
    score: int = 0
    right: int = 0
    asked: int = 0
    counted: str | None = None  # that attempt's id
    attempts: list[Attempt] = []  # the earliest first
    withdrawn: int = 0  # more that they have used, and deleted


class Work(NamedTuple):
    code: str  # its assignment's
    learner: str
    name: str
    attempt: Attempt


async def pupils(session: AsyncSession, assignment: AssignmentRow) -> list[Pupil]:
    """All who have begun it, and those on its class's list who have yet to. By name."""
    known = await register.of(session, assignment.class_id) if assignment.class_id else Register()
    attempts: defaultdict[str, list[Attempt]] = defaultdict(list)
    people = {
        own.id: own
        for own in known.people.values()
        if own.listed and not known.played(own.id, assignment.makes_up_for)
    }
    for own in await work(session, [assignment]):
        id_ = known.ids.get(own.learner) or guest_id(assignment.class_id or own.code, own.learner)
        people[id_] = known.people.get(id_) or Person(id_, own.name, False)
        attempts[id_].append(own.attempt)
    in_order = sorted(people.values(), key=register.by_name)
    gone = await withdrawn.counts(session, assignment.code)
    return [summed_up(own, attempts[own.id], gone[own.id]) for own in in_order]


def summed_up(person: Person, attempts: list[Attempt], withdrawn: int) -> Pupil:
    if (own := counted(attempts)) is None:
        return Pupil(*person, withdrawn=withdrawn)
    figures = own.rounds, own.score, own.right, own.asked
    done = own.handed_in_at is not None
    return Pupil(*person, done, own.late, *figures, own.id, attempts, withdrawn)


def counted(attempts: Iterable[Attempt]) -> Attempt | None:
    """The best that was handed in on time, else the best late one, else the one in hand."""
    return max(
        attempts,
        key=lambda own: (own.handed_in_at is not None, not own.late, own.score),
        default=None,
    )


async def work(
    session: AsyncSession,
    assignments: Iterable[AssignmentRow],
    learners: Collection[str] | None = None,
) -> list[Work]:
    """Everyone's attempts, or those of these keys. The earliest first."""
    by_code = {own.code: own for own in assignments}
    which: ColumnElement[bool] = col(AttemptRow.assignment).in_(by_code)
    if learners is not None:
        which &= col(AttemptRow.learner).in_(learners)
    points = select(func.coalesce(func.sum(ResultRow.points), 0))
    asked = select(func.count()).where(AnswerRow.match_id == AttemptRow.id)
    query: Select[*tuple[Any, ...]] = Select(
        col(AttemptRow.assignment),
        col(AttemptRow.learner),
        col(AttemptRow.name),
        col(AttemptRow.id),
        col(AttemptRow.rounds),
        points.where(ResultRow.match_id == AttemptRow.id).scalar_subquery(),
        asked.where(AnswerRow.verdict == "right").scalar_subquery(),
        asked.scalar_subquery(),
        col(AttemptRow.worked_at),
        col(AttemptRow.handed_in_at),
    )

    def as_work(code: str, learner: str, name: str, *figures: Any) -> Work:
        attempt = Attempt(*figures)
        attempt.late = is_late(by_code[code], attempt.handed_in_at)
        return Work(code, learner, name, attempt)

    return await all_rows(session, query.where(which).order_by(col(AttemptRow.created_at)), as_work)


def is_late(assignment: AssignmentRow, handed_in_at: float | None) -> bool:
    """By the date as it is now, so that a teacher who moves it moves the mark too."""
    return assignment.due is not None and (handed_in_at or 0) > assignment.due
