"""Keeps each sentence, noun or word that was asked, so that it can be dealt again without its deck.

A card is found by its item's key and a hash of its content. So it is stored once however often it
is played, and one host's hints never reach the pupils of another who has the same sentence.
"""

from collections.abc import Collection, Iterable, Iterator
from hashlib import blake2b
from typing import Any, NamedTuple

from msgspec import msgpack
from sqlalchemy import Connection, Select, bindparam, delete
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.game.item_keys import item_key
from wordrace.game.mode import Item
from wordrace.game.records import RoundRecord
from wordrace.modes import snapshot
from wordrace.modes.questions.item import QuestionRun
from wordrace.store.database import Database
from wordrace.store.result_rows import Row
from wordrace.store.tables import CardRow, PastAnswerRow, QuestionRow


class CardId(NamedTuple):
    key: int
    variant: int


class Card(NamedTuple):
    key: int
    variant: int
    mode: str
    language: str
    text: str
    tags: list[str]
    item: bytes | None


# Made once, since building a statement costs more than running it.
_AMONG: Select[*tuple[Any, ...]] = Select(*(getattr(CardRow, own) for own in Card._fields)).where(
    col(CardRow.key).in_(bindparam("keys", expanding=True)),
    col(CardRow.variant).in_(bindparam("variants", expanding=True)),
)


def rows_of(round_: RoundRecord, language: str, owner: str) -> Iterator[Row]:
    """One for each thing asked."""
    for text, item in zip(round_.asked, _one_by_one(round_), strict=True):
        yield {
            "key": item_key(round_.mode, language, text),
            "variant": _variant(item, owner) if item else 0,
            "mode": round_.mode,
            "language": language,
            "text": text,
            "tags": round_.tags.get(text, []),
            "item": item and msgpack.encode(item),
        }


def _one_by_one(round_: RoundRecord) -> list[Item | None]:
    whole = snapshot.cold_item(round_.item) if round_.item else None
    return [whole and whole.for_review({text}) for text in round_.asked]


def _variant(item: Item, owner: str) -> int:
    """Where chance picks the wrong choices, the first that an owner drew are kept for them."""
    lasting = item.without_chance() if isinstance(item, QuestionRun) else item
    content = msgpack.encode([lasting, "" if lasting == item else owner])
    return int.from_bytes(blake2b(content, digest_size=8).digest(), signed=True)


def keep(database: Database, connection: Connection, rows: Iterable[Row]) -> None:
    """In one order, so that two nodes with the same new cards cannot deadlock."""
    if ordered := sorted(rows, key=lambda row: (row["key"], row["variant"])):
        connection.execute(database.insert(CardRow).on_conflict_do_nothing(), ordered)


async def find(session: AsyncSession, ids: Collection[CardId]) -> dict[CardId, Card]:
    if not ids:
        return {}
    keys, variants = zip(*ids, strict=True)
    rows = await (await session.connection()).execute(_AMONG, {"keys": keys, "variants": variants})
    found = {CardId(own.key, own.variant): Card(*own) for own in rows}
    return {own: found[own] for own in ids if own in found}


def drop_unused(keys: Collection[int], connection: Connection) -> None:
    """Of these items, the cards that no stored answer is about any more."""
    unused = [
        ~select(table.key).filter_by(key=CardRow.key, variant=CardRow.variant).exists()
        for table in (QuestionRow, PastAnswerRow)
    ]
    connection.execute(delete(CardRow).where(col(CardRow.key).in_(keys), *unused))
