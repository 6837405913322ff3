"""A teacher's saved classes, and their league tables."""

from collections.abc import Sequence
from secrets import token_hex

from msgspec import Struct
from sqlalchemy import update
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.store.database import Database
from wordrace.store.tables import ClassRow, EntrantRow, MatchRow

MAX_CLASSES = 100  # for one teacher


class LeaguePlace(Struct):
    name: str
    rank: int = 0
    score: int = 0
    built: int = 0
    matches: int = 0


class League(Struct):
    matches: int
    places: list[LeaguePlace]  # best first; equal scores share a rank


async def of_teacher(database: Database, teacher: str) -> list[ClassRow]:
    async with database.reading() as session:
        return sorted(await _owned(session, teacher), key=lambda own: own.name.casefold())


async def _owned(session: AsyncSession, teacher: str) -> Sequence[ClassRow]:
    return (await session.exec(select(ClassRow).where(ClassRow.teacher == teacher))).all()


async def create(database: Database, teacher: str, name: str) -> ClassRow | None:
    """Nothing if the teacher has no space for another."""
    async with database.writing(lock=teacher) as session:
        if len(await _owned(session, teacher)) >= MAX_CLASSES:
            return None
        created = ClassRow(id=token_hex(8), teacher=teacher, name=name)
        session.add(created)
        return created


async def rename(database: Database, class_id: str, name: str) -> None:
    async with database.writing() as session:
        await session.exec(update(ClassRow).where(col(ClassRow.id) == class_id).values(name=name))


async def league(database: Database, class_id: str) -> League:
    """Pupils have no accounts, so a name is all that links one match to the next."""
    query = (
        select(EntrantRow.match_id, EntrantRow.name, EntrantRow.score, EntrantRow.built)
        .join(MatchRow)
        .where(MatchRow.class_id == class_id)
        .order_by(col(MatchRow.played_at).desc())  # so that the latest spelling is shown
    )
    matches: set[str] = set()
    by_name: dict[str, LeaguePlace] = {}
    async with database.reading() as session:
        async for batch in (await session.stream(query)).partitions(2000):
            for match_id, name, score, built in batch:
                matches.add(match_id)
                place = by_name.setdefault(name.casefold(), LeaguePlace(name))
                place.score += score
                place.built += built
                place.matches += 1

    places = sorted(by_name.values(), key=lambda place: (-place.score, place.name.casefold()))
    ranks: dict[int, int] = {}
    for position, place in enumerate(places, start=1):
        place.rank = ranks.setdefault(place.score, position)
    return League(len(matches), places)
