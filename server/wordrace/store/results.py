"""Writes results, in the transaction that stores their room."""

import time
from dataclasses import dataclass

from msgspec import to_builtins
from sqlalchemy import delete, insert
from sqlmodel import col
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.game.records import MatchRecord, RoundRecord
from wordrace.store import classes, erasing
from wordrace.store.database import Database
from wordrace.store.tables import EntrantRow, MatchRow, ResultRow


@dataclass(frozen=True, slots=True)
class Owners:
    """Who may read a room's results."""

    host: str
    teacher: str | None
    class_id: str | None


async def write(session: AsyncSession, code: str, owners: Owners, record: MatchRecord) -> None:
    match = await session.get(MatchRow, record.id) or MatchRow(
        id=record.id,
        room_code=code,
        host=owners.host,
        teacher=owners.teacher,
        class_id=await _own_class(session, owners),
        kind=record.kind,
        mode=record.mode,
        language=record.language,
        played_at=time.time(),
        finished=False,
        teams=[],
    )
    match.finished, match.teams = record.finished, to_builtins(record.teams)
    session.add(match)
    await session.flush()
    await _write_entrants(session, record)
    if record.round:
        await _write_round(session, record.id, record.round)


async def expire(database: Database, played_before: float) -> None:
    async with database.writing() as session:
        old = await session.exec(delete(MatchRow).where(col(MatchRow.played_at) < played_before))
    if old.rowcount:
        await erasing.empty_log(database)


async def _own_class(session: AsyncSession, owners: Owners) -> str | None:
    """A room may name any class, but counts only for one that its teacher has."""
    if not (owners.teacher and owners.class_id):
        return None
    owned = await classes.owned(session, owners.teacher)
    return next((own.id for own in owned if own.id == owners.class_id), None)


async def _write_entrants(session: AsyncSession, record: MatchRecord) -> None:
    await session.exec(delete(EntrantRow).where(col(EntrantRow.match_id) == record.id))
    rows = [
        {
            "match_id": record.id,
            "seat": standing.id,
            "name": standing.name,
            "team": standing.team,
            "rank": standing.rank,
            "score": standing.score,
            "built": standing.built,
        }
        for standing in record.standings
    ]
    if rows:
        await session.exec(insert(EntrantRow).execution_options(render_nulls=True), params=rows)


async def _write_round(session: AsyncSession, match_id: str, round_: RoundRecord) -> None:
    earlier = (col(ResultRow.match_id) == match_id) & (col(ResultRow.round) == round_.number)
    await session.exec(delete(ResultRow).where(earlier))
    rows = [
        {
            "match_id": match_id,
            "round": round_.number,
            "seat": outcome.id,
            "mode": round_.mode,
            "answer": round_.answer,
            "place": outcome.place,
            "seconds": outcome.seconds,
            "progress": outcome.progress,
            "points": outcome.points,
            "parts": to_builtins(parts),
        }
        for outcome, parts in round_.results
    ]
    if rows:
        await session.exec(insert(ResultRow).execution_options(render_nulls=True), params=rows)
