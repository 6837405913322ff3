"""A teacher's yes or no to an order or form. It counts in all their rooms, and in nobody else's.

A ruling that counts in one room only has the digest of that room's host token for its `teacher`.
One made in a heat has the id of its event, which then stands for the `host` of all its rooms.
"""

import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from secrets import token_hex
from typing import Any
from zlib import crc32

from sqlalchemy import BigInteger, Connection, Select, cast, delete, func
from sqlmodel import col, select

from wordrace.game.item_keys import item_key
from wordrace.game.records import RulingRecord
from wordrace.game.verdicts import Verdicts, same_form
from wordrace.protocol.events import Claim
from wordrace.store import items
from wordrace.store.database import Database
from wordrace.store.tables import RulingRow

PAGE_SIZE = 100
MAX_FORMS = 48  # accepted for one item, and as many declined
MAX_PER_TEACHER = 10_000


def write(database: Database, connection: Connection, teacher: str, ruling: RulingRecord) -> None:
    """`store.appeals.rule` also makes the results follow."""
    key = item_key(ruling.mode, ruling.language, ruling.item)
    forms = connection.scalars(select(RulingRow.form).filter_by(teacher=teacher, key=key)).all()
    form = next((own for own in forms if same_form(own, ruling.form)), ruling.form)
    which = {"teacher": teacher, "key": key, "form": form}
    if ruling.accepted is None:
        connection.execute(delete(RulingRow).filter_by(**which))
        return
    verdict = {"accepted": ruling.accepted, "ruled_at": time.time()}
    about = {"mode": ruling.mode, "language": ruling.language, "item": ruling.item}
    upsert = database.insert(RulingRow).values(id=token_hex(8), **which, **about, **verdict)
    connection.execute(upsert.on_conflict_do_update(index_elements=list(which), set_=verdict))
    _keep_latest(connection, MAX_FORMS, teacher=teacher, key=key, accepted=ruling.accepted)
    _keep_latest(connection, MAX_PER_TEACHER, teacher=teacher)


def _keep_latest(connection: Connection, limit: int, **which: object) -> None:
    counted = select(func.count()).select_from(RulingRow).filter_by(**which)
    if (excess := connection.execute(counted).scalar_one() - limit) > 0:
        oldest = select(RulingRow.id).filter_by(**which).order_by(col(RulingRow.ruled_at))
        connection.execute(delete(RulingRow).where(col(RulingRow.id).in_(oldest.limit(excess))))


def lock(database: Database, connection: Connection, owners: Iterable[str]) -> None:
    """Until the transaction ends, no other node changes these owners' rulings or results."""
    if not database.file and (keys := sorted({crc32(own.encode()) for own in owners})):
        connection.execute(Select(*map(func.pg_advisory_xact_lock, keys)))


def on(keys: Collection[int], host: str, teacher: str | None) -> Select[str, str, str, bool]:
    """A query for `verdicts`."""
    owners = col(RulingRow.teacher).in_([host, teacher or host])
    query = select(RulingRow.teacher, RulingRow.item, RulingRow.form, RulingRow.accepted)
    return query.where(owners, col(RulingRow.key).in_(keys)).order_by(col(RulingRow.ruled_at))


def verdicts(rows: Iterable[Sequence[Any]], host: str) -> Verdicts:
    found = Verdicts()
    for owner, item, form, accepted in rows:
        (found.room if owner == host else found.teacher).setdefault(item, {})[form] = accepted
    return found


async def in_force(
    database: Database, keys: Collection[int], host: str, teacher: str | None
) -> Verdicts:
    """In this host's room, on these items."""
    async with database.reading() as session:
        return verdicts(await (await session.connection()).execute(on(keys, host, teacher)), host)


async def versions(database: Database, owners: Collection[str]) -> dict[str, str]:
    """For each, a text that changes whenever their rulings do, and is empty if they have none."""
    milliseconds = func.sum(cast(col(RulingRow.ruled_at) * 1000, BigInteger))
    query = select(RulingRow.teacher, func.count(), milliseconds).group_by(RulingRow.teacher)
    async with database.reading() as session:
        rows = await session.exec(query.where(col(RulingRow.teacher).in_(owners)))
        return dict.fromkeys(owners, "") | {own: f"{count}.{total}" for own, count, total in rows}


async def on_orders(database: Database, teacher: str) -> dict[int, list[RulingRow]]:
    """By the key of their sentence."""
    query = select(RulingRow).filter_by(teacher=teacher, mode=items.MODE)
    async with database.reading() as session:
        return _by_key(await session.exec(query))


async def declined_orders(database: Database, teacher: str) -> dict[str, list[str]]:
    """By the text of their sentence."""
    query = select(RulingRow.item, RulingRow.form).filter_by(
        teacher=teacher, mode=items.MODE, accepted=False
    )
    found: dict[str, list[str]] = {}
    async with database.reading() as session:
        for text, order in await session.exec(query):
            found.setdefault(text, []).append(order)
    return found


async def of_teacher(database: Database, teacher: str, before: float) -> Sequence[RulingRow]:
    """A page of them, the newest first."""
    query = select(RulingRow).where(RulingRow.teacher == teacher, RulingRow.ruled_at < before)
    async with database.reading() as session:
        page = query.order_by(col(RulingRow.ruled_at).desc()).limit(PAGE_SIZE)
        return (await session.exec(page)).all()


def claims(rulings: Iterable[RulingRow]) -> list[Claim]:
    return [Claim(ruling.item, ruling.form) for ruling in rulings]


def _by_key(rulings: Iterable[RulingRow]) -> dict[int, list[RulingRow]]:
    found: defaultdict[int, list[RulingRow]] = defaultdict(list)
    for ruling in sorted(rulings, key=lambda own: own.ruled_at):
        found[ruling.key].append(ruling)
    return dict(found)
