"""Rooms' snapshots. Whoever claimed a room last is the only one who can write it."""

import time
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from sqlalchemy import Connection, bindparam, update
from sqlalchemy.exc import IntegrityError
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.game.records import MatchRecord, RulingRecord
from wordrace.protocol.requests import Challenge
from wordrace.store import appeals, challenges, drag_logs, nodes, racing, results, rulings
from wordrace.store.database import Database
from wordrace.store.results import Owners, Played
from wordrace.store.tables import AttemptRow, RoomRow

FIRST_EPOCH = 1

# Made once, since building a statement costs more than running it.
_LOCK_EPOCHS = (
    select(RoomRow.code, RoomRow.epoch)
    .where(col(RoomRow.code).in_(bindparam("codes", expanding=True)))
    .order_by(RoomRow.code)
    .with_for_update()
)
_UPDATE = update(RoomRow).filter_by(code=bindparam("room"))


class Leased(Exception):
    """The room is another node's, and that node is alive."""

    def __init__(self, owner: str) -> None:
        super().__init__(owner)
        self.owner = owner


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """A room, and the results and rulings that it has had since the last: all stored, or none."""

    code: str
    epoch: int
    state: bytes | drag_logs.Tail  # a snapshot, or more of the last one's log
    owners: Owners
    records: Sequence[MatchRecord]
    rulings: Sequence[RulingRecord] = ()
    racing: Collection[int] | None = None  # if they have changed; see `store.racing`
    challenges: Mapping[str, Challenge | None] = field(default_factory=dict)  # by learner
    awaited: bool = True  # false for drags alone, of which nobody is told that they are stored


async def create(
    database: Database,
    code: str,
    snapshot: bytes,
    teacher: str | None = None,
    setup: bytes | None = None,
) -> bool:
    """False if the code is taken."""
    row = RoomRow(
        code=code,
        owner=database.node,
        epoch=FIRST_EPOCH,
        saved_at=time.time(),
        snapshot=snapshot,
        teacher=teacher,
        setup=setup,
    )
    try:
        async with database.writing() as session:
            session.add(row)
    except IntegrityError:
        return False
    return True


async def latest_of(database: Database, teacher: str, most: int) -> Sequence[RoomRow]:
    """The last to have been used first, and none that is a pupil's homework."""
    is_homework = select(AttemptRow.id).where(AttemptRow.room_code == RoomRow.code).exists()
    query = select(RoomRow).filter_by(teacher=teacher).where(~is_homework)
    query = query.order_by(col(RoomRow.saved_at).desc())
    async with database.reading() as session:
        return (await session.exec(query.limit(most))).all()


async def claim(database: Database, code: str) -> RoomRow | None:
    """Raises `Leased`, which never happens on SQLite: its rooms have no owner to wait for."""
    # A mistyped code should not queue for the writer, nor a spectator for the owner's save.
    async with database.reading() as session:
        query = select(RoomRow.code, RoomRow.owner).where(RoomRow.code == code)
        if (found := (await session.exec(query)).first()) is None:
            return None
        await _oust(session, found[1], database.node)
    async with database.writing() as session:
        if row := await session.get(RoomRow, code, with_for_update=True):
            await _oust(session, row.owner, database.node)  # someone may have been quicker
            row.owner = database.node
            row.epoch += 1
            row.saved_at = time.time()
        return row


async def log_of(database: Database, room: RoomRow) -> bytes:
    """Of a room that was claimed, and so is written by nobody else."""
    async with database.reading() as session:
        connection = await session.connection()
        found = await connection.run_sync(drag_logs.read, {room.code: room.snapshot})
    return found[room.code].log


async def save(database: Database, checkpoints: Sequence[Checkpoint]) -> set[str]:
    """Returns the codes that were stored. The other rooms have a new owner, or were deleted."""
    awaited = any(own.awaited for own in checkpoints)
    work = partial(_save, database, checkpoints)
    return await database.write_whole(work, urgent=True, sync_later=not awaited)


def _save(
    database: Database, checkpoints: Sequence[Checkpoint], connection: Connection
) -> set[str]:
    codes = [checkpoint.code for checkpoint in checkpoints]
    epochs = dict(connection.execute(_LOCK_EPOCHS, {"codes": codes}).all())
    owned = [point for point in checkpoints if epochs.get(point.code) == point.epoch]
    now = time.time()
    tails = {own.code: own.state for own in owned if isinstance(own.state, drag_logs.Tail)}
    drag_logs.write(database, connection, tails)
    if whole := [own for own in owned if own.code not in tails]:
        rows = [{"room": own.code, "snapshot": own.state, "saved_at": now} for own in whole]
        connection.execute(_UPDATE, rows)
    racing.write(connection, {own.code: own.racing for own in owned if own.racing is not None})
    played = [Played(own.code, own.owners, record) for own in owned for record in own.records]
    changing = [own.owners for own in owned if own.records or own.rulings]
    rulings.lock(database, connection, (own.teacher or own.host for own in changing))
    results.write(database, connection, played)
    for point in owned:
        if point.challenges and (class_id := results.own_class(connection, point.owners)):
            challenges.keep(database, connection, class_id, point.challenges)
        for ruling in point.rulings:
            owners = point.owners
            owner = (ruling.teachers and owners.teacher) or owners.event or owners.host
            appeals.rule(database, connection, owner, ruling)
    return {checkpoint.code for checkpoint in owned}


async def _oust(session: AsyncSession, owner: str | None, claimant: str | None) -> None:
    if owner is None or owner == claimant:
        return
    if await nodes.is_live(session, owner):
        raise Leased(owner)
    await nodes.end_transactions(session, owner)
