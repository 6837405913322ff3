"""Whether a table without a header goes on with the lesson above it."""

import re

from wordrace.formats.shape import LEFT_OUT, NOTES, Column, Shape
from wordrace.formats.tables.labels import known_count
from wordrace.formats.tables.prose import is_sentence

MOST_LANGUAGES = 4  # each one's words have to be loaded
LEAST_KNOWN = 0.5  # the share of a column's words that are common in its language


def continued_languages(first: Shape, later: Shape) -> tuple[str, ...]:
    """The first table's languages, in the order that the later one's words show; or none."""
    languages = [own.language for own in first.columns if own.language not in (LEFT_OUT, NOTES)]
    if later.header or not 1 < len(languages) == len(later.columns) <= MOST_LANGUAGES:
        return ()
    if not all(is_sentence(column.samples[0]) for column in later.columns):
        return ()  # a header that names no language, or a table of something else
    found = tuple(_likeliest(column, languages) for column in later.columns)
    return found if sorted(found) == sorted(languages) else ()


def _likeliest(column: Column, languages: list[str]) -> str:
    words = re.findall(r"\w+", " ".join(column.samples).casefold())
    (second, _), (known, language) = sorted((known_count(words, code), code) for code in languages)[
        -2:
    ]
    return language if known > second and known >= LEAST_KNOWN * len(words) else ""
