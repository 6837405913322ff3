"""A teacher's yes or no to an order or form. It counts in all their rooms, and in nobody else's."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from secrets import token_hex

from sqlalchemy import Connection, delete, func
from sqlmodel import col, select

from wordrace.game.item_keys import item_key
from wordrace.game.mode import Item
from wordrace.game.records import RulingRecord
from wordrace.protocol.events import Claim
from wordrace.store import items
from wordrace.store.database import Database
from wordrace.store.tables import RulingRow

PAGE_SIZE = 100
MAX_FORMS = 48  # accepted for one item, and as many declined
MAX_PER_TEACHER = 10_000


def write(database: Database, connection: Connection, teacher: str, ruling: RulingRecord) -> None:
    """In the transaction that stores its room."""
    key = item_key(ruling.mode, ruling.language, ruling.item)
    which = {"teacher": teacher, "key": key, "form": ruling.form}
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


async def applied(database: Database, teacher: str | None, dealt: Sequence[Item]) -> list[Item]:
    """The items, with what this teacher has accepted counted as right."""
    if not teacher:
        return list(dealt)
    keys = [[item_key(own.mode, own.language, text) for text in own.asked] for own in dealt]
    ruled = select(RulingRow).where(RulingRow.teacher == teacher, RulingRow.accepted)
    async with database.reading() as session:
        wanted = col(RulingRow.key).in_({key for own in keys for key in own})
        found = _by_key(await session.exec(ruled.where(wanted)))
    return [
        item.accepting(claims(row for key in own for row in found.get(key, ())))
        for item, own in zip(dealt, keys, strict=True)
    ]


async def accepted_orders(database: Database, teacher: str) -> dict[int, list[RulingRow]]:
    """By the key of their sentence."""
    query = select(RulingRow).filter_by(teacher=teacher, mode=items.MODE, accepted=True)
    async with database.reading() as session:
        return _by_key(await session.exec(query))


async def of_teacher(database: Database, teacher: str, before: float) -> Sequence[RulingRow]:
    """A page of them, the newest first."""
    query = select(RulingRow).where(RulingRow.teacher == teacher, RulingRow.ruled_at < before)
    async with database.reading() as session:
        page = query.order_by(col(RulingRow.ruled_at).desc()).limit(PAGE_SIZE)
        return (await session.exec(page)).all()


async def undo(database: Database, teacher: str, ids: Collection[str]) -> int:
    """Returns how many of them the teacher had."""
    own = col(RulingRow.teacher) == teacher, col(RulingRow.id).in_(ids)
    async with database.writing() as session:
        return (await session.exec(delete(RulingRow).where(*own))).rowcount


def claims(rulings: Iterable[RulingRow]) -> list[Claim]:
    return [Claim(ruling.item, ruling.form) for ruling in rulings]


def _by_key(rulings: Iterable[RulingRow]) -> dict[int, list[RulingRow]]:
    found: defaultdict[int, list[RulingRow]] = defaultdict(list)
    for ruling in sorted(rulings, key=lambda own: own.ruled_at):
        found[ruling.key].append(ruling)
    return dict(found)
