"""Stores a deck, all or nothing, without keeping other writers waiting."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from secrets import token_hex

import msgspec
from sqlalchemy import delete, insert, update
from sqlmodel import col, select

from wordrace.language.sentence import Difficulty, Sentence
from wordrace.store.database import Database
from wordrace.store.decks import EVERYONE, Shelf
from wordrace.store.tables import DeckRow, SentenceRow

BATCH_ROWS = 1000
BREATH_SECONDS = 0.02  # between batches, for a server in another process to get the lock
ABANDONED_AFTER_SECONDS = 6 * 3600


@dataclass(frozen=True)
class Cover:
    """What a deck is, apart from its sentences."""

    name: str
    teacher: str = EVERYONE
    school_filter: bool = False
    bundled: str | None = None


class DeckChanged(Exception):
    """Someone else stored or deleted this deck meanwhile."""


async def publish(
    database: Database,
    cover: Cover,
    sentences: Sequence[Sentence],
    *,
    replacing: DeckRow | None = None,
    on_stored: Callable[[int], object] = lambda _: None,
) -> DeckRow:
    order = sorted(range(len(sentences)), key=lambda position: _kind(sentences[position]))
    deck = DeckRow(
        edition=token_hex(6),
        id=replacing.id if replacing else token_hex(8),
        teacher=cover.teacher,
        name=cover.name,
        published=False,
        created_at=time.time(),
        bundled=cover.bundled,
        school_filter=cover.school_filter,
        size=len(sentences),
        shelves=msgspec.to_builtins(_shelves([sentences[position] for position in order])),
        hint_languages=_hint_languages(sentences),
    )
    async with database.writing() as session:
        session.add(deck)
    for start in range(0, len(order), BATCH_ROWS):
        rows = [
            {
                "edition": deck.edition,
                "number": number,
                "position": position,
                "sentence": msgspec.json.encode(sentences[position]),
            }
            for number, position in enumerate(order[start : start + BATCH_ROWS], start)
        ]
        async with database.writing() as session:
            await session.exec(insert(SentenceRow), params=rows)
        on_stored(start + len(rows))
        await asyncio.sleep(BREATH_SECONDS)

    try:
        await _swap(database, deck, replacing)
    except DeckChanged:
        await remove(database, deck)
        raise
    if replacing:
        await remove(database, replacing)
    return deck


async def remove(database: Database, deck: DeckRow) -> None:
    this_edition = col(DeckRow.edition) == deck.edition
    async with database.writing() as session:
        await session.exec(update(DeckRow).where(this_edition).values(published=False))
    for end in range(BATCH_ROWS, deck.size, BATCH_ROWS):
        batch = (col(SentenceRow.edition) == deck.edition) & (col(SentenceRow.number) < end)
        async with database.writing() as session:
            await session.exec(delete(SentenceRow).where(batch))
        await asyncio.sleep(BREATH_SECONDS)
    async with database.writing() as session:
        await session.exec(delete(DeckRow).where(this_edition))


async def remove_abandoned(database: Database) -> None:
    """Clears away what an interrupted import left hidden."""
    long_ago = time.time() - ABANDONED_AFTER_SECONDS
    query = select(DeckRow).where(~col(DeckRow.published), DeckRow.created_at < long_ago)
    async with database.reading() as session:
        abandoned = (await session.exec(query)).all()
    for deck in abandoned:
        await remove(database, deck)


async def _swap(database: Database, deck: DeckRow, replacing: DeckRow | None) -> None:
    same_name = (col(DeckRow.teacher) == deck.teacher) & (col(DeckRow.name) == deck.name)
    rivals = select(DeckRow).where(col(DeckRow.published), same_name | (col(DeckRow.id) == deck.id))
    async with database.writing() as session:
        current = (await session.exec(rivals.with_for_update())).all()
        if [row.edition for row in current] != ([replacing.edition] if replacing else []):
            raise DeckChanged
        for row in current:
            row.published = False
        await session.flush()
        deck.published = True
        session.add(deck)


def _kind(sentence: Sentence) -> tuple[bool, str, Difficulty, bool]:
    return sentence.playable, sentence.language, sentence.difficulty, sentence.suits_school


def _shelves(sorted_by_kind: Sequence[Sentence]) -> list[Shelf]:
    shelves, first = [], 0
    for (playable, language, difficulty, suits_school), alike in groupby(sorted_by_kind, _kind):
        count = sum(1 for _ in alike)
        if playable:
            shelves.append(Shelf(language, difficulty, suits_school, first, count))
        first += count
    return shelves


def _hint_languages(sentences: Sequence[Sentence]) -> dict[str, list[str]]:
    found: defaultdict[str, set[str]] = defaultdict(set)
    for sentence in sentences:
        found[sentence.language].update(sentence.translations)
    return {language: sorted(hints) for language, hints in found.items()}
