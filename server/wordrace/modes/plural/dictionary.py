"""The bundled nouns. Each table is read on first use; their README gives the format."""

import gzip
from bisect import bisect_left, bisect_right
from functools import cache
from typing import cast

from wordrace.modes.plural.noun import Grade, Noun
from wordrace.package_paths import BUNDLED

MIN_PART = 3  # letters, of each part of a compound

_FOLDER = BUNDLED / "nouns"


@cache
def common_nouns() -> tuple[Noun, ...]:
    with (_FOLDER / "common.tsv").open(encoding="utf-8") as lines:
        return tuple(parse_row(line) for line in lines)


@cache
def all_rows() -> tuple[str, ...]:
    """Sorted, and left as text: parsed, they would take several times the memory."""
    with gzip.open(_FOLDER / "all.tsv.gz", "rt", encoding="utf-8") as lines:
        return tuple(lines)


def look_up(singular: str) -> list[Noun]:
    """The nouns spelt like this in any case, the everyday gender first."""
    rows, wanted = all_rows(), singular.lower()
    start = bisect_left(rows, wanted, key=_sort_key)
    end = bisect_right(rows, wanted, lo=start, key=_sort_key)
    return [parse_row(row) for row in rows[start:end]]


def last_part(compound: str) -> list[Noun]:
    """The longest noun that a word ends in, whose plural it shares."""
    tails = (compound[start:] for start in range(MIN_PART, len(compound) - MIN_PART + 1))
    return next(filter(None, map(look_up, tails)), [])


@cache
def names() -> frozenset[str]:
    """The nouns that are also the names of people or places."""
    return frozenset((_FOLDER / "names.txt").read_text(encoding="utf-8").split())


def parse_row(row: str) -> Noun:
    singular, article, plurals, lookalikes, grade = row.rstrip("\n").split("\t")
    return Noun(
        singular, article, tuple(plurals.split()), tuple(lookalikes.split()), cast(Grade, grade)
    )


def _sort_key(row: str) -> str:
    return row.partition("\t")[0].lower()
