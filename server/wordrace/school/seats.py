"""The seats that a learner has had in stored matches."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import ColumnElement
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.school.standings import guest_id
from wordrace.store.tables import EntrantRow, MatchRow, MemberKeyRow


class Seated(NamedTuple):
    match_id: str
    seat: str
    name: str
    learner: str | None


async def seats(session: AsyncSession, *which: ColumnElement[bool]) -> list[Seated]:
    """By conditions on entrants and matches; the latest first."""
    query = (
        select(EntrantRow.match_id, EntrantRow.seat, EntrantRow.name, EntrantRow.learner)
        .join(MatchRow)
        .where(*which)
        .order_by(col(MatchRow.played_at).desc())
    )
    batches = (await session.stream(query)).partitions(2000)
    return [Seated(*row) async for some in batches for row in some]


async def seats_by_place(session: AsyncSession, class_id: str) -> dict[str, list[Seated]]:
    """By the `id` of a row in the class's league."""
    held = select(MemberKeyRow.learner, MemberKeyRow.member_id).filter_by(competition_id=class_id)
    member_ids = dict((await session.exec(held)).all())
    found = defaultdict(list)
    for own in await seats(session, col(MatchRow.class_id) == class_id):
        place = member_ids.get(own.learner or "") or guest_id(class_id, own.learner, own.name)
        found[place].append(own)
    return dict(found)
