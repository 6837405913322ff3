"""The seats that a learner has had in stored matches."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.game.codes import digest
from wordrace.protocol.rules import HOMEWORK
from wordrace.school.same_pupil import Sitting, joined_places
from wordrace.store.tables import EntrantRow, MatchRow, MemberKeyRow


class Seated(NamedTuple):
    match_id: str
    seat: str
    name: str
    learner: str | None
    nicknamed: bool
    kind: str


def guest_id(competition_id: str, learner: str | None, name: str = "") -> str:
    """The place of someone who is no member: by their key, and by name only without one."""
    who = f"key {learner}" if learner else f"name {name.casefold()}"
    return digest(f"{competition_id} {who}")[:16]


async def seats(session: AsyncSession, *which: ColumnElement[bool]) -> list[Seated]:
    """By conditions on entrants and matches; the latest first."""
    query = (
        select(EntrantRow.match_id, EntrantRow.seat, EntrantRow.name, EntrantRow.learner)
        .add_columns(col(MatchRow.nicknames), col(MatchRow.kind))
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
    played = await seats(session, col(MatchRow.class_id) == class_id)
    return await asyncio.to_thread(_by_place, class_id, played, member_ids)


def _by_place(
    class_id: str, played: Sequence[Seated], member_ids: Mapping[str, str]
) -> dict[str, list[Seated]]:
    places = []
    matches = defaultdict(list)
    for own in played:
        member_id = member_ids.get(own.learner or "")
        places.append(member_id or guest_id(class_id, own.learner, own.name))
        if own.kind == HOMEWORK:  # a match of one cannot show that a whole class has new keys
            continue
        name = "" if own.nicknamed else own.name.casefold()
        matches[own.match_id].append(Sitting(places[-1], own.learner, name, bool(member_id)))
    joined = joined_places([*reversed(matches.values())])
    found = defaultdict(list)
    for place, own in zip(places, played, strict=True):
        found[joined.get(place, place)].append(own)
    return dict(found)
