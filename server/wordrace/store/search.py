"""Finds a deck's items: by their tags through an index, or in one pass over their words."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from sqlalchemy import BigInteger, ColumnElement, func, intersect, literal, or_
from sqlmodel import col, select

from wordrace.language.search_words import words_in
from wordrace.language.sentence import Sentence
from wordrace.store import items
from wordrace.store.database import Database
from wordrace.store.indexing import TAG_SEPARATOR, joined_tags
from wordrace.store.shelves import Shelf
from wordrace.store.tables import DeckRow, TagRow, WordingRow

KINDS = ("level", "topic", "grammar")
MAX_WORDS = 12  # of a search; any more are not looked for
_PRIME = 2**31 - 1
_HEBREW = "\u0590"  # in the scripts from here on, articles or whole words join without a space

Tags = Sequence[Sequence[str]]  # an item has one of each kind; see `protocol.tags.by_kind`


@dataclass(frozen=True)
class Selection:
    """Some of a deck's items."""

    deck: DeckRow
    shelves: Sequence[Shelf]
    tags: Tags = ()
    text: str = ""  # each of its words begins a word of the item, or of a translation
    hint: str | None = None  # the only language of translations to look in


class Page(NamedTuple):
    sentences: list[Sentence]
    total: int


async def draw(database: Database, among: Selection, count: int, rng: Random) -> list[Sentence]:
    """Up to so many different sentences, in random order. It goes by tags alone, and needs some."""
    tagged = select(TagRow.key).distinct().where(*_shelved(TagRow, among))
    kinds = [tagged.where(col(TagRow.tag).in_(tags)) for tags in among.tags]
    key = (intersect(*kinds) if len(kinds) > 1 else kinds[0]).subquery().c.key
    # Keys are hashes, so multiplying shuffles them; unlike with random(), a seed decides how.
    place = func.abs(key % _PRIME) * literal(rng.randrange(1, _PRIME), BigInteger) % _PRIME
    async with database.reading() as session:
        keys = (await session.exec(select(key).order_by(place).limit(count))).all()
    return await _sentences(database, among.deck, rng.sample(keys, len(keys)))


async def page(database: Database, among: Selection, offset: int, most: int) -> Page:
    """In the deck's order."""
    position, matching = col(WordingRow.position), _matching(among)
    listed = select(WordingRow.key, position).where(*matching).order_by(position)
    counted = select(func.count()).where(*matching)
    async with database.reading() as session:
        rows = (await session.exec(listed.offset(offset).limit(most))).all()
        total = offset + len(rows)
        if len(rows) == most:  # the count goes on from where the page ended
            total += (await session.exec(counted.where(position > rows[-1][1]))).one()
        elif offset and not rows:
            total = (await session.exec(counted)).one()
    return Page(await _sentences(database, among.deck, [key for key, _ in rows]), total)


async def tag_counts(database: Database, among: Selection) -> dict[str, Counter[str]]:
    """By kind, how many items each tag would leave, in place of its kind's chosen ones."""
    matching = [col(WordingRow.tags) != "", *_matching(replace(among, tags=()))]
    alike = select(WordingRow.tags, func.count()).where(*matching).group_by(WordingRow.tags)
    async with database.reading() as session:
        groups = (await session.exec(alike)).all()
    return await asyncio.to_thread(_count_by_kind, groups, among.tags)


def _count_by_kind(groups: Iterable[tuple[str, int]], chosen: Tags) -> dict[str, Counter[str]]:
    counts: dict[str, Counter[str]] = {kind: Counter() for kind in KINDS}
    for joined, number in groups:
        tags = set(joined.split(TAG_SEPARATOR)[1:-1])
        unmet = {own[0].partition(":")[0] for own in chosen if tags.isdisjoint(own)}
        for kind, _, name in (tag.partition(":") for tag in tags):
            if unmet <= {kind}:
                counts[kind][name] += number
    return counts


async def _sentences(database: Database, deck: DeckRow, keys: Sequence[int]) -> list[Sentence]:
    by_key = {items.key_of(own): own for own in await items.with_keys(database, deck, keys)}
    return [by_key[key] for key in keys if key in by_key]  # an edit may have come between


def _matching(among: Selection) -> list[ColumnElement[bool]]:
    return [
        col(WordingRow.language).in_({shelf.language for shelf in among.shelves}),
        *_shelved(WordingRow, among),
        *(or_(*map(_has_tag, tags)) for tags in among.tags),
        *(_has_word(word, among.hint) for word in words_in(among.text)[:MAX_WORDS]),
    ]


def _has_tag(tag: str) -> ColumnElement[bool]:
    return col(WordingRow.tags).contains(joined_tags([tag]), autoescape=True)


def _has_word(word: str, hint: str | None) -> ColumnElement[bool]:
    """A word has only letters and digits, so nothing in it needs escaping."""
    words = col(WordingRow.words)
    anywhere = words.like(f"%{word}%")  # the quickest way to rule a row out
    if word[0] >= _HEBREW:
        return anywhere
    starts = [":"] if hint is None else [" :", f" {hint}:"]
    return anywhere & or_(*(words.like(f"%{start}{word}%") for start in starts))


def _shelved(table: type[TagRow | WordingRow], among: Selection) -> list[ColumnElement[bool]]:
    numbers = [shelf.number for shelf in among.shelves]
    return [col(table.edition) == among.deck.edition, col(table.shelf).in_(numbers)]
