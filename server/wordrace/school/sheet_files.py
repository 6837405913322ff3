"""Writes sheets as CSV and xlsx. Text stays text in both, whatever a pupil is called."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from wordrace.escaping import guard_cell, printable, reads_as_formula

if TYPE_CHECKING:
    from xlsxwriter import Workbook

MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

Value = str | float | None


class Column(NamedTuple):
    heading: str
    width: int  # in characters


class Sheet(NamedTuple):
    title: str
    columns: Sequence[Column]
    rows: Iterable[Sequence[Value]]


def write_csv(sheet: Sheet) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(guard_cell(column.heading) for column in sheet.columns)
    for row in sheet.rows:
        writer.writerow(guard_cell(value) if isinstance(value, str) else value for value in row)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles umlauts


def write_xlsx(sheets: Iterable[Sheet]) -> bytes:
    from xlsxwriter import Workbook  # most servers never need it

    file = io.BytesIO()
    # In memory, since temporary files full of names would outlive a server that is killed.
    with Workbook(file, {"in_memory": True}) as workbook:
        for sheet in sheets:
            _add_sheet(workbook, sheet)
    return file.getvalue()


def _add_sheet(workbook: "Workbook", sheet: Sheet) -> None:
    page = workbook.add_worksheet(sheet.title)
    bold = workbook.add_format({"bold": True})
    quoted = workbook.add_format({"quote_prefix": True})  # stays text even when the cell is edited
    quoted_bold = workbook.add_format({"bold": True, "quote_prefix": True})
    page.freeze_panes(1, 0)
    for x, (heading, width) in enumerate(sheet.columns):
        page.set_column(x, x, max(width, len(heading) + 2))
        page.write_string(
            0, x, printable(heading), quoted_bold if reads_as_formula(heading) else bold
        )
    for y, row in enumerate(sheet.rows, start=1):
        for x, value in enumerate(row):
            if not isinstance(value, str):
                page.write(y, x, value)
            elif text := printable(value):
                page.write_string(y, x, text, quoted if reads_as_formula(text) else None)
