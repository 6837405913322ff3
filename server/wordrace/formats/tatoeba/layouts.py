"""Recognises the files of Tatoeba and ManyThings, as published or as a spreadsheet saves them."""

import re
from enum import Enum, auto

from wordrace.formats.lines import Lines
from wordrace.formats.shape import TAB
from wordrace.formats.tables.headers import find_header
from wordrace.formats.tables.table import Table, unquoted_rows
from wordrace.formats.tatoeba.conventions import tatoeba_code
from wordrace.language.codes import language_code

ID = r"\d{1,12}"
TEXT = r"[^\t]*"
EXPORT_HEADER = re.compile(r"id\tlang(uage)?\t(sentence|text)\b", re.IGNORECASE)
EXPORT_NAME = re.compile(r"([a-z-]{3,7}_)?(sentences|links)(_detailed)?\b|sentence[ _]pairs")
PAIRS_NAME = re.compile(r"sentence[ _]pairs[ _]in[ _](.+?)-(.+?)[ _]-[ _]", re.IGNORECASE)
MANYTHINGS_NAME = re.compile(r"([a-z]{3})( ?\(\d+\))?\.txt")


class Layout(Enum):
    SENTENCES = auto()
    LINKS = auto()
    PAIRS = auto()
    MANYTHINGS = auto()


SHAPES = {
    Layout.SENTENCES: re.compile(rf"{ID}\t([a-z]{{3,4}}|\\N)\t{TEXT}((\t{TEXT}){{3}})?"),
    Layout.LINKS: re.compile(rf"{ID}\t{ID}"),
    Layout.PAIRS: re.compile(rf"{ID}\t{TEXT}\t{ID}\t{TEXT}"),
    Layout.MANYTHINGS: re.compile(rf"{TEXT}\t{TEXT}\tCC-BY {TEXT}"),
}


def as_published(lines: Lines) -> tuple[Table, Layout] | None:
    """They are published with tabs and without quoting, so a quotation mark is text."""
    table = Table(lines.name, lambda: unquoted_rows(lines, TAB), lines.count)
    if all(cell.startswith('"') for _, cells in table.head() for cell in cells):
        return None
    layout = _layout(table)
    return (table, layout) if layout else None


def resaved_layout(table: Table) -> Layout | None:
    """A numbered list of words can have the shape of an export, so here the name must agree."""
    layout = _layout(table)
    return layout if layout is Layout.MANYTHINGS or EXPORT_NAME.match(table.name.lower()) else None


def languages_in_name(name: str) -> list[str]:
    if pair := PAIRS_NAME.match(name):
        return [code for label in pair.groups() if (code := language_code(label.replace("_", " ")))]
    if stem := MANYTHINGS_NAME.fullmatch(name.lower()):
        language = language_code(stem[1])
        if language and language != "en" and tatoeba_code(language) == stem[1]:
            return ["en", language]
    return []


def _layout(table: Table) -> Layout | None:
    head = table.head()
    if not head:
        return None
    lines = [TAB.join(cells) for _, cells in head]
    if EXPORT_HEADER.match(lines[0]):
        return Layout.SENTENCES
    is_data = any(shape.fullmatch(lines[0]) for shape in SHAPES.values())
    header = None if is_data else find_header(head)
    if header and (header.line == head[0][0] or len(header.languages) > 1):
        return None
    for layout, shape in SHAPES.items():
        if sum(bool(shape.fullmatch(line)) for line in lines) > len(head) / 2:
            return layout
    in_pairs = sum(len(cells) == 2 for _, cells in head) > len(head) / 2
    return Layout.MANYTHINGS if in_pairs and languages_in_name(table.name) else None
