"""Changes a few of a deck's items in place, in one short transaction. The rest are not touched."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from sqlalchemy import bindparam, update
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.language.sentence import Sentence
from wordrace.store import items, shelves
from wordrace.store.database import Database
from wordrace.store.indexing import ItemRows
from wordrace.store.publishing import (
    BATCH_BYTES,
    BATCH_ROWS,
    DeckChanged,
    TrustedKeys,
    check_space,
    hint_languages,
)
from wordrace.store.shelves import Shelving, kind_of
from wordrace.store.tables import DeckRow, ItemRow

FINEST_STEP = 1e-6  # between positions, well above a float's precision in the largest deck


@dataclass
class Insertion:
    sentences: list[Sentence]
    after: Sentence | None = None
    before: Sentence | None = None  # nothing for the deck's end


@dataclass
class Edit:
    hint_languages: dict[str, list[str]]  # of the deck afterwards
    changed: list[Sentence] = field(default_factory=list)  # they keep their text and their place
    removed: list[Sentence] = field(default_factory=list)
    insertions: list[Insertion] = field(default_factory=list)

    @property
    def written(self) -> list[Sentence]:
        return [*self.changed, *(own for run in self.insertions for own in run.sentences)]

    @property
    def is_empty(self) -> bool:
        return not (self.changed or self.removed or self.insertions)

    @property
    def is_small(self) -> bool:
        """Whether other writers can wait for it."""
        touched = [*self.written, *self.removed]
        return (
            len(touched) <= BATCH_ROWS and sum(map(len, map(items.encode, touched))) <= BATCH_BYTES
        )


def difference(old: Sequence[Sentence], new: Sequence[Sentence]) -> Edit:
    """Between two whole decks. A sentence that has moved is removed and inserted."""
    places = {(own.language, own.text): place for place, own in enumerate(old)}
    edit, run, passed = Edit(hint_languages(new)), Insertion([]), 0
    for sentence in new:
        place = places.get((sentence.language, sentence.text), -1)
        if place < passed:
            run.sentences.append(sentence)
            continue
        edit.removed += old[passed:place]
        passed = place + 1
        if sentence != old[place]:
            edit.changed.append(sentence)
        if run.sentences:
            run.before = sentence
            edit.insertions.append(run)
        run = Insertion([], after=sentence)
    edit.removed += old[passed:]
    if run.sentences:
        edit.insertions.append(run)
    return edit


async def apply(
    database: Database,
    based_on: DeckRow,
    edit: Edit,
    *,
    school_filter: bool | None = None,
    trust: TrustedKeys = "none",
) -> DeckRow | None:
    """Nothing, and no change, if there is no position left between two sentences."""
    async with database.writing(lock="decks") as session:
        deck = await session.get(DeckRow, based_on.edition)
        if deck is None or not deck.published or deck.edits != based_on.edits:
            raise DeckChanged
        leaving = [items.key_of(own) for own in (*edit.changed, *edit.removed)]
        beside = [own for run in edit.insertions for own in (run.after, run.before) if own]
        wanted = col(ItemRow.key).in_([*leaving, *map(items.key_of, beside)])
        found = await session.exec(select(ItemRow).where(ItemRow.edition == deck.edition, wanted))
        rows = {row.key: row for row in found}

        placed = [(own, rows[items.key_of(own)].position) for own in edit.changed]
        for run in edit.insertions:
            if (positions := _positions(run, rows, deck)) is None:
                return None
            placed += zip(run.sentences, positions, strict=True)

        shelving = Shelving(shelves.from_stored(deck.shelves))
        await _take_out(session, deck, shelving, [rows[key] for key in leaving])
        await _put_in(session, deck, shelving, placed)
        deck.shelves, deck.hint_languages = shelving.stored(), edit.hint_languages
        deck.edits += 1
        if school_filter is not None:
            deck.school_filter = school_filter
        await check_space(session, deck, based_on, trust)
        return deck


def _positions(
    run: Insertion, rows: Mapping[int, ItemRow], deck: DeckRow
) -> Iterator[float] | None:
    steps = len(run.sentences) + 1
    if run.before is None:
        low, high = deck.last_position, deck.last_position + steps
    else:
        high = rows[items.key_of(run.before)].position
        low = rows[items.key_of(run.after)].position if run.after else high - steps
    step = (high - low) / steps
    return (low + step * number for number in range(1, steps)) if step >= FINEST_STEP else None


async def _take_out(
    session: AsyncSession, deck: DeckRow, shelving: Shelving, rows: Sequence[ItemRow]
) -> None:
    leaving = ItemRows(deck.edition)
    for row in rows:
        leaving.add(items.decode(row.content), row.slot, row.position)
    connection, slots = await session.connection(), [row.slot for row in rows]
    await connection.run_sync(leaving.delete)
    if moves := [{"last": last, "gap": gap} for last, gap in shelving.free(slots).items()]:
        move = update(ItemRow).where(col(ItemRow.edition) == deck.edition)
        move = move.filter_by(slot=bindparam("last")).values(slot=bindparam("gap"))
        await connection.execute(move, moves)
    deck.size -= len(rows)
    deck.stored_bytes -= sum(len(row.content) for row in rows)


async def _put_in(
    session: AsyncSession, deck: DeckRow, shelving: Shelving, placed: list[tuple[Sentence, float]]
) -> None:
    rows = ItemRows(deck.edition)
    for sentence, position in placed:
        rows.add(sentence, shelving.take(kind_of(sentence)), position)
        deck.last_position = max(deck.last_position, position)
    await (await session.connection()).run_sync(rows.insert)
    deck.size += len(placed)
    deck.stored_bytes += rows.stored_bytes
