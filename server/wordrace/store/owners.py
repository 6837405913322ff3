"""What a teacher key has to its name."""

from sqlalchemy import func
from sqlmodel import select

from wordrace.store.database import Database
from wordrace.store.tables import ClassRow, DeckRow, MatchRow, RoomRow


async def first_result_at(database: Database, teacher: str) -> float | None:
    query = select(func.min(MatchRow.played_at)).where(MatchRow.teacher == teacher)
    async with database.reading() as session:
        return (await session.exec(query)).one()


async def has_room(database: Database, teacher: str) -> bool:
    query = select(select(RoomRow.code).where(RoomRow.teacher == teacher).exists())
    async with database.reading() as session:
        return (await session.exec(query)).one()


async def has_deck_or_class(database: Database, teacher: str) -> bool:
    deck = select(DeckRow.id).where(DeckRow.teacher == teacher, DeckRow.published).exists()
    saved_class = select(ClassRow.id).where(ClassRow.teacher == teacher).exists()
    async with database.reading() as session:
        return (await session.exec(select(deck | saved_class))).one()
