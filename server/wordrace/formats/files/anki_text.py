"""Anki's "Notes in Plain Text" export."""

import re
from collections.abc import Iterator
from itertools import takewhile

from wordrace.formats.lines import Line, Lines
from wordrace.formats.shape import TAB
from wordrace.formats.tables.prose import most
from wordrace.formats.tables.table import Row, Table, spreadsheet_rows

SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:tags|guid|deck|notetype) column):"
    r"(.*)",
    re.IGNORECASE,
)
# In the order in which Anki looks for them when a file does not say.
SEPARATORS = {"tab": TAB, "pipe": "|", "semicolon": ";", "colon": ":", "comma": ",", "space": " "}


def anki_table(lines: Lines) -> Table | None:
    top = takewhile(lambda line: line[1].startswith(("#", "```")), lines.filled())
    settings = {found[1].lower(): found[2] for _, line in top if (found := SETTING.match(line))}
    if not settings:
        return None
    body = list(_without_comments(lines))
    separator = _separator(settings, body)
    bookkeeping = {
        value.strip(" \t,;") for key, value in settings.items() if key.endswith("column")
    }
    notes = spreadsheet_rows(body, separator)

    def fields(cells: list[str]) -> list[str]:
        return [cell for place, cell in enumerate(cells, 1) if str(place) not in bookkeeping]

    def rows() -> Iterator[Row]:
        return ((number, fields(cells)) for number, cells in notes())

    labels = spreadsheet_rows([(0, settings.get("columns", ""))], separator)()
    return Table(
        lines.name,
        rows,
        lines.count,
        labels=[label for _, cells in labels for label in fields(cells)],
        is_plain=settings.get("html", "").strip().lower().startswith("false"),
    )


def _without_comments(lines: Lines) -> Iterator[Line]:
    """A line that starts with "#" is one, except inside a quoted field."""
    in_field = False
    for number, line in lines:
        if in_field or not line.startswith(("#", "```")):
            in_field ^= line.count('"') % 2 == 1
            yield number, line


def _separator(settings: dict[str, str], body: list[Line]) -> str:
    named = settings.get("separator", "")
    if named[:1] in SEPARATORS.values() and not any(map(str.isalpha, named)):
        return named[0]
    if separator := SEPARATORS.get(named.strip(" \t,;").lower()):
        return separator
    texts = [settings["columns"]] if "columns" in settings else []
    texts += [line for _, line in body[:20] if line]
    # A colon or a space is far more often the sentence's own.
    guesses = (sign for sign in SEPARATORS.values() if sign not in ": ")
    return next((sign for sign in guesses if most(sum(sign in t for t in texts), len(texts))), TAB)
