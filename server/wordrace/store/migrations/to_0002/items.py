"""Gives each sentence of a deck a key, and a slot that an edit elsewhere does not change."""

from typing import Any

import msgspec
import sqlalchemy as sa
from alembic import op

from wordrace.store.migrations.to_0002.batches import in_batches
from wordrace.store.migrations.to_0002.keys import item_key
from wordrace.store.migrations.to_0002.search_words import searchable

SENTENCES_AT_ONCE = 500
SHELF_SLOTS = 2**32
PLAYABLE_TILES = range(3, 15)

_DECK = sa.table(
    "deck",
    *map(sa.column, ["edition", "stored_bytes", "last_position"]),
    sa.column("published", sa.Boolean),
    sa.column("shelves", sa.JSON),
)
_SENTENCE = sa.table("sentence", *map(sa.column, ["number", "position", "sentence", "edition"]))


class _Sentence(msgspec.Struct):
    language: str
    text: str
    tiles: list[str]
    translations: dict[str, list[str]] = {}
    difficulty: str = "medium"
    suits_school: bool = True


def upgrade() -> None:
    op.add_column("deck", sa.Column("edits", sa.Integer, nullable=False, server_default="0"))
    op.add_column(
        "deck", sa.Column("stored_bytes", sa.BigInteger, nullable=False, server_default="0")
    )
    op.add_column("deck", sa.Column("last_position", sa.Float, nullable=False, server_default="0"))
    item = op.create_table(
        "item",
        _edition(),
        sa.Column("slot", sa.BigInteger, primary_key=True),
        sa.Column("key", sa.BigInteger, nullable=False),
        sa.Column("position", sa.Float, nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "tag",
        _edition(),
        sa.Column("shelf", sa.Integer, primary_key=True),
        sa.Column("tag", sa.String, primary_key=True),
        sa.Column("key", sa.BigInteger, primary_key=True),
        sqlite_with_rowid=False,
    )
    wording = op.create_table(
        "wording",
        _edition(),
        sa.Column("language", sa.String, primary_key=True),
        sa.Column("position", sa.Float, primary_key=True),
        sa.Column("key", sa.BigInteger, primary_key=True),
        sa.Column("shelf", sa.Integer, nullable=False),
        sa.Column("tags", sa.String, nullable=False),
        sa.Column("words", sa.String, nullable=False),
        sqlite_with_rowid=False,
    )
    room = sa.ForeignKey("room.code", ondelete="CASCADE")
    op.create_table(
        "racing",
        sa.Column("code", sa.String, room, primary_key=True),
        sa.Column("key", sa.BigInteger, primary_key=True),
        sa.Column("until", sa.Float, nullable=False),
        sqlite_with_rowid=False,
    )
    published = sa.select(_DECK.c.edition).where(_DECK.c.published)
    for [(edition,)] in in_batches(published, _DECK.c.edition, 1):
        _move(edition, item, wording)
    op.drop_table("sentence")
    op.execute(sa.delete(_DECK).where(~_DECK.c.published))  # what a killed import left
    op.create_index("ix_item_edition_key", "item", ["edition", "key"])


def _move(edition: str, item: sa.Table, wording: sa.Table) -> None:
    decode = msgspec.json.Decoder(_Sentence).decode
    shelves: dict[tuple[bool, str, str, bool], list[int]] = {}  # the first slot, and the count
    stored_bytes = last_position = 0
    query = sa.select(_SENTENCE).filter_by(edition=edition)
    for batch in in_batches(query, _SENTENCE.c.number, SENTENCES_AT_ONCE):
        rows: list[dict[str, Any]] = []
        wordings: list[dict[str, Any]] = []
        for _, position, content, _ in batch:
            own = decode(content)
            kind = len(own.tiles) in PLAYABLE_TILES, own.language, own.difficulty, own.suits_school
            shelf = shelves.setdefault(kind, [len(shelves) * SHELF_SLOTS, 0])
            key = item_key("sentence", own.language, own.text)
            rows.append({"slot": sum(shelf), "key": key, "position": position, "content": content})
            words, number = searchable(own.text, own.translations), shelf[0] // SHELF_SLOTS
            place = {"language": own.language, "position": position, "key": key}
            wordings.append(place | {"shelf": number, "tags": "", "words": words})
            shelf[1] += 1
            stored_bytes, last_position = stored_bytes + len(content), max(last_position, position)
        op.get_bind().execute(sa.insert(item).values(edition=edition), rows)
        op.get_bind().execute(sa.insert(wording).values(edition=edition), wordings)

    listed = [[*kind, *shelf, playable] for (playable, *kind), shelf in sorted(shelves.items())]
    summed = {"shelves": listed, "stored_bytes": stored_bytes, "last_position": last_position}
    op.execute(sa.update(_DECK).filter_by(edition=edition).values(summed))


def _edition() -> sa.Column[str]:
    parent = sa.ForeignKey("deck.edition", ondelete="CASCADE")
    return sa.Column("edition", sa.String, parent, primary_key=True)
