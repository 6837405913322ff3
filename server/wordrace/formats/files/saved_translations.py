"""A translator's saved phrases: each row names its two languages, then has the two texts."""

from collections.abc import Iterator
from dataclasses import replace

from wordrace.formats.tables.labels import read_label
from wordrace.formats.tables.prose import most
from wordrace.formats.tables.table import Row, Table

MAX_NAMES = 300  # looking one up is slow, and no translator has more


def by_language(table: Table) -> Table:
    """Such a table with a column for each language; any other as it is."""
    head = table.head()
    if not most(sum(_names_its_languages(cells) for _, cells in head), len(head)):
        return table
    codes: dict[str, str] = {}
    for _, cells in table.filled():
        for name in cells[:2]:
            if name not in codes and len(codes) < MAX_NAMES:
                codes[name] = read_label(name).language
    languages = list(dict.fromkeys(filter(None, codes.values())))

    def is_clear(cells: list[str]) -> bool:
        return len(cells) == 4 and len({codes.get(name, "") for name in cells[:2]} - {""}) == 2

    def rows() -> Iterator[Row]:
        for line, cells in table.filled():
            if is_clear(cells):
                texts = {codes[cells[0]]: cells[2], codes[cells[1]]: cells[3]}
                yield line, [texts.get(language, "") for language in languages]

    return replace(
        table,
        rows=rows,
        labels=[f"[{language}]" for language in languages],
        notes=[row for row in table.filled() if not is_clear(row[1])],
    )


def _names_its_languages(cells: list[str]) -> bool:
    return (
        len(cells) == 4
        and all(read_label(name).is_exact for name in cells[:2])
        and not all(read_label(text).language for text in cells[2:])
    )
