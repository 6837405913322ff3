"""The bundled word forms. Each table is read on first use; their README gives the format."""

import gzip
from functools import cache, lru_cache
from typing import NamedTuple

from wordrace.package_paths import BUNDLED

LANGUAGES = ("de", "en", "es", "fr")


class Paradigm(NamedTuple):
    rank: int  # of the word among its kind, the commonest first
    base: str
    rows: dict[str, tuple[str, ...]]  # a tense has six persons, with "" for one that is missing

    @property
    def forms(self) -> tuple[str, ...]:
        cells = (form for name, row in self.rows.items() if name != "gender" for form in row)
        return tuple(dict.fromkeys(filter(None, (self.base, *cells))))

    def places(self, form: str) -> list[tuple[str, int]]:
        rows = self.rows.items()
        return [(name, at) for name, row in rows for at, own in enumerate(row) if own == form]


def paradigms(language: str, kind: str, form: str) -> list[Paradigm]:
    """Of the "verb", "adjective" or "noun" that has this form, and of any other that has."""
    return [_parsed(line) for line in _index(language).get(form, ()) if line[1].startswith(kind)]


@lru_cache(maxsize=2048)
def _parsed(line: tuple[int, str]) -> Paradigm:
    _, base, *cells = line[1].split("\t")
    pairs = (cell.split("=") for cell in cells)
    return Paradigm(line[0], base, {name: tuple(row.split(",")) for name, row in pairs})


@cache
def _index(language: str) -> dict[str, tuple[tuple[int, str], ...]]:
    """The lines are left as text: parsed, they would take several times the memory."""
    index: dict[str, tuple[tuple[int, str], ...]] = {}
    table = gzip.decompress((BUNDLED / "forms" / f"{language}.tsv.gz").read_bytes()).decode()
    for line in enumerate(table.splitlines()):
        alone = (line,)
        for form in _parsed.__wrapped__(line).forms:
            index[form] = index[form] + alone if form in index else alone
    return index
