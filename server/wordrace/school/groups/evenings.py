"""Tonight's room. A group has one at a time, whichever nodes its friends come to."""

import time
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import delete, func, update
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.game.match import MAX_EARLIER
from wordrace.game.room import Room
from wordrace.modes import snapshot
from wordrace.store import competitions
from wordrace.store.database import Database
from wordrace.store.tables import CompetitionRow, MatchRow, MeetingRow, RoomRow, RoundRow

EVENING_GAP_SECONDS = 8 * 3600  # with no match begun, after which the next visit is a new evening
PLAYING_SECONDS = 120  # a match whose room has not changed for longer has been walked away from


class Evening(NamedTuple):
    meeting: MeetingRow
    room: snapshot.Glance
    saved_at: float
    over: bool

    @property
    def is_playing(self) -> bool:
        under_way = self.room.match.phase not in ("lobby", "finished")
        return under_way and time.time() - self.saved_at < PLAYING_SECONDS


async def latest(session: AsyncSession, group_id: str) -> Evening | None:
    """Nothing once its room has expired or been closed."""
    meetings = select(MeetingRow).filter_by(competition_id=group_id)
    newest = meetings.order_by(col(MeetingRow.created_at).desc()).limit(1)
    if (meeting := (await session.exec(newest)).first()) is None:
        return None
    stored = await session.get(RoomRow, meeting.room_code)
    if stored is None or snapshot.outline(stored.snapshot).host.token != meeting.host:
        return None
    last_match = select(func.max(MatchRow.played_at)).where(MatchRow.host == meeting.host)
    active_at = (await session.exec(last_match)).one() or meeting.created_at
    evening = Evening(meeting, snapshot.glance(stored.snapshot), stored.saved_at, over=False)
    quiet = time.time() - active_at > EVENING_GAP_SECONDS
    return evening._replace(over=quiet and not evening.is_playing)


async def begin(database: Database, group: CompetitionRow, room: Room) -> bool:
    """Makes it tonight's room, unless another was quicker or the group has changed meanwhile."""
    async with database.writing(lock=group.id) as session:
        now = await session.get(CompetitionRow, group.id)
        if now is None or (now.setup, now.link) != (group.setup, group.link):
            return False
        if (evening := await latest(session, group.id)) and not evening.over:
            return False
        played = select(MatchRow.id).where(MatchRow.host == MeetingRow.host).exists()
        await session.exec(delete(MeetingRow).filter_by(competition_id=group.id).where(~played))
        meeting = competitions.new_meeting(group.id, room.host.token, room.code)
        last = select(func.max(MeetingRow.created_at)).filter_by(competition_id=group.id)
        # It must be the latest even if a clock has been put back.
        meeting.created_at = max(meeting.created_at, ((await session.exec(last)).one() or 0) + 1)
        session.add(meeting)
        await session.exec(
            update(CompetitionRow).filter_by(id=group.id).values(used_at=time.time())
        )
    return True


async def dealt(database: Database, group: CompetitionRow, language: str) -> list[str]:
    query = (
        select(RoundRow.mode, RoundRow.answer)
        .join(MatchRow)
        .where(competitions.counting_for(group), MatchRow.language == language)
        .order_by(col(MatchRow.played_at).desc(), col(RoundRow.round).desc())
    )
    async with database.reading() as session:
        rounds = (await session.exec(query.limit(MAX_EARLIER))).all()
    return since_used_up(reversed(rounds))


def since_used_up(rounds: Iterable[tuple[str, str]]) -> list[str]:
    """Of modes and answers, the oldest first. A repeat shows that a mode's stock was used up."""
    dealt: dict[str, str] = {}
    for mode, answer in rounds:
        if answer in dealt:
            dealt = {other: its_mode for other, its_mode in dealt.items() if its_mode != mode}
        dealt[answer] = mode
    return list(dealt)
