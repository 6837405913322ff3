"""Who has done an assignment, and how well. Scores are added up from answer rows, as a match's."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from msgspec import Struct
from sqlalchemy import ColumnElement, Select, func
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.school.seats import guest_id
from wordrace.store import members
from wordrace.store.tables import (
    AnswerRow,
    AssignmentRow,
    AttemptRow,
    EntrantRow,
    MemberKeyRow,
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


class Work(NamedTuple):
    learner: str
    name: str
    attempt: Attempt


async def pupils(session: AsyncSession, assignment: AssignmentRow) -> list[Pupil]:
    """All who have begun it, and those on its class's list who have yet to. By name."""
    class_id = assignment.class_id or ""
    held = select(MemberKeyRow.learner, MemberKeyRow.member_id).filter_by(competition_id=class_id)
    member_ids = dict((await session.exec(held)).all())
    known = {own.id: (own.name, own.listed) for own in await members.of(session, class_id)}
    in_lesson = select(EntrantRow.learner).filter_by(match_id=assignment.makes_up_for or "")
    excused = {member_ids.get(learner or "") for learner in await session.exec(in_lesson)}

    attempts: defaultdict[str, list[Attempt]] = defaultdict(list)
    attempts |= {id_: [] for id_, (_, listed) in known.items() if listed and id_ not in excused}
    for own in await work(session, assignment):
        id_ = member_ids.get(own.learner) or guest_id(class_id or assignment.code, own.learner)
        known.setdefault(id_, (own.name, False))
        attempts[id_].append(own.attempt)
    found = (summed_up(id_, *known[id_], own) for id_, own in attempts.items())
    return sorted(found, key=lambda own: (not own.listed, own.name.casefold(), own.id))


def summed_up(id_: str, name: str, listed: bool, attempts: list[Attempt]) -> Pupil:
    if (own := counted(attempts)) is None:
        return Pupil(id_, name, listed)
    figures = own.rounds, own.score, own.right, own.asked
    done = own.handed_in_at is not None
    return Pupil(id_, name, listed, done, own.late, *figures, own.id, attempts)


def counted(attempts: Iterable[Attempt]) -> Attempt | None:
    """The best that was handed in on time, else the best late one, else the one in hand."""
    return max(
        attempts,
        key=lambda own: (own.handed_in_at is not None, not own.late, own.score),
        default=None,
    )


async def work(
    session: AsyncSession, assignment: AssignmentRow, learners: Collection[str] | None = None
) -> list[Work]:
    """Everyone's attempts, or those of these keys. The earliest first."""
    which: ColumnElement[bool] = col(AttemptRow.assignment) == assignment.code
    if learners is not None:
        which &= col(AttemptRow.learner).in_(learners)
    points = select(func.coalesce(func.sum(ResultRow.points), 0))
    asked = select(func.count()).where(AnswerRow.match_id == AttemptRow.id)
    query: Select[*tuple[Any, ...]] = Select(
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
    connection = await session.connection()
    rows = await connection.execute(query.where(which).order_by(col(AttemptRow.created_at)))
    found = [Work(learner, name, Attempt(*figures)) for learner, name, *figures in rows]
    for own in found:
        own.attempt.late = is_late(assignment, own.attempt.handed_in_at)
    return found


def is_late(assignment: AssignmentRow, handed_in_at: float | None) -> bool:
    """By the date as it is now, so that a teacher who moves it moves the mark too."""
    return assignment.due is not None and (handed_in_at or 0) > assignment.due
