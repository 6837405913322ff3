"""Limits those who have only an assignment's link, without letting one of them keep others out."""

from sqlalchemy import Connection, Row, func
from sqlmodel import col, select

from wordrace.game import names
from wordrace.game.codes import digest
from wordrace.game.learners import Learner, require_own_name
from wordrace.protocol.errors import Refused
from wordrace.protocol.rules import HOMEWORK
from wordrace.school import learners, rosters
from wordrace.school.assignments import records
from wordrace.store.database import Database
from wordrace.store.tables import AssignmentRow, AttemptRow, EntrantRow, MatchRow

MAX_GUESTS = 2000  # of one assignment
MAX_GUESTS_OF_A_NETWORK = 500


async def is_known(database: Database, assignment: AssignmentRow, learner: Learner) -> bool:
    """Whether they are in its class, have been in one of its teacher's rooms, or have begun it."""
    if learner.member:
        return True
    taught = select(EntrantRow.seat).filter_by(learner=learner.key).join(MatchRow)
    taught = taught.where(MatchRow.teacher == assignment.teacher, MatchRow.kind != HOMEWORK)
    begun = select(AttemptRow.id).filter_by(assignment=assignment.code, learner=learner.key)
    begun = begun.where(col(AttemptRow.worked_at).is_not(None))
    async with database.reading() as session:
        return (await session.exec(select(taught.exists() | begun.exists()))).one()


async def name_for(database: Database, assignment: AssignmentRow, typed: str) -> str:
    """Of someone who is not signed in to its class's list.

    No teacher is at hand to free a name that a prankster or a lost phone holds. Its pupil then
    works as "Ben 2", with attempts of their own.
    """
    async with database.reading() as session:
        own_class = await learners.class_of(session, records.origin(assignment))
        pupils = await rosters.pupils(session, own_class.id) if own_class else []
    if own_class and rosters.takes_only_slips(own_class):  # or a pupil could rehearse as a guest
        raise Refused("not_allowed", "This class signs in by slip.")
    free = learners.reserved_by(own for own in pupils if not own.signed_in)
    require_own_name(typed, Learner(reserved=free))
    return typed and names.distinct(typed, learners.reserved_by(pupils))


def network_of(code: str, address: str) -> str:
    """One of 4,096 values: enough to count guests by, and too few to tell an address."""
    return digest(f"{code} {address}")[:3]


def making_way(connection: Connection, code: str, network: str) -> Row[str, str | None] | None:
    """At a limit, the id and room of an attempt that has no round to lose."""
    guests = col(AttemptRow.assignment) == code, col(AttemptRow.network).is_not(None)
    neighbours = *guests, col(AttemptRow.network) == network
    for among, most in (neighbours, MAX_GUESTS_OF_A_NETWORK), (guests, MAX_GUESTS):
        if connection.execute(select(func.count()).where(*among)).scalar_one() < most:
            continue
        idle = select(AttemptRow.id, AttemptRow.room_code).filter_by(rounds=0).where(*among)
        oldest = idle.order_by(col(AttemptRow.created_at)).limit(1)
        if found := connection.execute(oldest).first():
            return found
        message = "This homework has no space for another guest. Ask your teacher."
        raise Refused("assignment_full", message, detail=str(most))
    return None
