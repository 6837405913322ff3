"""The sheets of a workbook from Excel 97 to 2003."""

import io
from itertools import pairwise

import xlrd
from xlrd.biffh import XLRDError
from xlrd.book import Book
from xlrd.sheet import Cell, Sheet

from wordrace.formats.files.number_formats import as_shown
from wordrace.formats.limits import Allowance
from wordrace.formats.signatures import locked
from wordrace.formats.tables.table import Row, Table, table_of, unpadded
from wordrace.formats.unpacking import Document


def tables(document: Document, allowance: Allowance) -> list[Table]:
    try:
        book = xlrd.open_workbook(
            file_contents=document.data,
            logfile=io.StringIO(),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,  # or one far-off cell makes every row as wide
        )
    except XLRDError as error:
        if "encrypted" in str(error):
            raise locked(document.name) from None
        raise
    found = []
    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        rows = _rows(document.name, book, sheet, allowance)
        if not sheet.visibility:
            found.append(table_of(document.part(sheet.name), rows))
        book.unload_sheet(index)
    return found


def _rows(name: str, book: Book, sheet: Sheet, allowance: Allowance) -> list[Row]:
    rows = []
    for index in range(sheet.nrows):
        allowance.spend_bytes(sheet.row_len(index))  # the gaps in a row are held too
        row = sheet.row_slice(index, 0, min(sheet.row_len(index), allowance.limits.columns + 1))
        runs = sheet.rich_text_runlist_map
        texts = (_unstruck_text(cell, runs.get((index, n), []), book) for n, cell in enumerate(row))
        if cells := unpadded(texts):
            allowance.spend_cells(cells)
            rows.append((index + 1, cells))
        else:
            allowance.spend_empty_rows(1, name)
    return rows


def _unstruck_text(cell: Cell, runs: list[tuple[int, int]], book: Book) -> str:
    """Each run is where it starts, and its font."""
    if not (text := _text(cell, book)):
        return ""
    runs = [(0, book.xf_list[cell.xf_index or 0].font_index), *runs, (len(text), 0)]
    return "".join(
        text[start:end]
        for (start, font), (end, _) in pairwise(runs)
        if not book.font_list[font].struck_out
    )


def _text(cell: Cell, book: Book) -> str:
    if isinstance(cell.value, str):
        return cell.value
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code[int(cell.value)]
    value: object = cell.value
    if cell.ctype == xlrd.XL_CELL_DATE:
        value = xlrd.xldate_as_datetime(cell.value, book.datemode)
    elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
        value = bool(value)
    style = book.format_map[book.xf_list[cell.xf_index or 0].format_key]
    return as_shown(value, style.format_str or "")
