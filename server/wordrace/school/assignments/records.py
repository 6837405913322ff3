"""Assignments as rows, within their limits."""

import time
from collections.abc import Mapping
from random import SystemRandom
from typing import Any

from sqlalchemy import update
from sqlalchemy.orm import defer
from sqlmodel import select
from sqlmodel.sql.expression import SelectOfScalar

from wordrace.game.codes import ASSIGNMENT_CODE_LENGTH, as_code, new_code
from wordrace.game.room import Origin, Room
from wordrace.modes import snapshot
from wordrace.protocol.errors import Refused
from wordrace.store.database import Database
from wordrace.store.tables import AssignmentRow, CompetitionRow

MAX_ASSIGNMENTS = 1000  # for one teacher
MAX_ATTEMPTS = 10  # of one pupil at one assignment
DEFAULT_ATTEMPTS = 3


def without_items() -> SelectOfScalar[AssignmentRow]:
    """Those are most of a row, and only `items` reads them."""
    return select(AssignmentRow).options(defer(AssignmentRow.items, raiseload=True))  # type: ignore[arg-type]


async def find(database: Database, typed_code: str) -> AssignmentRow | None:
    async with database.reading() as session:
        return (await session.exec(without_items().filter_by(code=as_code(typed_code)))).first()


async def items(database: Database, assignment: AssignmentRow) -> bytes:
    async with database.reading() as session:
        query = select(AssignmentRow.items).filter_by(code=assignment.code)
        if stored := (await session.exec(query)).first():
            return stored
    raise deleted()


def origin(assignment: AssignmentRow) -> Origin:
    """Enough of its rooms' origin to tell who a pupil is."""
    return Origin(teacher=assignment.teacher, class_id=assignment.class_id)


async def create(database: Database, teacher: str, drawn: Room, **terms: Any) -> AssignmentRow:
    """Its items are kept as the snapshot of a room that nobody has entered."""
    settings = drawn.settings
    assignment = AssignmentRow(
        code=_new_code(),
        teacher=teacher,
        mode=settings.mode,
        language=settings.language,
        prompt=settings.prompt,
        rounds=len(drawn.match.upcoming),
        seconds=None if settings.untimed else settings.seconds,
        created_at=time.time(),
        items=snapshot.take(drawn),
        **terms,
    )
    async with database.writing(lock=teacher) as session:
        owned = select(AssignmentRow.code).filter_by(teacher=teacher)
        if (await session.exec(owned.offset(MAX_ASSIGNMENTS - 1).limit(1))).first():
            message = f"A teacher key holds {MAX_ASSIGNMENTS:,} assignments. Delete one first."
            raise Refused("too_large", message)
        if assignment.class_id and not await session.get(CompetitionRow, assignment.class_id):
            raise Refused("not_found", "This class has been deleted.")
        while (await session.exec(without_items().filter_by(code=assignment.code))).first():
            assignment.code = _new_code()
        session.add(assignment)
    return assignment


async def change(database: Database, assignment: AssignmentRow, terms: Mapping[str, Any]) -> None:
    if terms:
        async with database.writing() as session:
            await session.exec(update(AssignmentRow).filter_by(code=assignment.code).values(terms))


def deleted() -> Refused:
    return Refused("unknown_assignment", "No homework has this code. It may have been deleted.")


def _new_code() -> str:
    return new_code(SystemRandom(), ASSIGNMENT_CODE_LENGTH)
