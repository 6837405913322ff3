"""Text that someone typed or pasted: a table with one separator, or a printed unit."""

from msgspec.structs import replace

from wordrace.formats.files.delimited import delimited_table
from wordrace.formats.lines import Lines
from wordrace.formats.shape import TEXTBOOK, Choices
from wordrace.formats.tables.headers import find_header
from wordrace.formats.tables.table import Table
from wordrace.formats.textbook.parts import parts_of
from wordrace.formats.textbook.unit import Unit, is_unit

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
        parts = parts_of(lines, has_pairs=len(choices.languages) != 1)
        if is_chosen or is_unit(parts, language):
            return Unit(parts, choices, language).table(lines, [TEXTBOOK, *table.separators])
    return table


def _may_be_unit(table: Table, choices: Choices) -> bool:
    is_sheet = table.name.lower().endswith((".csv", ".tsv")) or table.separator not in _TYPED
    if is_sheet or choices.separator or len(choices.languages) > 2:
        return False
    head = table.head()
    if header := find_header(head):
        has_more = header.readings or header.notes or header.bookkeeping() - {None}
        if has_more or len(header.languages) != 2:
            return False
    return all(len(list(filter(None, cells))) <= MAX_UNIT_CELLS for _, cells in head)
