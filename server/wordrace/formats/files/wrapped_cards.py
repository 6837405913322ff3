"""Quizlet exports a side of two lines without quotes, so that one line has no tab."""

from collections.abc import Iterable, Iterator

from wordrace.formats.tables.prose import is_sentence
from wordrace.formats.tables.table import Row


def unwrapped(rows: Iterable[Row]) -> Iterator[Row]:
    """Joins such a line to its card, where the two halves plainly make one sentence."""
    held: Row | None = None
    for row in rows:
        if held and len(held[1]) + len(row[1]) == 3 and (card := _joined(held[1], row[1])):
            held = held[0], card
            continue
        if held:
            yield held
        held = row
    if held:
        yield held


def _joined(above: list[str], below: list[str]) -> list[str]:
    if not (above and below):
        return []
    start, end = above[-1].strip(), below[0].strip()
    other_side = (below[-1] if len(above) == 1 else above[0]).strip()
    is_cut = _has_capital(start) and not is_sentence(start) and end[:1].islower()
    if is_cut and is_sentence(end) and _has_capital(other_side) and is_sentence(other_side):
        return [*above[:-1], f"{start} {end}", *below[1:]]
    return []


def _has_capital(text: str) -> bool:
    """Or starts in a script that has none."""
    first = text.lstrip("¿¡")[:1]
    return first.isalpha() and not first.islower()
