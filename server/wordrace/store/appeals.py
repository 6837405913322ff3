"""Appeals as they outlive their room, and the one way in which a ruling is made or undone."""

from collections.abc import Collection
from functools import partial

from msgspec import structs
from sqlalchemy import Connection
from sqlmodel import col, select

from wordrace.game.item_keys import item_key
from wordrace.game.records import RulingRecord
from wordrace.game.score_sheet import ScoreSheet
from wordrace.store import rescoring, rulings
from wordrace.store.database import Database
from wordrace.store.tables import MatchRow, RoundRow, RulingRow


def rule(database: Database, connection: Connection, owner: str, ruling: RulingRecord) -> None:
    """Makes or undoes it, and rescores each of the owner's stored rounds that asked its item.

    The owner is a teacher, an event or a room's host. The `rulings.lock` of the teacher, or else of
    the host, is held. Running rooms find the change by themselves, on whichever node they are.
    """
    rulings.write(database, connection, owner, ruling)
    key = item_key(ruling.mode, ruling.language, ruling.item)
    rescoring.rescore(connection, rescoring.rounds_asking(owner, key))


async def rule_late(database: Database, match: MatchRow, ruling: RulingRecord) -> None:
    """In place of whatever ruling counts in this match."""

    nearest = match.event or match.host

    def work(connection: Connection) -> None:
        rulings.lock(database, connection, [match.teacher or match.host])
        if ruling.teachers and match.teacher:
            rulings.write(database, connection, nearest, structs.replace(ruling, accepted=None))
        rule(database, connection, (ruling.teachers and match.teacher) or nearest, ruling)

    await database.write_whole(work)


async def rule_as_teacher(database: Database, teacher: str, ruling: RulingRecord) -> None:
    def work(connection: Connection) -> None:
        rulings.lock(database, connection, [teacher])
        rule(database, connection, teacher, ruling)

    await database.write_whole(work)


async def undo(database: Database, owner: str, ids: Collection[str]) -> int:
    """Returns how many of these rulings the owner had."""
    return await database.write_whole(partial(_undo, database, owner, ids))


def _undo(database: Database, owner: str, ids: Collection[str], connection: Connection) -> int:
    rulings.lock(database, connection, [owner])
    own = select(RulingRow).where(RulingRow.teacher == owner, col(RulingRow.id).in_(ids))
    found = connection.execute(own).all()
    for row in found:
        undone = RulingRecord(row.mode, row.language, row.item, row.form, None)
        rule(database, connection, owner, undone)
    return len(found)


async def sheets(database: Database, match_id: str, most: int) -> dict[int, ScoreSheet]:
    """Those of a match's latest rounds, by number."""
    query = (
        select(RoundRow.round, RoundRow.sheet)
        .where(RoundRow.match_id == match_id, col(RoundRow.sheet).is_not(None))
        .order_by(col(RoundRow.round).desc())
        .limit(most)
    )
    async with database.reading() as session:
        rows = (await session.exec(query)).all()
    return {number: rescoring.decode(sheet) for number, sheet in reversed(rows) if sheet}
