"""Each room's drags since its snapshot, as bytes that are only ever added to.

They lie in rows of one size, which the log of the next snapshot writes over. So a save changes one
page of SQLite's file, where adding and deleting rows would change four or five.
"""

import struct
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from hashlib import blake2b
from typing import NamedTuple

from sqlalchemy import Connection, text, update
from sqlmodel import col, select

from wordrace.modes import snapshot
from wordrace.store.database import Database
from wordrace.store.tables import DragLogRow, RoomRow

PAGE_BYTES = 4000  # with the rest of its row, it fills a page of 4,096
_USED = struct.Struct("<H")  # of those bytes, at the start of `content`

# Made once, and as text, which is the same for both databases.
_WRITE = text(
    "INSERT INTO drag_log (code, page, follows, content) VALUES (:code, :page, :follows, :content)"
    " ON CONFLICT (code, page) DO UPDATE SET follows = excluded.follows, content = excluded.content"
)


class Tail(NamedTuple):
    """The last pages of a log."""

    follows: bytes  # the `mark_of` its snapshot
    first_page: int
    pages: Sequence[bytes]

    def plus(self, entry: bytes) -> "Tail":
        """Only the pages that change. An entry that fits on one is not spread over two."""
        last = self.first_page + len(self.pages) - 1
        if len(joined := self.pages[-1] + entry) <= PAGE_BYTES:
            return Tail(self.follows, last, [joined])
        pages = [entry[start : start + PAGE_BYTES] for start in range(0, len(entry), PAGE_BYTES)]
        return Tail(self.follows, last + bool(self.pages[-1]), pages)


class Stored(NamedTuple):
    snapshot: bytes
    log: bytes


def mark_of(stored: bytes) -> bytes:
    """By content, so whoever replaces a snapshot has also put an end to its log."""
    return blake2b(stored, digest_size=8).digest()


def write(database: Database, connection: Connection, tails: Mapping[str, Tail]) -> None:
    least_bytes = PAGE_BYTES if database.file else 0
    rows = [
        {
            "code": code,
            "page": page,
            "follows": tail.follows,
            "content": _USED.pack(len(content)) + content.ljust(least_bytes, b"\0"),
        }
        for code, tail in tails.items()
        for page, content in enumerate(tail.pages, tail.first_page)
    ]
    if rows:
        connection.execute(_WRITE, rows)


def read(connection: Connection, snapshots: Mapping[str, bytes]) -> dict[str, Stored]:
    """Each of these rooms' snapshots, by code, with the log that follows it."""
    marks = {code: mark_of(stored) for code, stored in snapshots.items()}
    pages = select(DragLogRow.code, DragLogRow.follows, DragLogRow.content)
    pages = pages.where(col(DragLogRow.code).in_(marks)).order_by(col(DragLogRow.page))
    logs: defaultdict[str, bytes] = defaultdict(bytes)
    for code, follows, content in connection.execute(pages):
        if follows == marks[code]:
            logs[code] += content[_USED.size :][: _USED.unpack_from(content)[0]]
    return {code: Stored(stored, logs[code]) for code, stored in snapshots.items()}


def fold(connection: Connection, codes: Collection[str]) -> None:
    """Takes these rooms' logs into their snapshots, which can then be kept without them."""
    query = select(RoomRow.code, RoomRow.snapshot).where(col(RoomRow.code).in_(codes))
    for code, stored in read(connection, dict(connection.execute(query).all())).items():
        if stored.log:
            folded = snapshot.folded(*stored)
            connection.execute(update(RoomRow).filter_by(code=code).values(snapshot=folded))
