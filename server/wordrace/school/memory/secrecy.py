"""Which matches' items others have yet to play, so that practising them would give them away."""

from collections.abc import Collection

from sqlalchemy import func
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.protocol.rules import HOMEWORK
from wordrace.store.history import Sitting
from wordrace.store.retention import DAY
from wordrace.store.tables import AssignmentRow, AttemptRow, MatchRow, MeetingRow

OPEN_ENDED_SECONDS = 14 * DAY  # for an event that has no final, and homework that has no date
EXAM_SECONDS = DAY  # in which a parallel class may sit the same one


async def from_learner(
    session: AsyncSession, sittings: Collection[Sitting], now: float
) -> set[str]:
    """The ids of those that wait. Plain homework does not: its pupil may go through it again."""
    return await _secret(session, [own for own in sittings if own.exam or own.event], now)


async def from_class(session: AsyncSession, sittings: Collection[Sitting], now: float) -> set[str]:
    """Also any homework that a classmate may yet begin."""
    doubtful = [own for own in sittings if own.exam or own.event or own.kind == HOMEWORK]
    return await _secret(session, doubtful, now)


async def _secret(session: AsyncSession, sittings: Collection[Sitting], now: float) -> set[str]:
    events = await _running_events(session, {own.event for own in sittings if own.event}, now)
    attempts = [own.match_id for own in sittings if own.kind == HOMEWORK]
    return await _of_open_homework(session, attempts, now) | {
        own.match_id
        for own in sittings
        if own.event in events
        or (own.exam and own.kind != HOMEWORK and own.played_at > now - EXAM_SECONDS)
    }


async def _running_events(session: AsyncSession, ids: Collection[str], now: float) -> set[str]:
    """A final ends the heats, and has fresh items of its own."""
    if not ids:
        return set()
    meetings = select(MeetingRow.competition_id).where(col(MeetingRow.competition_id).in_(ids))
    over = await session.exec(meetings.filter_by(final=True, voided=False))
    last_used = func.coalesce(MatchRow.played_at, MeetingRow.created_at)
    lately = meetings.outerjoin(MatchRow, col(MatchRow.host) == MeetingRow.host)
    return set(await session.exec(lately.where(last_used > now - OPEN_ENDED_SECONDS))) - set(over)


async def _of_open_homework(session: AsyncSession, ids: Collection[str], now: float) -> set[str]:
    if not ids:
        return set()
    ends = func.coalesce(AssignmentRow.due, AssignmentRow.created_at + OPEN_ENDED_SECONDS)
    query = select(AttemptRow.id).join(AssignmentRow).where(col(AttemptRow.id).in_(ids))
    return set(await session.exec(query.where(ends > now, ~col(AssignmentRow.closed))))
