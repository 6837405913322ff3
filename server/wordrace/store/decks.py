"""Finds decks and draws sentences from them."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import accumulate
from math import ceil
from random import Random

import msgspec
from sqlmodel import col, select

from wordrace.language.sentence import Difficulty, Sentence
from wordrace.store.database import Database
from wordrace.store.tables import DeckRow, SentenceRow

EVERYONE = ""  # the teacher of a deck that was bundled, or imported on the command line
ANY_LANGUAGE = ""

_decode = msgspec.json.Decoder(Sentence).decode


class Shelf(msgspec.Struct, array_like=True):
    """Sentences of one kind. They are numbered consecutively, so a draw needs no scan."""

    language: str
    difficulty: Difficulty
    suits_school: bool
    first: int
    count: int
    playable: bool = True


def shelves(deck: DeckRow) -> list[Shelf]:
    """Of the sentences that can be raced."""
    return [shelf for shelf in msgspec.convert(deck.shelves, list[Shelf]) if shelf.playable]


def spare_shelves(deck: DeckRow) -> list[Shelf]:
    """Of the rest, such as "die Katze". They still hold nouns and words."""
    every = msgspec.convert(deck.shelves, list[Shelf])
    if unshelved := deck.size - sum(shelf.count for shelf in every):
        # Older editions list only the playable, and number the rest first.
        return [Shelf(ANY_LANGUAGE, "medium", True, 0, unshelved, playable=False)]
    return [shelf for shelf in every if not shelf.playable]


def row_count(deck: DeckRow) -> int:
    """As its teacher counts: a sentence and its translations are one row."""
    counts = playable(deck)
    for shelf in spare_shelves(deck):
        counts[shelf.language] += shelf.count
    unsorted = counts.pop(ANY_LANGUAGE, 0)
    return max(counts.values(), default=0) + ceil(unsorted / max(1, len(deck.hint_languages)))


def playable(deck: DeckRow) -> Counter[str]:
    """How many sentences can be played in each language."""
    counts: Counter[str] = Counter()
    for shelf in shelves(deck):
        counts[shelf.language] += shelf.count
    return counts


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
    in_reach = col(DeckRow.teacher).in_([teacher or EVERYONE, EVERYONE])
    query = select(DeckRow).where(col(DeckRow.published), in_reach)
    async with database.reading() as session:
        return (await session.exec(query.order_by(col(DeckRow.teacher).desc(), DeckRow.name))).all()


async def find(database: Database, name_or_id: str, teacher: str | None) -> DeckRow | None:
    decks = await visible_to(database, teacher)
    return next((deck for deck in decks if name_or_id in (deck.id, deck.name)), None)


async def owned(database: Database, deck_id: str, teacher: str) -> DeckRow | None:
    mine = (DeckRow.id == deck_id, DeckRow.teacher == teacher)
    async with database.reading() as session:
        return (await session.exec(select(DeckRow).where(col(DeckRow.published), *mine))).first()


async def editions(database: Database, deck_ids: Collection[str]) -> dict[str, str]:
    query = select(DeckRow.id, DeckRow.edition).where(col(DeckRow.id).in_(deck_ids))
    async with database.reading() as session:
        return dict((await session.exec(query.where(col(DeckRow.published)))).all())


async def draw(
    database: Database, deck: DeckRow, from_shelves: Sequence[Shelf], count: int, rng: Random
) -> list[Sentence]:
    """Up to so many different sentences, each as likely as any other, in random order."""
    starts = [0, *accumulate(shelf.count for shelf in from_shelves)]
    numbers = []
    for pick in rng.sample(range(starts[-1]), min(count, starts[-1])):
        shelf = bisect_right(starts, pick) - 1
        numbers.append(from_shelves[shelf].first + pick - starts[shelf])
    query = select(SentenceRow.sentence).where(
        SentenceRow.edition == deck.edition, col(SentenceRow.number).in_(numbers)
    )
    async with database.reading() as session:
        drawn = list(map(_decode, await session.exec(query)))
    rng.shuffle(drawn)
    return drawn


async def sentences(database: Database, deck: DeckRow) -> list[Sentence]:
    """The whole deck as it was written. A big one takes seconds, so not beside running rooms."""
    query = select(SentenceRow.sentence).where(SentenceRow.edition == deck.edition)
    async with database.reading() as session:
        rows = await session.stream_scalars(query.order_by(col(SentenceRow.position)))
        return [_decode(row) async for some in rows.partitions(5000) for row in some]
