"""A deck's items: their stored form, and finding them by chance or by key."""

from bisect import bisect_right
from collections.abc import Collection, Sequence
from itertools import accumulate
from random import Random

import msgspec
from sqlalchemy import bindparam
from sqlmodel import col, select

from wordrace.game.item_keys import item_key
from wordrace.language.sentence import Sentence
from wordrace.store.database import Database
from wordrace.store.shelves import Shelf
from wordrace.store.tables import DeckRow, ItemRow

MODE = "sentence"  # in the keys of a deck's items, however short they are

# A new field with a default needs no migration. Any other change to `Sentence` does.
encode = msgspec.json.Encoder().encode
decode = msgspec.json.Decoder(Sentence).decode

# Made once, since building a statement costs more than running it.
_IN_SLOTS = select(ItemRow.content).where(
    ItemRow.edition == bindparam("edition"), col(ItemRow.slot).in_(bindparam("slots"))
)


def key_of(sentence: Sentence) -> int:
    return item_key(MODE, sentence.language, sentence.text)


async def draw(
    database: Database, deck: DeckRow, from_shelves: Sequence[Shelf], count: int, rng: Random
) -> list[Sentence]:
    """Up to so many different sentences, each as likely as any other, in random order."""
    starts = [0, *accumulate(shelf.count for shelf in from_shelves)]
    slots = []
    for pick in rng.sample(range(starts[-1]), min(count, starts[-1])):
        shelf = bisect_right(starts, pick) - 1
        slots.append(from_shelves[shelf].first + pick - starts[shelf])
    async with database.reading() as session:
        found = await session.exec(_IN_SLOTS, params={"edition": deck.edition, "slots": slots})
        drawn = list(map(decode, found))
    rng.shuffle(drawn)
    return drawn


async def with_keys(database: Database, deck: DeckRow, keys: Collection[int]) -> list[Sentence]:
    query = select(ItemRow.content).filter_by(edition=deck.edition)
    async with database.reading() as session:
        return list(map(decode, await session.exec(query.where(col(ItemRow.key).in_(keys)))))


async def in_order(database: Database, deck: DeckRow) -> list[Sentence]:
    """The whole deck as it was written. A big one takes seconds, so not beside running rooms."""
    query = select(ItemRow.content).where(ItemRow.edition == deck.edition)
    async with database.reading() as session:
        rows = await session.stream_scalars(query.order_by(col(ItemRow.position)))
        return [decode(row) async for some in rows.partitions(5000) for row in some]
