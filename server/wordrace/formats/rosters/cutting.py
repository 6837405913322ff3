"""The tables in a class list's file."""

import re
from collections.abc import Iterator

from wordrace.formats.files.delimited import NO_SEPARATOR, Body
from wordrace.formats.files.markdown import markdown_tables
from wordrace.formats.files.office import office_tables
from wordrace.formats.limits import Allowance
from wordrace.formats.lines import Lines, decoded_lines
from wordrace.formats.rosters.headings import name_columns
from wordrace.formats.rosters.names import cleaned, is_name
from wordrace.formats.shape import Choices
from wordrace.formats.signatures import Format
from wordrace.formats.tables.table import Table, spreadsheet_rows, table_of
from wordrace.formats.unpacking import Upload, unpack

_SEPARATORS = "\t;|,"
_TIGHT_COMMA = re.compile(r',(?! )|, "')


def tables(file: Upload, allowance: Allowance) -> Iterator[Table]:
    for document in unpack(file, allowance):
        if document.format is Format.TEXT:
            lines = decoded_lines(document.name, document.data, allowance)
            yield from markdown_tables(lines, allowance) or [_cut(lines)]
        else:
            yield from office_tables(document, Choices((), "none", None), allowance)


def _cut(lines: Lines) -> Table:
    filled = list(lines.filled())
    if len(filled) == 1:
        [(line, text)] = filled
        listed = [cleaned(part) for part in re.split("[,;]", text)]
        if len(listed) > 2 and all(map(is_name, listed)) and not name_columns(listed):
            return table_of(lines.name, [(line, [name]) for name in listed])

    body = Body(lines)

    def cut_at(separator: str) -> Table:
        return Table(lines.name, spreadsheet_rows(body, separator), lines.count)

    if body.declared:
        return cut_at(body.declared)
    for table in map(cut_at, _SEPARATORS):
        if any(len(cells) > 1 and name_columns(cells) for _, cells in table.head()):
            return table
    texts = [text for _, text in body.head()]
    for separator in _SEPARATORS:
        is_common = 2 * sum(_parts(separator, text) for text in texts) >= len(texts)
        if is_common:
            return cut_at(separator)
    return cut_at(NO_SEPARATOR)


def _parts(separator: str, line: str) -> bool:
    """The comma of "Müller, Anna" does not."""
    if separator != "," or separator not in line:
        return separator in line
    return bool(_TIGHT_COMMA.search(line)) or not is_name(cleaned(line.strip('"')))
