"""Links that give a copy of a deck. A `link` is the digest of the secret in one."""

import time
from collections.abc import Sequence
from secrets import token_hex

from sqlalchemy import delete, func, update
from sqlmodel import col, select

from wordrace.game.codes import digest
from wordrace.store import decks
from wordrace.store.database import Database
from wordrace.store.publishing import NotStored
from wordrace.store.tables import DeckRow, DeckShareRow

MAX_LINKS_PER_DECK = 20


class Revoked(NotStored):
    def __init__(self) -> None:
        super().__init__("not_found", "This link was revoked, or its deck was deleted.")


async def create(database: Database, deck: DeckRow, link: str) -> DeckShareRow:
    share = DeckShareRow(
        id=token_hex(8), link=link, teacher=deck.teacher, deck_id=deck.id, created_at=time.time()
    )
    made = select(func.count()).select_from(DeckShareRow)
    async with database.writing(lock=deck.teacher) as session:
        own = made.filter_by(teacher=deck.teacher, deck_id=deck.id)
        if (await session.exec(own)).one() >= MAX_LINKS_PER_DECK:
            message = f"A deck may have {MAX_LINKS_PER_DECK} links. Revoke one first."
            raise NotStored("too_many_links", message)
        session.add(share)
    return share


async def of_deck(database: Database, deck: DeckRow) -> Sequence[DeckShareRow]:
    """The newest first."""
    query = select(DeckShareRow).filter_by(teacher=deck.teacher, deck_id=deck.id)
    async with database.reading() as session:
        return (await session.exec(query.order_by(col(DeckShareRow.created_at).desc()))).all()


async def shared_by(database: Database, teacher: str) -> set[str]:
    """The ids of the decks that have a link."""
    query = select(DeckShareRow.deck_id).filter_by(teacher=teacher).distinct()
    async with database.reading() as session:
        return set(await session.exec(query))


async def revoke(database: Database, deck: DeckRow, share_id: str) -> None:
    own = delete(DeckShareRow).filter_by(id=share_id, teacher=deck.teacher, deck_id=deck.id)
    async with database.writing() as session:
        await session.exec(own)


async def deck_behind(database: Database, link: str) -> DeckRow | None:
    """As it is now, and not as it was when the link was made."""
    its = (col(DeckShareRow.deck_id) == DeckRow.id) & (col(DeckShareRow.teacher) == DeckRow.teacher)
    query = select(DeckRow).join(DeckShareRow, its).where(DeckShareRow.link == link)
    async with database.reading() as session:
        return (await session.exec(query.where(col(DeckRow.published)))).first()


def copy_id(source: DeckRow, teacher: str) -> str:
    """The same each time, so that a teacher cannot end up with two copies."""
    return digest(f"copy of {source.id} for {teacher}")[:16]


async def held_by(database: Database, source: DeckRow, teacher: str) -> DeckRow | None:
    """The teacher's copy, or the deck itself if it is theirs."""
    if source.teacher == teacher:
        return source
    return await decks.owned(database, copy_id(source, teacher), teacher)


async def count_copy(database: Database, link: str) -> None:
    counted = update(DeckShareRow).filter_by(link=link).values(copies=DeckShareRow.copies + 1)
    async with database.writing() as session:
        await session.exec(counted)
