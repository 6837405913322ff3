"""The rows that stand for an item: itself, and those by which it is found."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Column, Connection, bindparam, delete, insert
from sqlmodel import SQLModel

from wordrace.language.search_words import searchable
from wordrace.language.sentence import Sentence
from wordrace.store import items
from wordrace.store.shelves import SHELF_SLOTS
from wordrace.store.tables import ItemRow, TagRow, WordingRow

TAG_SEPARATOR = "\n"

Row = dict[str, object]


@dataclass
class ItemRows:
    edition: str
    items: list[Row] = field(default_factory=list)
    wordings: list[Row] = field(default_factory=list)
    tags: list[Row] = field(default_factory=list)
    stored_bytes: int = 0

    def add(self, sentence: Sentence, slot: int, position: float) -> None:
        self.add_item(sentence, slot, position)
        self.add_wording(sentence, slot // SHELF_SLOTS, position)

    def add_item(self, sentence: Sentence, slot: int, position: float) -> None:
        content = items.encode(sentence)
        item = {"edition": self.edition, "key": items.key_of(sentence)}
        self.items.append(item | {"slot": slot, "position": position, "content": content})
        shelf = slot // SHELF_SLOTS
        self.tags += [item | {"shelf": shelf, "tag": tag} for tag in dict.fromkeys(sentence.tags)]
        self.stored_bytes += len(content)

    def add_wording(self, sentence: Sentence, shelf: int, position: float) -> None:
        self.wordings.append(
            {
                "edition": self.edition,
                "language": sentence.language,
                "position": position,
                "key": items.key_of(sentence),
                "shelf": shelf,
                "tags": joined_tags(sentence.tags),
                "words": searchable(sentence),
            }
        )

    def insert(self, connection: Connection) -> None:
        for table, rows in self._by_table():
            connection.execute(insert(table), rows)

    def delete(self, connection: Connection) -> None:
        for table, rows in self._by_table():
            names = [column.name for column in primary_key(table)]
            same = delete(table).filter_by(**{name: bindparam(name) for name in names})
            connection.execute(same, [{name: row[name] for name in names} for row in rows])

    def _by_table(self) -> list[tuple[type[SQLModel], list[Row]]]:
        tables: tuple[type[SQLModel], ...] = ItemRow, WordingRow, TagRow
        paired = zip(tables, (self.items, self.wordings, self.tags), strict=True)
        return [(table, rows) for table, rows in paired if rows]


def joined_tags(tags: Iterable[str]) -> str:
    """With a separator on both sides of each, so that a search matches only whole ones."""
    joined = TAG_SEPARATOR.join(tags)
    return joined and f"{TAG_SEPARATOR}{joined}{TAG_SEPARATOR}"


def primary_key(table: type[SQLModel]) -> list[Column[Any]]:
    return list(SQLModel.metadata.tables[str(table.__tablename__)].primary_key)
