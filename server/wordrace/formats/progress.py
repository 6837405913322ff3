"""Tells the caller how far an import has got."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

# The stage ("downloading", "reading" or "analysing"), how much is done, and of how much.
Progress = Callable[[str, int, int], None]

REPORT_EVERY = 2_000

Content = TypeVar("Content")


def silent(stage: str, done: int, total: int) -> None:
    pass


def reported(
    rows: Iterable[tuple[int, Content]], last_line: int, progress: Progress
) -> Iterator[tuple[int, Content]]:
    for count, row in enumerate(rows):
        if count % REPORT_EVERY == 0:
            progress("reading", row[0], last_line)
        yield row
    progress("reading", last_line, last_line)
