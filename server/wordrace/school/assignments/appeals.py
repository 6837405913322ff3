"""What pupils have appealed in all the attempts at an assignment."""

from typing import Any

from msgspec import Struct
from sqlalchemy import ColumnElement, Select, func
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.store.tables import AppealRow, AssignmentRow, AttemptRow, RulingRow

MAX_LISTED = 200


class Appeal(Struct):
    mode: str
    item: str
    form: str
    written: str
    asked: int  # pupils
    accepted: bool | None


async def listed(session: AsyncSession, assignment: AssignmentRow) -> list[Appeal]:
    """Those that wait first, and then by how many asked."""
    claim = col(AppealRow.mode), col(AppealRow.item), col(AppealRow.form), col(AppealRow.key)
    asked = func.count(col(AttemptRow.learner).distinct())
    ruling = select(RulingRow.accepted).where(_answers(assignment.teacher)).limit(1)
    accepted = ruling.scalar_subquery()
    query = (
        Select[Any, Any, Any, Any, Any, Any](
            *claim[:3], func.min(AppealRow.written), asked, accepted
        )
        .join(AttemptRow, col(AttemptRow.id) == AppealRow.match_id)
        .where(col(AttemptRow.assignment) == assignment.code, col(AppealRow.askers) > 0)
        .group_by(*claim)
        .order_by(accepted.is_not(None), asked.desc(), *claim)
    )
    rows = await (await session.connection()).execute(query.limit(MAX_LISTED))
    return [Appeal(*row) for row in rows]


async def waiting(session: AsyncSession, teacher: str) -> dict[str, int]:
    """How many, by the code of each of a teacher's assignments that has any."""
    unanswered = (
        select(AttemptRow.assignment, AppealRow.key, AppealRow.form)
        .join(AppealRow, col(AppealRow.match_id) == AttemptRow.id)
        .join(AssignmentRow, col(AssignmentRow.code) == AttemptRow.assignment)
        .where(AssignmentRow.teacher == teacher, AppealRow.askers > 0)
        .where(~select(RulingRow.id).where(_answers(teacher)).exists())
        .distinct()
        .subquery()
    )
    counts = select(unanswered.c.assignment, func.count()).group_by(unanswered.c.assignment)
    return dict((await session.exec(counts)).all())


async def find(
    session: AsyncSession, assignment: AssignmentRow, item: str, form: str
) -> AppealRow | None:
    query = (
        select(AppealRow)
        .join(AttemptRow, col(AttemptRow.id) == AppealRow.match_id)
        .where(AttemptRow.assignment == assignment.code)
        .where(AppealRow.item == item, AppealRow.form == form)
    )
    return None if "\0" in item + form else (await session.exec(query.limit(1))).first()


def _answers(teacher: str) -> ColumnElement[bool]:
    same_form = func.lower(RulingRow.form) == func.lower(AppealRow.form)
    return (col(RulingRow.teacher) == teacher) & (col(RulingRow.key) == AppealRow.key) & same_form
