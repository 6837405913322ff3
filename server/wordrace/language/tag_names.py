"""Levels, topics and grammar points, as people write them."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache

from wordrace.language.search_words import words_in
from wordrace.package_paths import BUNDLED
from wordrace.protocol.tags import LEVELS, Level

LIBRARY_TAGS = BUNDLED / "starter" / "tags.toml"
_LEVEL = re.compile(r"\b([ABC]) ?([12])(?!\d)", re.IGNORECASE)  # also "A2+", "A1.2" and "B1/B2"
_BETWEEN = re.compile(r"[,;|،、]")


def level_in(text: str) -> Level | None:
    found = _LEVEL.search(text)
    return next(own for own in LEVELS if own == "".join(found.groups()).upper()) if found else None


def tags_in(text: str) -> Iterator[str]:
    """Commas part them, and so do spaces between the library's own. Any other stays as typed."""
    for part in _BETWEEN.split(text):
        words, known = part.split(), _library_tags()
        if (as_id := "-".join(words_in(part.replace("&", " and ")))) in known:
            yield as_id
        elif known.issuperset(words):
            yield from words
        else:
            yield " ".join(words)


@cache
def _library_tags() -> frozenset[str]:
    listed = tomllib.loads(LIBRARY_TAGS.read_text(encoding="utf-8"))
    return frozenset(listed["topics"]).union(*listed["grammar"].values())
