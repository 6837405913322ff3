"""Stores a deck, all or nothing, without keeping other writers waiting."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from secrets import token_hex

import msgspec
from sqlalchemy import delete, func, insert, update
from sqlalchemy.exc import IntegrityError
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.language.sentence import Difficulty, Sentence
from wordrace.store.database import Database, StorageFailed
from wordrace.store.decks import EVERYONE, Shelf
from wordrace.store.tables import DeckRow, SentenceRow

BATCH_ROWS = 1000
BREATH_SECONDS = 0.02  # between batches, for a server in another process to get the lock
ABANDONED_AFTER_SECONDS = 6 * 3600

MAX_DECKS_PER_TEACHER = 500
MAX_UPLOADED_SENTENCES = 2_000_000  # in all teachers' decks together


@dataclass(frozen=True)
class Cover:
    """What a deck is, apart from its sentences."""

    name: str
    teacher: str = EVERYONE
    school_filter: bool = False
    bundled: str | None = None


class NotStored(Exception):
    """The decks are as they were."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class DeckChanged(NotStored):
    def __init__(self) -> None:
        super().__init__("deck_changed", "Someone else changed this deck meanwhile. Try again.")


class NameTaken(NotStored):
    def __init__(self, name: str) -> None:
        super().__init__("name_taken", f"There is already a deck “{name}”.")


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
    async with database.writing(lock="decks") as session:
        if deck.teacher != EVERYONE:
            await _check_space(session, deck)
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
        await _discard(database, deck)
        raise
    if replacing:
        with suppress(StorageFailed):  # the deck is stored, and `remove_abandoned` will tidy up
            await _discard(database, replacing)
    return deck


async def change_cover(database: Database, deck: DeckRow, name: str, school_filter: bool) -> None:
    try:
        await _change(database, deck, name=name, school_filter=school_filter)
    except IntegrityError:
        raise NameTaken(name) from None
    deck.name, deck.school_filter = name, school_filter


async def remove(database: Database, deck: DeckRow) -> None:
    await _change(database, deck, published=False)
    await _discard(database, deck)


async def remove_abandoned(database: Database) -> None:
    """Clears away what an interrupted import left hidden."""
    long_ago = time.time() - ABANDONED_AFTER_SECONDS
    query = select(DeckRow).where(~col(DeckRow.published), DeckRow.created_at < long_ago)
    async with database.reading() as session:
        abandoned = (await session.exec(query)).all()
    for deck in abandoned:
        await _discard(database, deck)


async def _check_space(session: AsyncSession, deck: DeckRow) -> None:
    """Hidden editions count too, so that uploads side by side cannot pass a limit together."""
    others = (DeckRow.id != deck.id, DeckRow.teacher != EVERYONE)
    count = select(func.count(col(DeckRow.id).distinct())).where(DeckRow.teacher == deck.teacher)
    if (await session.exec(count.where(*others))).one() >= MAX_DECKS_PER_TEACHER:
        message = f"A teacher may keep {MAX_DECKS_PER_TEACHER} decks. Delete one first."
        raise NotStored("too_many_decks", message)
    stored = (await session.exec(select(func.sum(DeckRow.size)).where(*others))).one() or 0
    if stored + deck.size > MAX_UPLOADED_SENTENCES:
        message = f"This server keeps {MAX_UPLOADED_SENTENCES:,} uploaded sentences, and is full."
        raise NotStored("server_full", message)


async def _change(database: Database, deck: DeckRow, **values: object) -> None:
    current = (col(DeckRow.edition) == deck.edition) & col(DeckRow.published)
    async with database.writing(lock="decks") as session:
        if not (await session.exec(update(DeckRow).where(current).values(**values))).rowcount:
            raise DeckChanged


async def _discard(database: Database, deck: DeckRow) -> None:
    """Deletes a hidden edition."""
    for end in range(BATCH_ROWS, deck.size, BATCH_ROWS):
        batch = (col(SentenceRow.edition) == deck.edition) & (col(SentenceRow.number) < end)
        async with database.writing() as session:
            await session.exec(delete(SentenceRow).where(batch))
        await asyncio.sleep(BREATH_SECONDS)
    async with database.writing() as session:
        await session.exec(delete(DeckRow).where(col(DeckRow.edition) == deck.edition))


async def _swap(database: Database, deck: DeckRow, replacing: DeckRow | None) -> None:
    same_name = (col(DeckRow.teacher) == deck.teacher) & (col(DeckRow.name) == deck.name)
    rivals = select(DeckRow).where(col(DeckRow.published), same_name | (col(DeckRow.id) == deck.id))
    async with database.writing(lock="decks") as session:
        current = (await session.exec(rivals.with_for_update())).all()
        expected = [(replacing.edition, replacing.name)] if replacing else []
        if [(row.edition, row.name) for row in current] != expected:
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
