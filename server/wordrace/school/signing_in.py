"""A pupil gets their name: by picking it in a room, or by the code on a slip."""

from collections.abc import Sequence

from msgspec import Struct
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.game.codes import as_code, digest
from wordrace.protocol.errors import Refused
from wordrace.school import rosters
from wordrace.store import members
from wordrace.store.database import Database
from wordrace.store.tables import (
    AssignmentRow,
    AttemptRow,
    CompetitionRow,
    EntrantRow,
    MatchRow,
    MemberKeyRow,
    MemberRow,
)

MAX_KEYS = 500  # of one pupil, who gets a new one whenever a laptop's address changes


class Name(Struct):
    id: str
    label: str


class Choice(Struct):
    """All that a room's code shows of a class: short forms of the names that nobody has yet."""

    free: list[Name]
    known: list[str | None]  # for each key that was given, its name here
    slips_only: bool


async def choice(
    session: AsyncSession, own_class: CompetitionRow, learners: Sequence[str], *, locked: bool
) -> Choice:
    pupils = await rosters.pupils(session, own_class.id)
    held = select(MemberKeyRow.learner, MemberKeyRow.member_id).where(
        MemberKeyRow.competition_id == own_class.id,
        col(MemberKeyRow.learner).in_(learners),
        ~col(MemberKeyRow.revoked),
    )
    member_ids = dict((await session.exec(held)).all())
    labels = {own.id: own.label for own in pupils}
    slips_only = rosters.takes_only_slips(own_class)
    free = [] if locked or slips_only else [own for own in pupils if not own.signed_in]
    known = [labels.get(member_ids.get(learner, "")) for learner in learners]
    return Choice([Name(own.id, own.label) for own in free], known, slips_only)


async def pick(database: Database, class_id: str, member_id: str, learner: str) -> MemberRow:
    async with rosters.editing(database, class_id) as session:
        member = await rosters.pupil(session, class_id, member_id)
        holders = [own.learner for own in await members.keys(session, member_id) if not own.revoked]
        if holders and learner not in holders:
            raise Refused("name_taken", "Someone has picked that name. Ask your teacher.")
        await _give(session, member, learner)
    return member


async def give_back(database: Database, class_id: str, learner: str) -> bool:
    """Whether the key had a name. Once it has played under that, only the teacher can free it."""
    played = (
        select(EntrantRow.seat)
        .join(MatchRow)
        .where(MatchRow.class_id == class_id, EntrantRow.learner == learner)
    )
    begun = (
        select(AttemptRow.id)
        .join(AssignmentRow)
        .where(AssignmentRow.class_id == class_id, AttemptRow.learner == learner)
    )
    async with rosters.editing(database, class_id) as session:
        held = await session.get(MemberKeyRow, (learner, class_id))
        if held is None or held.revoked:
            return False
        if (await session.exec(select(played.exists() | begun.exists()))).one():
            raise Refused("not_allowed", "You have played under this name. Ask your teacher.")
        await session.delete(held)
    return True


async def on_slip(database: Database, code: str) -> MemberRow:
    async with database.reading() as session:
        query = select(MemberRow).filter_by(slip=digest(as_code(code)))
        if member := (await session.exec(query)).first():
            return member
    raise _unknown_slip()


async def use_slip(database: Database, found: MemberRow, learner: str) -> None:
    """It works on any number of devices, until the teacher resets the name or prints another."""
    async with rosters.editing(database, found.competition_id) as session:
        member = await session.get(MemberRow, found.id)
        if member is None or member.slip != found.slip:
            raise _unknown_slip()
        await _give(session, member, learner)


async def _give(session: AsyncSession, member: MemberRow, learner: str) -> None:
    earlier = await members.keys(session, member.id)
    if held := await session.get(MemberKeyRow, (learner, member.competition_id)):
        holder = await session.get_one(MemberRow, held.member_id)
        if holder.listed and holder.id != member.id:
            raise Refused("stale", "This key is another pupil's. Use a new one.")
        if not holder.listed:  # the rows that were merged before there was a list
            await members.absorb(session, member, holder)
    elif len(earlier) >= MAX_KEYS:
        raise Refused("too_large", f"A pupil can sign in on {MAX_KEYS} devices.")
    await members.give_key(session, member, learner)


def _unknown_slip() -> Refused:
    return Refused("unknown_token", "No slip has this code. It may have been replaced.")
