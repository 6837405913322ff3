"""Rooms' snapshots. Whoever claimed a room last is the only one who can write it."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import delete, update
from sqlalchemy.exc import IntegrityError
from sqlmodel import col, select

from wordrace.game.records import MatchRecord
from wordrace.store import results
from wordrace.store.database import Database
from wordrace.store.results import Owners
from wordrace.store.tables import RoomRow

FIRST_EPOCH = 1


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """A room and the results that it has produced since the last one: stored together or not."""

    code: str
    epoch: int
    snapshot: bytes
    owners: Owners
    records: Sequence[MatchRecord]


async def create(database: Database, code: str, snapshot: bytes) -> bool:
    """False if the code is taken."""
    try:
        async with database.writing() as session:
            session.add(
                RoomRow(code=code, epoch=FIRST_EPOCH, saved_at=time.time(), snapshot=snapshot)
            )
    except IntegrityError:
        return False
    return True


async def claim(database: Database, code: str) -> RoomRow | None:
    async with database.reading() as session:
        # A mistyped code should not queue for the writer.
        if (await session.exec(select(RoomRow.code).where(RoomRow.code == code))).first() is None:
            return None
    async with database.writing() as session:
        if row := await session.get(RoomRow, code, with_for_update=True):
            row.epoch += 1
            row.saved_at = time.time()
        return row


async def save(database: Database, checkpoints: Sequence[Checkpoint]) -> set[str]:
    """Returns the codes that were stored. The other rooms have a new owner, or were deleted."""
    codes = [checkpoint.code for checkpoint in checkpoints]
    now = time.time()
    async with database.writing() as session:
        query = select(RoomRow.code, RoomRow.epoch).where(col(RoomRow.code).in_(codes))
        epochs = dict((await session.exec(query.with_for_update())).all())
        owned = [point for point in checkpoints if epochs.get(point.code) == point.epoch]
        rows = [{"code": own.code, "snapshot": own.snapshot, "saved_at": now} for own in owned]
        if rows:
            await session.exec(update(RoomRow), params=rows)
        for checkpoint in owned:
            for record in checkpoint.records:
                await results.write(session, checkpoint.code, checkpoint.owners, record)
    return {checkpoint.code for checkpoint in owned}


async def expire(database: Database, unused_since: float) -> list[str]:
    """Deletes rooms and returns their codes."""
    unused = delete(RoomRow).where(col(RoomRow.saved_at) < unused_since)
    async with database.writing() as session:
        return list((await session.exec(unused.returning(col(RoomRow.code)))).scalars())
