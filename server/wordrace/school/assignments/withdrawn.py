"""Attempts that their pupil has deleted, and that still count against the limit.

Only a class that signs in by slip keeps these. In any other, whoever picked a classmate's name
could leave it without attempts, and a pupil can rehearse as a guest anyway.
"""

from collections import Counter

from sqlalchemy import ColumnElement, Select, delete
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.school import rosters
from wordrace.store.database import Database
from wordrace.store.tables import (
    AssignmentRow,
    AttemptRow,
    CompetitionRow,
    MemberKeyRow,
    WithdrawnAttemptRow,
)


async def note(database: Database, attempts: ColumnElement[bool]) -> None:
    """Before these are deleted. It may run twice."""
    is_theirs = (col(MemberKeyRow.learner) == AttemptRow.learner) & (
        col(MemberKeyRow.competition_id) == AssignmentRow.class_id
    )
    begun = (
        select(CompetitionRow, AttemptRow.id, AttemptRow.assignment, MemberKeyRow.member_id)
        .join_from(AttemptRow, AssignmentRow)
        .join(MemberKeyRow, is_theirs)
        .join(CompetitionRow, col(CompetitionRow.id) == AssignmentRow.class_id)
        .where(attempts, col(AttemptRow.worked_at).is_not(None))
    )
    async with database.writing() as session:
        if rows := [
            {"id": id_, "assignment": code, "member_id": member_id}
            for own_class, id_, code, member_id in await session.exec(begun)
            if rosters.takes_only_slips(own_class)
        ]:
            adding = database.insert(WithdrawnAttemptRow).on_conflict_do_nothing()
            await session.exec(adding, params=rows)


def members(code: str) -> Select[str]:
    """A member's id for each attempt of theirs that has gone."""
    remains = select(AttemptRow.id).filter_by(id=WithdrawnAttemptRow.id).exists()
    return select(WithdrawnAttemptRow.member_id).filter_by(assignment=code).where(~remains)


async def forgive(database: Database, code: str, member_id: str) -> None:
    async with database.writing() as session:
        theirs = delete(WithdrawnAttemptRow).filter_by(assignment=code, member_id=member_id)
        await session.exec(theirs)


async def counts(session: AsyncSession, code: str) -> Counter[str]:
    return Counter(await (await session.connection()).scalars(members(code)))
