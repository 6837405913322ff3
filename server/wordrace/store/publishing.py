"""Stores a deck, all or nothing, without keeping other writers waiting."""

import asyncio
import time
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from secrets import token_hex
from typing import Literal

from sqlalchemy import Connection, Delete, delete, func, tuple_, update
from sqlalchemy.exc import IntegrityError
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.language.sentence import Sentence
from wordrace.store import items
from wordrace.store.database import Database, StorageFailed
from wordrace.store.decks import EVERYONE
from wordrace.store.indexing import ItemRows, primary_key
from wordrace.store.shelves import Shelving, kind_of
from wordrace.store.tables import DeckRow, DeckShareRow, ItemRow, TagRow, WordingRow

BATCH_ROWS = 1000
BATCH_INDEX_ROWS = 4000  # of tags or words, which are small
BATCH_BYTES = 1_000_000  # in a table of many languages, one row can hold 50 KB
BREATH_SECONDS = 0.02  # between batches, for a server in another process to get the lock
ABANDONED_AFTER_SECONDS = 6 * 3600
UPLOAD_ABANDONED_AFTER_SECONDS = 15 * 60  # its job has three minutes

MAX_DECKS_PER_TEACHER = 500
MAX_STORED_BYTES = 60_000_000  # of a teacher's deck, whose columns repeat each other as hints
MAX_UPLOADED_SENTENCES = 2_000_000  # in all teachers' decks together
RESERVED_SENTENCES = 20_000  # that a trusted key may keep even so

TrustedKeys = Literal[
    "none", "trusted", "established"
]  # of the uploader's key; see `throttling/visitors.py`


@dataclass(frozen=True)
class Cover:
    """What a deck is, apart from its sentences."""

    name: str
    teacher: str = EVERYONE
    school_filter: bool | None = None  # as the deck has it when the new edition is published
    bundled: str | None = None
    id: str | None = None  # of a new deck; a random one unless given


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
    trust: TrustedKeys = "none",
    on_stored: Callable[[int], object] = lambda _: None,
) -> DeckRow:
    deck = DeckRow(
        edition=token_hex(6),
        id=replacing.id if replacing else cover.id or token_hex(8),
        teacher=cover.teacher,
        name=cover.name,
        published=False,
        created_at=time.time(),
        bundled=cover.bundled,
        school_filter=bool(cover.school_filter),
        size=len(sentences),
        shelves=[],
        hint_languages=hint_languages(sentences),
        stored_bytes=sum(map(len, map(items.encode, sentences))),
        last_position=len(sentences),
    )
    async with database.writing(lock="decks") as session:
        await check_space(session, deck, replacing, trust)
        session.add(deck)
    shelving, stored = Shelving(), 0
    for rows in _batches(deck.edition, sentences, shelving):
        await database.write_whole(rows.insert)
        if rows.items:
            stored += len(rows.items)
            on_stored(stored)
        await asyncio.sleep(BREATH_SECONDS)
    deck.shelves = shelving.stored()

    try:
        await _swap(database, deck, replacing, keeps_filter=cover.school_filter is None)
    except DeckChanged:
        await _discard(database, deck)
        raise
    if replacing:
        with suppress(StorageFailed):  # the deck is stored, and `remove_abandoned` will tidy up
            await _discard(database, replacing)
    return deck


async def change_cover(
    database: Database, deck: DeckRow, name: str | None = None, school_filter: bool | None = None
) -> DeckRow:
    """Writes only what is given, to whichever edition is current, and returns that one."""
    current = select(DeckRow).where(DeckRow.id == deck.id, col(DeckRow.published))
    try:
        async with database.writing(lock="decks") as session:
            row = (await session.exec(current)).first()
            if row is None:
                raise DeckChanged
            row.name = name or row.name
            row.school_filter = row.school_filter if school_filter is None else school_filter
    except IntegrityError:
        raise NameTaken(name or deck.name) from None
    return row


async def remove(database: Database, deck: DeckRow) -> None:
    current = (col(DeckRow.edition) == deck.edition) & col(DeckRow.published)
    async with database.writing(lock="decks") as session:
        hidden = await session.exec(update(DeckRow).where(current).values(published=False))
        if not hidden.rowcount:
            raise DeckChanged
        await session.exec(delete(DeckShareRow).filter_by(teacher=deck.teacher, deck_id=deck.id))
    await _discard(database, deck)


async def remove_abandoned(database: Database, cutoff: Callable[[float], float]) -> None:
    """Clears away what an interrupted import left hidden. `cutoff` turns an age into a time."""
    async with database.reading() as session:
        hidden = (await session.exec(select(DeckRow).where(~col(DeckRow.published)))).all()
    for deck in hidden:
        is_upload = deck.teacher != EVERYONE
        patience = UPLOAD_ABANDONED_AFTER_SECONDS if is_upload else ABANDONED_AFTER_SECONDS
        if deck.created_at < cutoff(patience):
            await _discard(database, deck)


def hint_languages(sentences: Sequence[Sentence]) -> dict[str, list[str]]:
    found: defaultdict[str, set[str]] = defaultdict(set)
    for sentence in sentences:
        found[sentence.language].update(sentence.translations)
    return {language: sorted(hints) for language, hints in found.items()}


