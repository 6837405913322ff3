"""Text that someone typed or pasted: a table with one separator, or a printed unit."""

import dataclasses

from msgspec.structs import replace

from wordrace.formats.files.delimited import delimited_table
from wordrace.formats.lines import Lines
from wordrace.formats.shape import TEXTBOOK, Choices
from wordrace.formats.tables.headers import find_header
from wordrace.formats.tables.table import Table
from wordrace.formats.textbook.grid import straightened
from wordrace.formats.textbook.parts import parts_of
from wordrace.formats.textbook.unit import Unit, has_sentences, is_unit, is_word_list

MAX_UNIT_LINES = 1_000
MAX_UNIT_CHARACTERS = 100_000
MAX_UNIT_CELLS = 4  # a word, an example, and the translations of both

_TYPED = ("tab", "dash", "equals", "colon", "none")  # the others are a spreadsheet's


def text_table(
    lines: Lines, choices: Choices, *, is_own_list: bool = False, language: str = ""
) -> Table:
    """`language` is the one that is expected."""
    is_chosen = choices.separator == TEXTBOOK
    plain = replace(choices, separator=None) if is_chosen else choices
    table = delimited_table(lines, plain, is_own_list=is_own_list)
    if lines.count > MAX_UNIT_LINES or sum(len(text) for _, text in lines) > MAX_UNIT_CHARACTERS:
        return table
    if is_chosen or _may_be_unit(table, choices):
        straight = straightened(lines)
        has_pairs = len(choices.languages) != 1
        parts = parts_of(straight or lines, has_pairs=has_pairs, language=language)
        is_named = is_own_list or choices.languages or find_header(table.head())
        is_more = straight or (not is_named and has_sentences(parts))
        if is_chosen or is_unit(parts, language) or (is_more and is_word_list(parts)):
            table = dataclasses.replace(table, separators=[TEXTBOOK, *table.separators])
            return Unit(parts, choices, language).table(table)
    return table


def is_sheet(table: Table) -> bool:
    return table.name.lower().endswith((".csv", ".tsv")) or table.separator not in _TYPED


def _may_be_unit(table: Table, choices: Choices) -> bool:
    is_open = not (is_sheet(table) or choices.separator or len(choices.languages) > 2)
    return is_open and has_unit_columns(table)


def has_unit_columns(table: Table) -> bool:
    head = table.head()
    if header := find_header(head):
        has_more = header.readings or header.notes or header.bookkeeping() - {None}
        if has_more or len(header.languages) != 2:
            return False
    return all(len(list(filter(None, cells))) <= MAX_UNIT_CELLS for _, cells in head)
