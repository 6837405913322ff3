"""The sentences that classes are racing at this moment, which no shared deck shows."""

import time
from collections.abc import Collection, Mapping

from sqlalchemy import Connection, delete, insert
from sqlmodel import col, select

from wordrace.game.item_keys import item_key
from wordrace.language.sentence import Sentence
from wordrace.protocol.settings import MAX_SECONDS
from wordrace.store import decks, items
from wordrace.store.database import Database
from wordrace.store.tables import DeckRow, RacingRow


def write(connection: Connection, by_room: Mapping[str, Collection[int]]) -> None:
    if not by_room:
        return
    connection.execute(delete(RacingRow).where(col(RacingRow.code).in_(by_room)))
    until = time.time() + MAX_SECONDS  # for a room that is left in mid-round
    rows = [
        {"code": code, "key": key, "until": until} for code, keys in by_room.items() for key in keys
    ]
    if rows:
        connection.execute(insert(RacingRow), rows)


async def hidden_in(database: Database, deck: DeckRow) -> set[int]:
    """Nothing in a teacher's own deck, which only they can read."""
    if not decks.is_shared(deck):
        return set()
    async with database.reading() as session:
        return set(await session.exec(select(RacingRow.key).where(RacingRow.until > time.time())))


def gives_away(sentence: Sentence, raced: set[int]) -> bool:
    return items.key_of(sentence) in raced or any(
        item_key(items.MODE, language, text) in raced
        for language, texts in sentence.translations.items()
        for text in texts
    )
