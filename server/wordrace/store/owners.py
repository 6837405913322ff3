"""What a teacher key has to its name."""

from dataclasses import dataclass, field

from sqlalchemy import func, or_, update
from sqlmodel import SQLModel, col, select

from wordrace.store.database import Database
from wordrace.store.tables import CompetitionRow, DeckRow, MatchRow, RoomRow

_OWNED = [table for table in SQLModel.metadata.sorted_tables if "teacher" in table.columns]


@dataclass
class Library:
    teacher: str
    decks: list[str] = field(default_factory=list)  # these two by name
    classes: list[str] = field(default_factory=list)
    matches: int = 0
    last_played: float | None = None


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
    saved_class = select(CompetitionRow.id).filter_by(teacher=teacher, kind="class").exists()
    async with database.reading() as session:
        return (await session.exec(select(deck | saved_class))).one()


async def has_anything(database: Database, teacher: str) -> bool:
    rows = (select(own.c.teacher).where(own.c.teacher == teacher).exists() for own in _OWNED)
    async with database.reading() as session:
        return bool((await session.exec(select(or_(*rows)))).one())


async def libraries(database: Database) -> list[Library]:
    """Of every key that has a deck, a class or a result; the last to have played first."""
    found: dict[str, Library] = {}

    def of(teacher: str) -> Library:
        return found.setdefault(teacher, Library(teacher))

    decks = select(DeckRow.teacher, DeckRow.name).where(DeckRow.published, DeckRow.teacher != "")
    classes = select(CompetitionRow.teacher, CompetitionRow.name).filter_by(kind="class")
    played = select(MatchRow.teacher, func.count(), func.max(MatchRow.played_at))
    async with database.reading() as session:
        for teacher, name in await session.exec(decks.order_by(col(DeckRow.created_at).desc())):
            of(teacher).decks.append(name)
        for owner, name in await session.exec(classes):
            of(owner or "").classes.append(name)
        for player, count, last in await session.exec(played.group_by(col(MatchRow.teacher))):
            if player:
                of(player).matches, of(player).last_played = count, last
    return sorted(found.values(), key=lambda own: (-(own.last_played or 0), own.teacher))


async def hand_over(database: Database, old: str, new: str) -> None:
    """A running room loses its epoch, so it is loaded again, and then takes its row's teacher."""
    async with database.writing() as session:
        await session.exec(update(RoomRow).filter_by(teacher=old).values(epoch=RoomRow.epoch + 1))
        for table in _OWNED:
            await session.exec(update(table).where(table.c.teacher == old).values(teacher=new))
