"""Finds a deck's items by their tags, through an index, and by their words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from sqlalchemy import BigInteger, ColumnElement, func, literal, or_
from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from wordrace.language.search_words import words_in
from wordrace.language.sentence import Sentence
from wordrace.store import items
from wordrace.store.database import Database
from wordrace.store.shelves import Shelf
from wordrace.store.tables import DeckRow, TagRow, WordingRow

KINDS = ("level", "topic", "grammar")
MAX_WORDS = 12  # of a search; any more are not looked for
_PRIME = 2**31 - 1
_TAGGED_KEY = col(TagRow.key) + 0  # adding keeps SQLite from trying every key for every tag
_HEBREW = "\u0590"  # in the scripts from here on, articles or whole words join without a space


@dataclass(frozen=True)
class Selection:
    """Some of a deck's items."""

    deck: DeckRow
    shelves: Sequence[Shelf]
    tags: Sequence[Sequence[str]] = ()  # an item has one of each kind; see `protocol.tags.by_kind`
    text: str = ""  # each of its words begins a word of the item, or of a translation
    hint: str | None = None  # the only language of translations to look in


async def draw(database: Database, among: Selection, count: int, rng: Random) -> list[Sentence]:
    """Up to so many different sentences, in random order."""
    keys = _keys(among)
    # Keys are hashes, so multiplying shuffles them; unlike with random(), a seed decides how.
    factor = literal(rng.randrange(1, _PRIME), BigInteger)
    place = func.abs(keys.selected_columns.key % _PRIME) * factor % _PRIME
    shuffled = keys.order_by(place).limit(count)
    drawn = await _sentences(database, among, shuffled)
    rng.shuffle(drawn)
    return drawn


async def page(database: Database, among: Selection, offset: int, most: int) -> list[Sentence]:
    """In the deck's order."""
    keys = _worded(among).order_by(col(WordingRow.position)).offset(offset).limit(most)
    return await _sentences(database, among, keys)


async def count(database: Database, among: Selection) -> int:
    if not (among.tags or among.text):
        return sum(shelf.count for shelf in among.shelves)
    async with database.reading() as session:
        return (await session.exec(select(func.count()).select_from(_keys(among).subquery()))).one()


async def tag_counts(database: Database, among: Selection) -> dict[str, dict[str, int]]:
    """By kind, how many items each tag would leave, in place of its kind's chosen ones."""
    counts: dict[str, dict[str, int]] = {kind: {} for kind in KINDS}
    chosen = {_kind(tags[0]) for tags in among.tags}
    async with database.reading() as session:
        # The kinds of which nothing is chosen are counted among the same items, so in one pass.
        for kinds in filter(None, [counts.keys() - chosen, *({kind} for kind in chosen)]):
            others = replace(among, tags=[own for own in among.tags if _kind(own[0]) not in kinds])
            counted = select(TagRow.tag, func.count()).where(*_shelved(TagRow, among))
            if others.tags or others.text:
                counted = counted.where(_TAGGED_KEY.in_(_keys(others)))
            for tag, number in await session.exec(counted.group_by(col(TagRow.shelf), TagRow.tag)):
                kind, _, name = tag.partition(":")
                if kind in kinds:
                    counts[kind][name] = counts[kind].get(name, 0) + number
    return counts


def _kind(tag: str) -> str:
    return tag.partition(":")[0]


async def _sentences(
    database: Database, among: Selection, keys: SelectOfScalar[int]
) -> list[Sentence]:
    async with database.reading() as session:
        found = (await session.exec(keys)).all()
    by_key = {items.key_of(own): own for own in await items.with_keys(database, among.deck, found)}
    return [by_key[key] for key in found if key in by_key]


def _keys(among: Selection) -> SelectOfScalar[int]:
    if among.text or not among.tags:
        return _worded(among)
    first, *others = (_tagged(among, tags) for tags in among.tags)
    keys = first.where(*(_TAGGED_KEY.in_(own) for own in others))
    return keys.group_by(col(TagRow.key))


def _tagged(among: Selection, tags: Sequence[str]) -> SelectOfScalar[int]:
    found = select(TagRow.key).where(*_shelved(TagRow, among), col(TagRow.tag).in_(tags))
    return found.correlate(None)


def _worded(among: Selection) -> SelectOfScalar[int]:
    words = words_in(among.text)[:MAX_WORDS]
    return select(WordingRow.key).where(
        *_shelved(WordingRow, among),
        *(col(WordingRow.key).in_(_tagged(among, tags)) for tags in among.tags),
        *(_has_word(word, among.hint) for word in words),
    )


def _has_word(word: str, hint: str | None) -> ColumnElement[bool]:
    """A word has only letters and digits, so nothing in it needs escaping."""
    words = col(WordingRow.words)
    if word[0] >= _HEBREW:
        return words.like(f"%{word}%")
    anywhere = words.like(f"%:{word}%")
    if hint is None:
        return anywhere
    return anywhere & or_(words.like(f"% :{word}%"), words.like(f"% {hint}:{word}%"))


def _shelved(table: type[TagRow | WordingRow], among: Selection) -> list[ColumnElement[bool]]:
    numbers = [shelf.number for shelf in among.shelves]
    return [col(table.edition) == among.deck.edition, col(table.shelf).in_(numbers)]
