"""Anki's "Notes in Plain Text" export."""

import html
import re
from collections.abc import Iterator
from itertools import takewhile

from wordrace.decks.lines import Lines
from wordrace.decks.table import TAB, Row, Table, spreadsheet_rows

SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:tags|guid|deck|notetype) column):"
    r"(.*)",
    re.IGNORECASE,
)
SEPARATOR_NAMES = {
    "tab": TAB,
    "comma": ",",
    "semicolon": ";",
    "space": " ",
    "pipe": "|",
    "colon": ":",
}
SOUND = re.compile(r"\[sound:[^\[\]]*\]")
CLOZE = re.compile(r"\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}")
BREAK = re.compile(r"</?(?:br|div|p|li)\b[^<>]*>", re.IGNORECASE)
TAG = re.compile(r"</?(?:[abisu]|em|font|img|ol|span|strong|su[bp]|ul)\b[^<>]*>", re.IGNORECASE)
ENTITY = re.compile(r"&#?\w{1,10};")


def anki_table(lines: Lines) -> Table | None:
    top = takewhile(lambda line: line[1].startswith(("#", "```")), lines.filled())
    found = {number: match for number, line in top if (match := SETTING.match(line))}
    if not found:
        return None
    settings = {match[1].lower(): match[2] for match in found.values()}
    named = settings.get("separator", "").strip(" ").lower()
    separator = SEPARATOR_NAMES.get(named, named if named in SEPARATOR_NAMES.values() else TAB)
    has_html = settings.get("html", "").strip().lower() != "false"
    bookkeeping = {value.strip() for key, value in settings.items() if key.endswith(" column")}
    last_setting = max(found)
    notes = spreadsheet_rows([line for line in lines if line[0] > last_setting], separator)

    def fields(cells: list[str]) -> list[str]:
        return [
            without_markup(cell, has_html)
            for place, cell in enumerate(cells, 1)
            if str(place) not in bookkeeping
        ]

    def rows() -> Iterator[Row]:
        if "columns" in settings:
            yield last_setting, fields(settings["columns"].split(separator))
        for number, cells in notes():
            yield number, fields(cells)

    return Table(lines.name, rows, lines.count, is_plain=True)


def without_markup(cell: str, has_html: bool = True) -> str:
    cell = CLOZE.sub(r"\1", SOUND.sub("", cell))
    if not has_html:
        return cell
    return ENTITY.sub(lambda entity: html.unescape(entity[0]), TAG.sub("", BREAK.sub(" ", cell)))
