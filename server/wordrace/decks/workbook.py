"""The sheets of an xlsx workbook."""

import io
import warnings
from typing import Any

from wordrace.decks.limits import Allowance
from wordrace.decks.problems import Unreadable, quoted
from wordrace.decks.table import Row, Table
from wordrace.decks.unpacking import Document

LAST_SHEET_ROW = 1_048_576


def sheet_tables(document: Document, allowance: Allowance) -> list[Table]:
    import openpyxl  # slow to load, and most imports never need it

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which we do not read
            book = openpyxl.load_workbook(io.BytesIO(document.data), read_only=True, data_only=True)
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            return [
                _table(f"{document.name}: {sheet.title}", sheet, allowance) for sheet in visible
            ]
    except Unreadable:
        raise
    except Exception:  # openpyxl has no error of its own for a broken file
        raise Unreadable(
            "damaged", f"{quoted(document.name)} is a damaged workbook. Save it again."
        ) from None


def _table(name: str, sheet: Any, allowance: Allowance) -> Table:
    sheet.reset_dimensions()  # the size that a sheet claims is often wrong
    rows: list[Row] = []
    # One column more than allowed shows an excess, without walking to a far-off styled cell.
    sheet_rows = sheet.iter_rows(max_col=allowance.limits.columns + 1, values_only=True)
    for line, values in enumerate(sheet_rows, 1):
        if line > LAST_SHEET_ROW:
            raise ValueError("no spreadsheet has this many rows")
        if values.count(None) == len(values):
            allowance.spend_bytes(10)  # gaps take no room in the file, but take time to walk
            continue
        allowance.spend_row()
        cells = ["" if value is None else str(value) for value in values]
        while cells and not cells[-1]:
            cells.pop()
        allowance.spend_packed_bytes(sum(map(len, cells)))  # cells can share one long string
        rows.append((line, cells))
    return Table(name, lambda: rows, rows[-1][0] if rows else 0)