async def check_space(
    session: AsyncSession, deck: DeckRow, replacing: DeckRow | None, trust: TrustedKeys
) -> None:
    """Hidden editions count too, so that uploads side by side cannot pass a limit together."""
    if deck.teacher == EVERYONE:
        return
    if deck.stored_bytes > MAX_STORED_BYTES:
        message = f"This is over {MAX_STORED_BYTES // 10**6} MB when stored. Make several decks."
        raise NotStored("too_large", message)
    others = (DeckRow.id != deck.id, DeckRow.teacher != EVERYONE)
    count = select(func.count(col(DeckRow.id).distinct())).where(DeckRow.teacher == deck.teacher)
    if (await session.exec(count.where(*others))).one() >= MAX_DECKS_PER_TEACHER:
        message = f"A teacher may keep {MAX_DECKS_PER_TEACHER} decks. Delete one first."
        raise NotStored("too_many_decks", message)
    sizes = select(func.sum(DeckRow.size)).where(*others)
    total = deck.size + ((await session.exec(sizes)).one() or 0)
    if total <= MAX_UPLOADED_SENTENCES or (replacing and deck.size <= replacing.size):
        return
    own = (await session.exec(sizes.where(DeckRow.teacher == deck.teacher))).one() or 0
    # New trusted keys can be made by the dozen, so together they have a limit too.
    has_reserve = trust == "established" or (
        trust == "trusted" and total <= 2 * MAX_UPLOADED_SENTENCES
    )
    if not has_reserve or own + deck.size > RESERVED_SENTENCES:
        message = f"This server keeps {MAX_UPLOADED_SENTENCES:,} uploaded sentences, and is full."
        raise NotStored("server_full", message)


def _batches(edition: str, sentences: Sequence[Sentence], shelving: Shelving) -> Iterator[ItemRows]:
    """Items by key, then their words by position: in another order, each rewrites an index."""
    rows = ItemRows(edition)
    for position in _by_key(array("q", map(items.key_of, sentences))):
        sentence = sentences[position]
        rows.add_item(sentence, shelving.take(kind_of(sentence)), position)
        is_full = len(rows.items) >= BATCH_ROWS or len(rows.tags) >= BATCH_INDEX_ROWS
        if is_full or rows.stored_bytes >= BATCH_BYTES:
            yield rows
            rows = ItemRows(edition)
    size = rows.stored_bytes
    for position, sentence in enumerate(sentences):
        rows.add_wording(sentence, shelving.number_of(kind_of(sentence)), position)
        size += len(str(rows.wordings[-1]["words"]))
        if len(rows.wordings) >= BATCH_INDEX_ROWS or size >= BATCH_BYTES:
            yield rows
            rows, size = ItemRows(edition), 0
    if rows.wordings:
        yield rows


def _by_key(keys: Sequence[int]) -> Iterator[int]:
    """Their positions. Sorted all at once, they would be the peak of an import's memory."""
    by_first_byte = [array("L") for _ in range(256)]
    for position, key in enumerate(keys):
        by_first_byte[(key >> 56) + 128].append(position)
    for positions in by_first_byte:
        yield from sorted(positions, key=keys.__getitem__)


async def _discard(database: Database, deck: DeckRow) -> None:
    """Deletes a hidden edition."""
    own = col(ItemRow.edition) == deck.edition
    some_items = select(ItemRow.slot).where(own).order_by(col(ItemRow.key)).limit(BATCH_ROWS)
    for batch in (
        _delete_some(TagRow, deck),
        _delete_some(WordingRow, deck),
        delete(ItemRow).where(own, col(ItemRow.slot).in_(some_items)),
    ):
        done = False
        while not done:
            done = await database.write_whole(partial(_count_deleted, batch)) < BATCH_ROWS
            await asyncio.sleep(0 if done else BREATH_SECONDS)
    async with database.writing() as session:
        await session.exec(delete(DeckRow).where(col(DeckRow.edition) == deck.edition))


def _delete_some(table: type[TagRow | WordingRow], deck: DeckRow) -> Delete:
    columns, own = primary_key(table), col(table.edition) == deck.edition
    some = select(*columns).where(own).order_by(*columns).limit(BATCH_INDEX_ROWS)
    return delete(table).where(own, tuple_(*columns).in_(some))


def _count_deleted(statement: Delete, connection: Connection) -> int:
    return connection.execute(statement).rowcount


async def _swap(
    database: Database, deck: DeckRow, replacing: DeckRow | None, *, keeps_filter: bool
) -> None:
    same_name = (col(DeckRow.teacher) == deck.teacher) & (col(DeckRow.name) == deck.name)
    rivals = select(DeckRow).where(col(DeckRow.published), same_name | (col(DeckRow.id) == deck.id))
    async with database.writing(lock="decks") as session:
        current = (await session.exec(rivals.with_for_update())).all()
        expected = [(replacing.version, replacing.name)] if replacing else []
        if [(row.version, row.name) for row in current] != expected:
            raise DeckChanged
        for row in current:
            row.published = False
            if keeps_filter:
                deck.school_filter = row.school_filter
        await session.flush()
        deck.published = True
        session.add(deck)
