"""The bundled word lists. Their README gives the format."""

import csv
from collections.abc import Iterable, Sequence
from functools import cache

from wordrace.modes.interface import LessonLine
from wordrace.modes.vocabulary.glossary import Entry, Glossary, read_entry
from wordrace.package_paths import BUNDLED

LANGUAGES = ("en", "de", "es", "fr", "ar", "uk", "tr", "fa")

_TABLE = BUNDLED / "vocabulary" / "words.tsv"


def listed_words(language: str) -> list[LessonLine]:
    """Each with its meaning in every other language, and tagged with its level and topic."""
    if language not in LANGUAGES:
        return []
    with _TABLE.open(encoding="utf-8", newline="") as lines:
        rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [_line(row, language) for row in rows]


def glossary_of(language: str) -> Glossary:
    return _glossary(language) if language in LANGUAGES else Glossary(())


def tagged(entries: Iterable[Entry], level: str | None, topics: Sequence[str]) -> list[Entry]:
    wanted = {f"topic:{topic}" for topic in topics}
    return [
        entry
        for entry in entries
        if (not level or f"level:{level}" in entry.tags)
        and (not wanted or wanted.intersection(entry.tags))
    ]


@cache
def _glossary(language: str) -> Glossary:
    return Glossary(read_entry(line, language) for line in listed_words(language))


def _line(row: dict[str, str], language: str) -> LessonLine:
    meanings = {other: row[other] for other in LANGUAGES if other != language}
    tags = f"level:{row['level']}", f"topic:{row['topic']}"
    return LessonLine(row[language], meanings, tags=tags)
