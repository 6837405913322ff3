"""Tells a room who is joining it."""

from collections.abc import Iterable
from typing import Literal

from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.game import names
from wordrace.game.codes import digest
from wordrace.game.learners import Learner
from wordrace.game.room import Origin
from wordrace.school.rosters import Pupil
from wordrace.store import challenges, members
from wordrace.store.database import Database
from wordrace.store.tables import (
    CompetitionRow,
    EntrantRow,
    MatchRow,
    MeetingRow,
    MemberKeyRow,
    MemberRow,
)


async def recognise(database: Database, origin: Origin, key: str | None) -> Learner:
    """A room that counts for nothing does not wait for the database."""
    learner = digest(key) if key else ""
    if not (origin.class_id or origin.competition):
        return Learner(learner)
    async with database.reading() as session:
        own_class = await class_of(session, origin)
        class_id = own_class.id if own_class else None
        pupils = await members.of(session, class_id) if class_id else []
        reserved = reserved_by(own for own in pupils if own.listed)
        for competition_id in filter(None, [origin.competition, class_id]):
            if member := await members.holding(session, competition_id, learner):
                keys = [own.learner for own in await members.keys(session, member.id)]
                label = member.label if member.listed else ""
                given = await challenges.of(session, class_id, keys) if class_id else None
                return Learner(learner, member.id, label, keys, reserved, challenge=given)
        lost = await session.get(MemberKeyRow, (learner, class_id)) if class_id else None
        handicap = await _last_handicap(session, origin.competition, learner)
        given = await challenges.of(session, class_id, [learner]) if class_id else None
    return Learner(
        learner, reserved=reserved, revoked=bool(lost), handicap=handicap, challenge=given
    )


async def _last_handicap(session: AsyncSession, competition_id: str | None, learner: str) -> int:
    if not (competition_id and learner):
        return 0
    hosts = select(MeetingRow.host).filter_by(competition_id=competition_id)
    query = select(EntrantRow.handicap).filter_by(learner=learner).join(MatchRow)
    query = query.where(col(MatchRow.host).in_(hosts)).order_by(col(MatchRow.played_at).desc())
    return (await session.exec(query.limit(1))).first() or 0


def reserved_by(pupils: Iterable[MemberRow | Pupil]) -> list[str]:
    """The forms of their names."""
    return [
        form
        for own in pupils
        for form in (names.tidy(own.name), own.label, own.label.partition(" ")[0])
    ]


async def known_by(database: Database, origin: Origin) -> Literal["roster", "key"] | None:
    """How a room tells its players apart from match to match, if it counts for any table."""
    if not (origin.class_id or origin.competition):
        return None
    async with database.reading() as session:
        if (own_class := await class_of(session, origin)) is None:
            return "key" if origin.competition else None
        listed = select(MemberRow.id).filter_by(competition_id=own_class.id, listed=True)
        return "roster" if (await session.exec(listed.limit(1))).first() else "key"


async def class_of(session: AsyncSession, origin: Origin) -> CompetitionRow | None:
    """A room may name any class, but counts only for one that its teacher has."""
    if not (origin.class_id and origin.class_id.isalnum() and origin.teacher):
        return None
    found = await session.get(CompetitionRow, origin.class_id)
    return found if found and (found.kind, found.teacher) == ("class", origin.teacher) else None
