"""An assignment as its pupils and its teacher see it. Nothing here holds an unplayed item."""

import time
from typing import Any

from sqlalchemy import func
from sqlmodel import col, select

from wordrace.game.learners import Learner
from wordrace.school import learners
from wordrace.school.assignments import appeals, progress, records, withdrawn
from wordrace.school.register import Person
from wordrace.store import members
from wordrace.store.database import Database
from wordrace.store.tables import AssignmentRow, AttemptRow, CompetitionRow, MemberKeyRow

_TERMS = (
    *("code", "name", "mode", "language", "prompt", "rounds", "seconds"),
    *("attempts", "due", "zone", "closed", "ghosts"),
)

View = dict[str, Any]


def terms(assignment: AssignmentRow) -> View:
    return {name: getattr(assignment, name) for name in _TERMS}


async def for_pupil(database: Database, assignment: AssignmentRow, learner: Learner) -> View:
    """With their own work, and nobody else's."""
    keys = () if learner.revoked else {learner.key, *learner.other_keys}
    async with database.reading() as session:
        work = await progress.work(session, [assignment], keys)
        gone = await withdrawn.counts(session, assignment.code)
    name = learner.label or (work[-1].name if work else "")
    person = Person("", name, bool(learner.label))
    own = progress.summed_up(person, [one.attempt for one in work], gone[learner.member])
    known_by = await learners.known_by(database, records.origin(assignment)) or "key"
    return {**terms(assignment), "known_by": known_by, "you": own}


async def for_teacher(database: Database, assignment: AssignmentRow) -> View:
    async with database.reading() as session:
        await database.hold_still(session)
        own_class = await session.get(CompetitionRow, assignment.class_id or "")
        pupils = await progress.pupils(session, assignment)
        on_list = sum(own.listed for own in await members.of(session, assignment.class_id or ""))
        return {
            **_listed(assignment),
            "class_name": own_class and own_class.name,
            "makes_up_for": assignment.makes_up_for,
            "pupils": pupils,
            "excused": on_list - sum(own.listed for own in pupils),
            "now": time.time(),
            "appeals": await appeals.listed(session, assignment),
        }


async def of_teacher(database: Database, teacher: str) -> list[View]:
    """The newest first, each with how many pupils are `done` and how many `appeals` wait."""
    owned = records.without_items().filter_by(teacher=teacher)
    is_members = (col(MemberKeyRow.learner) == AttemptRow.learner) & (
        col(MemberKeyRow.competition_id) == AssignmentRow.class_id
    )
    pupil = func.coalesce(MemberKeyRow.member_id, AttemptRow.learner)
    handed_in = (
        select(AssignmentRow.code, func.count(pupil.distinct()))
        .join(AttemptRow, col(AttemptRow.assignment) == AssignmentRow.code)
        .outerjoin(MemberKeyRow, is_members)
        .where(AssignmentRow.teacher == teacher, col(AttemptRow.handed_in_at).is_not(None))
        .group_by(AssignmentRow.code)
    )
    async with database.reading() as session:
        found = (await session.exec(owned.order_by(col(AssignmentRow.created_at).desc()))).all()
        done = dict((await session.exec(handed_in)).all()) if found else {}
        waiting = await appeals.waiting(session, teacher) if found else {}
    return [
        {**_listed(own), "done": done.get(own.code, 0), "appeals": waiting.get(own.code, 0)}
        for own in found
    ]


def _listed(assignment: AssignmentRow) -> View:
    set_for = {"class_id": assignment.class_id, "created_at": assignment.created_at}
    return terms(assignment) | set_for
