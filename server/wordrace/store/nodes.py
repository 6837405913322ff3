"""Nodes' leases, on PostgreSQL. One lease covers all of a node's rooms, by the database's clock."""

from collections.abc import Sequence

from sqlalchemy import ARRAY, Float, String, any_, cast, delete, func, literal, text
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.store.database import Database
from wordrace.store.postgresql import connection_name
from wordrace.store.tables import NodeRow, RoomRow

FORGOTTEN_AFTER_SECONDS = 3600

_NOW = cast(func.extract("epoch", func.clock_timestamp()), Float)
_LIVE = col(NodeRow.lease_until) > _NOW
_END_TRANSACTIONS = text(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
    "WHERE application_name = :name AND usename = current_user AND backend_xid IS NOT NULL"
)


async def make_way(database: Database, address: str) -> None:
    """Whoever had this address before has gone, so its rooms need not wait for its lease."""
    long_gone = col(NodeRow.lease_until) < _NOW - FORGOTTEN_AFTER_SECONDS
    async with database.writing() as session:
        await session.exec(delete(NodeRow).where((col(NodeRow.address) == address) | long_gone))


async def renew(database: Database, node: str, address: str, spare: float, seconds: float) -> None:
    lease = {"spare": spare, "lease_until": _NOW + seconds}
    statement = database.insert(NodeRow).values(id=node, address=address, **lease)
    async with database.writing() as session:
        await session.exec(statement.on_conflict_do_update(index_elements=["id"], set_=lease))


async def leave(database: Database, node: str) -> None:
    """Frees all of its rooms at once."""
    async with database.writing() as session:
        await session.exec(delete(NodeRow).where(col(NodeRow.id) == node))


async def live(database: Database) -> Sequence[NodeRow]:
    async with database.reading() as session:
        return (await session.exec(select(NodeRow).where(_LIVE))).all()


async def owner_of(database: Database, code: str) -> NodeRow | None:
    """Nothing for a room that is free to take, or that does not exist."""
    query = select(NodeRow).where(_LIVE, NodeRow.id == RoomRow.owner, RoomRow.code == code)
    async with database.reading() as session:
        return (await session.exec(query)).first()


async def kept(database: Database, node: str, codes: Sequence[str]) -> set[str]:
    """Those of these rooms that are still this node's."""
    among = col(RoomRow.code) == any_(literal(codes, ARRAY(String)))
    async with database.reading() as session:
        return set(await session.exec(select(RoomRow.code).where(among, RoomRow.owner == node)))


async def is_live(session: AsyncSession, node: str) -> bool:
    query = select(NodeRow.id).where(_LIVE, NodeRow.id == node)
    return (await session.exec(query)).first() is not None


async def end_transactions(session: AsyncSession, node: str) -> None:
    """A node that froze halfway through sending a save holds its locks, and no timeout applies."""
    await (await session.connection()).execute(_END_TRANSACTIONS, {"name": connection_name(node)})
