"""A teacher's saved classes."""

from collections.abc import Sequence

from sqlalchemy import update
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.naming import distinct
from wordrace.store import competitions
from wordrace.store.database import Database
from wordrace.store.tables import CompetitionRow

MAX_CLASSES = 100  # for one teacher
MAX_NAME_LENGTH = 60


async def of_teacher(database: Database, teacher: str) -> list[CompetitionRow]:
    async with database.reading() as session:
        return sorted(await _owned(session, teacher), key=lambda own: own.name.casefold())


async def _owned(session: AsyncSession, teacher: str) -> Sequence[CompetitionRow]:
    """No two under one name, although an older database may hold namesakes."""
    query = select(CompetitionRow).filter_by(teacher=teacher, kind="class")
    rows = (await session.exec(query.order_by(CompetitionRow.id))).all()
    stored = {own.id: own.name for own in rows}
    names: dict[str, str] = {}
    for class_id, name in stored.items():
        is_namesake = name.casefold() in map(str.casefold, names.values())
        taken = [*stored.values(), *names.values()]
        names[class_id] = distinct(name, taken, MAX_NAME_LENGTH) if is_namesake else name
    return [CompetitionRow.model_validate(own, update={"name": names[own.id]}) for own in rows]


async def create(database: Database, teacher: str, name: str) -> CompetitionRow | None:
    """Nothing if the teacher has no space for another."""
    async with database.writing(lock=teacher) as session:
        taken = [own.name for own in await _owned(session, teacher)]
        if len(taken) >= MAX_CLASSES:
            return None
        created = competitions.new("class", distinct(name, taken, MAX_NAME_LENGTH), teacher)
        session.add(created)
        return created


async def rename(database: Database, own: CompetitionRow, name: str) -> str:
    """Returns the name that it now has."""
    async with database.writing(lock=own.teacher) as session:
        owned = await _owned(session, own.teacher or "")
        name = distinct(
            name, (other.name for other in owned if other.id != own.id), MAX_NAME_LENGTH
        )
        await session.exec(
            update(CompetitionRow).where(col(CompetitionRow.id) == own.id).values(name=name)
        )
        return name
