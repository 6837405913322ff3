"""A unit that was typed into a spreadsheet: words, with headings, examples or sentences."""

from dataclasses import replace
from itertools import islice

from wordrace.escaping import unguard_cell
from wordrace.formats.files.typed_text import MAX_UNIT_CHARACTERS, MAX_UNIT_LINES, has_unit_columns
from wordrace.formats.shape import TAB, Choices
from wordrace.formats.tables.cells import parallel_lines
from wordrace.formats.tables.headers import find_header
from wordrace.formats.tables.labels import read_label
from wordrace.formats.tables.table import Table, unpadded
from wordrace.formats.textbook.grid import straightened
from wordrace.formats.textbook.parts import parts_of
from wordrace.formats.textbook.unit import Unit, has_more_than_pairs, is_word_list


def as_unit(table: Table, choices: Choices) -> Table:
    """Any other table stays as it is."""
    if table.labels or table.languages or len(choices.languages) not in (0, 2):
        return table
    rows = [(line, unpadded(cells)) for line, cells in islice(table.rows(), MAX_UNIT_LINES + 1)]
    texts = [cell for _, cells in rows for cell in cells]
    if len(rows) > MAX_UNIT_LINES or sum(map(len, texts)) > MAX_UNIT_CHARACTERS:
        return table
    has_parallel_lines = any(len(parallel_lines(cells)) > 1 for _, cells in rows)
    if has_parallel_lines or not has_unit_columns(table):
        return table
    header = find_header(table.head())
    if header and all(read_label(header.labels[place]).is_code for place in header.languages):
        return table  # as a download has it
    lines = [(line, TAB.join(map(_on_one_line, cells))) for line, cells in rows]
    straight = straightened(lines)
    parts = parts_of(straight or lines, has_pairs=True)
    is_plain = (header or choices.languages) and not (straight or has_more_than_pairs(parts))
    if is_plain or not is_word_list(parts):
        return table
    return replace(Unit(parts, choices, "").table(table), separator=table.separator)


def _on_one_line(cell: str) -> str:
    return " ".join(unguard_cell(cell).replace(TAB, " ").splitlines())
