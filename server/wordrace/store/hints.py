"""A translation service's past answers, and what it has been sent today."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from hashlib import sha256

from sqlmodel import col, select

from wordrace.store.database import Database
from wordrace.store.tables import HintRow, SpendingRow


async def cached(
    database: Database, texts: Iterable[str], source: str, target: str
) -> dict[str, str]:
    by_digest = {_digest(text): text for text in texts}
    query = select(HintRow).where(
        HintRow.source == source, HintRow.target == target, col(HintRow.text_digest).in_(by_digest)
    )
    async with database.reading() as session:
        return {by_digest[row.text_digest]: row.translation for row in await session.exec(query)}


async def cached_languages(database: Database) -> list[str]:
    async with database.reading() as session:
        return list(await session.exec(select(HintRow.target).distinct()))


async def cache(database: Database, hints: Mapping[str, str], source: str, target: str) -> None:
    rows = [
        {"source": source, "target": target, "text_digest": _digest(text), "translation": hint}
        for text, hint in hints.items()
    ]
    async with database.writing() as session:
        await session.exec(database.insert(HintRow).values(rows).on_conflict_do_nothing())


async def spend(database: Database, characters: int, daily_budget: int) -> bool:
    """False, with nothing spent, if today's budget does not reach that far."""
    if characters > daily_budget:
        return False
    total = col(SpendingRow.characters) + characters
    statement = (
        database.insert(SpendingRow)
        .values(day=datetime.now(UTC).date().isoformat(), characters=characters)
        .on_conflict_do_update(
            index_elements=["day"], set_={"characters": total}, where=total <= daily_budget
        )
    )
    async with database.writing() as session:
        return (await session.exec(statement)).rowcount == 1


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()
