"""What the reader says when it cannot use a file, or a part of one."""

from collections.abc import Sequence

from msgspec import Struct


class Unreadable(Exception):
    """Nothing was read. `rows` and `columns` are set when naming the languages would help."""

    def __init__(
        self, code: str, message: str, rows: Sequence[list[str]] = (), columns: int = 0
    ) -> None:
        super().__init__(code, message, rows, columns)  # all of them, so that it can be pickled
        self.code = code
        self.message = message
        self.rows = list(rows)
        self.columns = columns

    def __str__(self) -> str:
        return self.message


class Skipped(Struct, frozen=True):
    file: str
    line: int  # from 1; 0 for a whole sheet
    code: str
    message: str
    excerpt: str  # of what was skipped, for a page that words the code in another language


def excerpt(text: str) -> str:
    """Enough of a user's text to find it by, safe to print in a terminal."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:40])
    return f"{shown}…" if len(text) > 40 else shown


def quoted(text: str) -> str:
    return f'"{excerpt(text)}"'
