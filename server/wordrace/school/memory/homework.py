"""The homework on a learner's page: that of their classes, and any other that they have begun."""

from collections.abc import Collection, Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import func
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.school.assignments import progress, records, views
from wordrace.school.memory.today import Today
from wordrace.store.history import Reach
from wordrace.store.retention import DAY
from wordrace.store.tables import AssignmentRow, AttemptRow, MemberRow

MAX_LISTED = 50  # the latest
DUE_SOON_SECONDS = 2 * DAY

State = Literal["late", "due", "to_do", "done"]
_STATES: tuple[State, ...] = ("late", "due", "to_do", "done")


class Work(NamedTuple):
    rounds: int
    handed_in_at: float | None


async def of(session: AsyncSession, today: Today, now: float) -> list[dict[str, Any]]:
    """The most pressing first."""
    found = await _assignments(session, today)
    work = await _work(session, today.reach, found)
    attended = {own.sitting.match_id for own in today.answers}
    listed = []
    for own in found:
        attempts = work[own.code]
        handed_in_at = min(filter(None, (one.handed_in_at for one in attempts)), default=None)
        excused = own.makes_up_for in attended and not attempts
        if handed_in_at or not (own.closed or excused):
            standing = {
                "state": "done" if handed_in_at else _state(own, now),
                "late": progress.is_late(own, handed_in_at),
                "played": max((one.rounds for one in attempts), default=0),
            }
            listed.append(views.terms(own) | standing)
    return sorted(listed, key=_pressing)


async def _assignments(session: AsyncSession, today: Today) -> Sequence[AssignmentRow]:
    begun = select(AttemptRow.assignment).filter_by(learner=today.reach.key)
    classes = await _classes(session, today)
    query = records.without_items().where(
        col(AssignmentRow.class_id).in_(classes) | col(AssignmentRow.code).in_(begun),
        func.coalesce(AssignmentRow.class_id, "").not_in(today.reach.lost),
    )
    latest = query.order_by(col(AssignmentRow.created_at).desc()).limit(MAX_LISTED)
    return (await session.exec(latest)).all()


async def _work(
    session: AsyncSession, reach: Reach, assignments: Sequence[AssignmentRow]
) -> dict[str, list[Work]]:
    class_ids = {own.code: own.class_id for own in assignments}
    work: dict[str, list[Work]] = {code: [] for code in class_ids}
    query = select(
        AttemptRow.assignment, AttemptRow.learner, AttemptRow.rounds, AttemptRow.handed_in_at
    ).where(col(AttemptRow.learner).in_(reach.keys), col(AttemptRow.assignment).in_(work))
    for code, learner, rounds, handed_in_at in await session.exec(query):
        if reach.covers(learner, class_ids[code], daily=False):
            work[code].append(Work(rounds, handed_in_at))
    return work


async def _classes(session: AsyncSession, today: Today) -> Collection[str]:
    """A class that has a list is theirs only if they are on it. A guest gets no homework."""
    attended = {own.sitting.class_id for own in today.answers if own.sitting.class_id}
    with_list = select(MemberRow.competition_id).filter_by(listed=True).distinct()
    listing = await session.exec(with_list.where(col(MemberRow.competition_id).in_(attended)))
    return attended.difference(listing).union(today.reach.classes)


def _state(assignment: AssignmentRow, now: float) -> State:
    if assignment.due is None or assignment.due > now + DUE_SOON_SECONDS:
        return "to_do"
    return "late" if assignment.due < now else "due"


def _pressing(own: dict[str, Any]) -> tuple[int, bool, float]:
    due = None if own["state"] == "done" else own["due"]
    return _STATES.index(own["state"]), due is None, due or 0
