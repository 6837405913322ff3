"""What the reader says when it cannot use a file, or a part of one."""

from collections.abc import Sequence

from msgspec import Struct

from wordrace.escaping import printable
from wordrace.formats.shape import Shape


class Unreadable(Exception):
    """Nothing was read. With a `shape`, the user can put that right by saying what the file holds.

    `values` are what the message mentions, for a page that words the code in another language.
    """

    def __init__(
        self, code: str, message: str, shape: Shape | None = None, **values: str | int
    ) -> None:
        super().__init__(code, message)  # pickling needs these, and restores the attributes
        self.code = code
        self.message = message
        self.shape = shape
        self.values = values

    @property
    def columns(self) -> int:
        return len(self.shape.columns) if self.shape else 0

    @property
    def rows(self) -> list[list[str]]:
        samples = [column.samples for column in self.shape.columns] if self.shape else []
        return [list(row) for row in zip(*samples, strict=True)]

    def __str__(self) -> str:
        return self.message


class Skipped(Struct, frozen=True):
    file: str
    line: int  # from 1; 0 for a whole sheet
    code: str
    message: str
    excerpt: str  # of what was skipped, for a page that words the code in another language
    cells: Sequence[str] = ()  # the row, column by column, if it is worth mending
    limit: int = 0  # the one that it is over


def excerpt(text: str) -> str:
    """Enough of a user's text to find it by."""
    return f"{printable(text[:40])}…" if len(text) > 40 else printable(text)


def quoted(text: str) -> str:
    return f'"{excerpt(text)}"'
