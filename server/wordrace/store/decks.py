"""Finds decks, and says what they hold."""

from collections import Counter
from collections.abc import Collection, Sequence

from sqlalchemy import bindparam
from sqlmodel import col, select

from wordrace.store.database import Database
from wordrace.store.shelves import Shelf, from_stored
from wordrace.store.tables import DeckRow

EVERYONE = ""  # the teacher of a deck that was bundled, or imported on the command line
_VISIBLE = (
    select(DeckRow)
    .where(col(DeckRow.published), col(DeckRow.teacher).in_([bindparam("teacher"), EVERYONE]))
    .order_by(col(DeckRow.teacher).desc(), DeckRow.name)
)


def shelves(deck: DeckRow) -> list[Shelf]:
    """Of the sentences that can be raced."""
    return [shelf for shelf in from_stored(deck.shelves) if shelf.playable]


def spare_shelves(deck: DeckRow) -> list[Shelf]:
    """Of the rest, such as "die Katze". They still hold nouns and words."""
    return [shelf for shelf in from_stored(deck.shelves) if not shelf.playable]


def row_count(deck: DeckRow) -> int:
    """As its teacher counts: a sentence and its translations are one row."""
    counts = playable(deck)
    for shelf in spare_shelves(deck):
        counts[shelf.language] += shelf.count
    return max(counts.values(), default=0)


def playable(deck: DeckRow) -> Counter[str]:
    """How many sentences can be played in each language."""
    counts: Counter[str] = Counter()
    for shelf in shelves(deck):
        counts[shelf.language] += shelf.count
    return counts


def is_shared(deck: DeckRow) -> bool:
    return deck.teacher == EVERYONE


def summary(deck: DeckRow) -> dict[str, object]:
    """What anyone who may play the deck may know of it."""
    return {
        "id": deck.id,
        "name": deck.name,
        "mine": deck.teacher != EVERYONE,
        "bundled": deck.bundled is not None,
        "school_filter": deck.school_filter,
        "size": deck.size,
        "rows": row_count(deck),
        "languages": dict(playable(deck)),
        "all_languages": list(deck.hint_languages),
    }


async def visible_to(database: Database, teacher: str | None) -> Sequence[DeckRow]:
    """The teacher's own decks, then everyone's."""
    async with database.reading() as session:
        return (await session.exec(_VISIBLE, params={"teacher": teacher or EVERYONE})).all()


async def find(database: Database, name_or_id: str, teacher: str | None) -> DeckRow | None:
    decks = await visible_to(database, teacher)
    return next((deck for deck in decks if name_or_id in (deck.id, deck.name)), None)


async def owned(database: Database, deck_id: str, teacher: str) -> DeckRow | None:
    mine = (DeckRow.id == deck_id, DeckRow.teacher == teacher)
    async with database.reading() as session:
        return (await session.exec(select(DeckRow).where(col(DeckRow.published), *mine))).first()


async def versions(database: Database, deck_ids: Collection[str]) -> dict[str, str]:
    query = select(DeckRow).where(col(DeckRow.id).in_(deck_ids), col(DeckRow.published))
    async with database.reading() as session:
        return {deck.id: deck.version for deck in await session.exec(query)}
