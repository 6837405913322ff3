"""The library's word lists. Their README gives the format."""

import csv
from functools import cache

from wordrace.package_paths import BUNDLED

_TABLE = BUNDLED / "vocabulary" / "words.tsv"


@cache
def word_rows() -> list[dict[str, str]]:
    """Each has a topic, a level, and the word in each language as a list prints it."""
    with _TABLE.open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
