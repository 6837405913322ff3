"""The sheets of an xlsx workbook."""

import io
import re
from collections.abc import Callable
from typing import Any
from zipfile import ZipFile

from openpyxl.cell.rich_text import CellRichText
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape

from wordrace.formats.files.number_formats import as_shown
from wordrace.formats.limits import MB, Allowance, too_many_empty_rows
from wordrace.formats.tables.table import Row, Table, table_of, unpadded
from wordrace.formats.unpacking import Document, unpacked_size

LAST_SHEET_ROW = 1_048_576
CELL_VALUE = re.compile(rb"<(?:v|is)[ >]")
STRUCK = re.compile(rb'<strike(?! val="(?:0|false)")')
WITH_FONTS = ("xl/styles.xml", "xl/sharedStrings.xml")


def tables(document: Document, allowance: Allowance) -> list[Table]:
    archive = ZipFile(io.BytesIO(document.data))
    if unpacked_size(archive) > allowance.bytes_left and _is_mostly_empty(archive, allowance):
        raise too_many_empty_rows(document.name)
    allowance.spend_bytes(unpacked_size(archive))
    # Reading each run's font is slow, and seldom needed.
    has_struck = any(
        STRUCK.search(archive.read(name)) for name in archive.namelist() if name in WITH_FONTS
    )
    reader = ExcelReader(
        io.BytesIO(document.data), read_only=True, data_only=True, rich_text=has_struck
    )
    reader.read()
    book = reader.wb
    if len(book.sheetnames) < sum(bool(sheet.id) for sheet in reader.parser.sheets):
        raise ValueError("openpyxl has passed over a sheet whose part is missing")
    text = _unstruck_text if has_struck else _text
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    return [_table(document.part(sheet.title), sheet, text, allowance) for sheet in visible]


def _is_mostly_empty(archive: ZipFile, allowance: Allowance) -> bool:
    """Whether its largest part has run out of values by the time that it reaches the limit."""
    largest = max(archive.infolist(), key=lambda member: member.file_size)
    with archive.open(largest) as file:
        file.seek(max(0, min(largest.file_size, allowance.bytes_left) - MB // 10))
        rows = file.read(MB // 10)
    return b"<row " in rows and not CELL_VALUE.search(rows)


def _table(name: str, sheet: Any, text: Callable[[Any], str], allowance: Allowance) -> Table:
    sheet.reset_dimensions()  # the size that a sheet claims is often wrong
    rows: list[Row] = []
    empty = None  # openpyxl fills a gap with one row, over and over
    # One column more than allowed shows an excess, without walking to a far-off styled cell.
    for line, row in enumerate(sheet.iter_rows(max_col=allowance.limits.columns + 1), 1):
        if line > LAST_SHEET_ROW:
            raise ValueError("no spreadsheet has this many rows")
        if row is not empty and (cells := unpadded(map(text, row))):
            allowance.spend_cells(cells)
            rows.append((line, cells))
        else:
            allowance.spend_empty_rows(1, name)
            empty = row
    return table_of(name, rows)


def _unstruck_text(cell: Any) -> str:
    is_struck = cell.value is not None and cell.font.strike
    if not isinstance(cell.value, CellRichText):
        return "" if is_struck else _text(cell)
    runs = [
        (run, is_struck) if isinstance(run, str) else (run.text, run.font.strike)
        for run in cell.value
    ]
    return unescape("".join(text for text, struck in runs if not struck))


def _text(cell: Any) -> str:
    if cell.value is None:
        return ""
    if isinstance(cell.value, str):
        return unescape(cell.value)
    return as_shown(cell.value, cell.number_format)
