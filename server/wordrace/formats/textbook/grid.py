"""A word list's table, less the columns that are no text of their own."""

import re
from collections.abc import Callable, Iterable

from wordrace.formats.lines import Line
from wordrace.formats.shape import TAB
from wordrace.formats.tables.table import Row, cell_at, column_at, unpadded
from wordrace.language.entries import has_stop
from wordrace.language.guessing import guess_language

LEAST_ROWS = 3

_NUMBER = re.compile(r"\d{1,3}[.)]?")
_PHONETICS = re.compile(r"\[[^\[\]]+\]|/[^/]+/")
_WORD_CLASS = re.compile(
    r"\(?(?:(?:n?[mfn](?:/[mf])?(?:pl)?|pl|v[ti]?|vb|adj|adv|prep|prép|conj|pron|masc|fem|fém"
    r"|noun|verb|adjective|adverb|phrase|phr|expr)\b[., ]{0,2}){1,3}\)?",
    re.IGNORECASE,
)


def straightened(lines: Iterable[Line]) -> list[Line]:
    """Rows of a word, its meaning and whatever follows them. None if they are so already."""
    cut = [(number, unpadded(text.split(TAB))) for number, text in lines]
    wide = [row for row in cut if sum(map(bool, row[1])) > 2]
    if is_numbered := _holds(wide, 0, _NUMBER.fullmatch):
        for _, cells in cut:
            if len(cells) > 2 or (len(cells) == 2 and _NUMBER.fullmatch(cells[0])):
                del cells[0]
        wide = [row for row in wide if len(row[1]) > 2]
    if _holds(wide, 1, _is_label):
        for _, cells in wide:
            cells[:2] = [_labelled(*cells[:2])]
    elif _is_two_lists(wide):
        halves = [(number, half) for number, cells in cut for half in (cells[:2], cells[2:])]
        cut = [half for place, half in enumerate(halves) if half[1] or place % 2 == 0]
    elif not is_numbered:
        return []
    return [(number, TAB.join(cells)) for number, cells in cut]


def _holds(rows: list[Row], place: int, fits: Callable[[str], object]) -> bool:
    """The first row may be a header."""
    cells = column_at(rows[1:], place)
    return len(cells) >= LEAST_ROWS - 1 and all(map(fits, cells))


def _is_label(cell: str) -> bool:
    return bool(_PHONETICS.fullmatch(cell) or _WORD_CLASS.fullmatch(cell))


def _labelled(word: str, label: str) -> str:
    if _PHONETICS.fullmatch(label):
        return f"{word} {label}"
    return f"{word} ({label.strip('()')})" if _is_label(label) else word


def _is_two_lists(rows: list[Row]) -> bool:
    """Side by side, to save paper."""
    examples = sum(has_stop(cell_at(cells, 2)) for _, cells in rows)
    if len(rows) < LEAST_ROWS or 2 * examples > len(rows) or {len(own) for _, own in rows} != {4}:
        return False
    words, meanings = (_shared_language(rows, place, place + 2) for place in (0, 1))
    return bool(words and meanings) and words != meanings


def _shared_language(rows: list[Row], left: int, right: int) -> str:
    columns = column_at(rows, left), column_at(rows, right)
    code = guess_language(columns[0] + columns[1])
    return code if all(guess_language(own, code) in ("", code) for own in columns) else ""
