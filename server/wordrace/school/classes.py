"""A teacher's saved classes, and their league tables."""

from collections.abc import Iterable, Sequence
from itertools import chain, count
from secrets import token_hex

from msgspec import Struct
from sqlalchemy import update
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.school.reports import ranks
from wordrace.store import scores
from wordrace.store.database import Database
from wordrace.store.tables import ClassRow, MatchRow

MAX_CLASSES = 100  # for one teacher
MAX_NAME_LENGTH = 60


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
    """No two under one name, although an older database may hold namesakes."""
    query = select(ClassRow.id, ClassRow.name).where(ClassRow.teacher == teacher)
    stored = dict((await session.exec(query.order_by(ClassRow.id))).all())
    names: dict[str, str] = {}
    for class_id, name in stored.items():
        is_namesake = name.casefold() in map(str.casefold, names.values())
        taken = [*stored.values(), *names.values()]
        names[class_id] = _distinct(name, taken) if is_namesake else name
    return [ClassRow(id=class_id, teacher=teacher, name=name) for class_id, name in names.items()]


def _distinct(name: str, taken: Iterable[str]) -> str:
    """The name, numbered if another class has it."""
    folded = set(map(str.casefold, taken))
    endings = (f" ({number})" for number in count(2))
    numbered = (name[: MAX_NAME_LENGTH - len(ending)].rstrip() + ending for ending in endings)
    return next(label for label in chain([name], numbered) if label.casefold() not in folded)


async def create(database: Database, teacher: str, name: str) -> ClassRow | None:
    """Nothing if the teacher has no space for another."""
    async with database.writing(lock=teacher) as session:
        taken = [own.name for own in await _owned(session, teacher)]
        if len(taken) >= MAX_CLASSES:
            return None
        created = ClassRow(id=token_hex(8), teacher=teacher, name=_distinct(name, taken))
        session.add(created)
        return created


async def rename(database: Database, own: ClassRow, name: str) -> str:
    """Returns the name that it now has."""
    async with database.writing(lock=own.teacher) as session:
        owned = await _owned(session, own.teacher)
        name = _distinct(name, (other.name for other in owned if other.id != own.id))
        await session.exec(update(ClassRow).where(col(ClassRow.id) == own.id).values(name=name))
        return name


async def league(database: Database, class_id: str) -> League:
    """Pupils have no accounts, so a name is all that links one match to the next."""
    query = scores.entrants(col(MatchRow.class_id) == class_id)  # the latest spelling first
    matches: set[str] = set()
    by_name: dict[str, LeaguePlace] = {}
    async with database.reading() as session:
        async for batch in (await session.stream(query)).partitions(2000):
            for match_id, _, name, _, score, built, _ in batch:
                matches.add(match_id)
                place = by_name.setdefault(name.casefold(), LeaguePlace(name))
                place.score += score
                place.built += built
                place.matches += 1

    places = sorted(by_name.values(), key=lambda place: (-place.score, place.name.casefold()))
    rank = ranks(place.score for place in places)
    for place in places:
        place.rank = rank[place.score]
    return League(len(matches), places)
