"""Rows saved as LibreOffice, Excel 97, Word and Anki save them."""

import io
import json
import sqlite3
from contextlib import closing
from xml.sax.saxutils import escape

import docx
import xlwt

from tests.formats.samples import zipped
from wordrace.zstandard import zstd

NAMESPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text")
)


def saved(document):
    out = io.BytesIO()
    document.save(out)
    return out.getvalue()


def ods_row(cells, repeats=1):
    """Padded to the sheet's last column, as LibreOffice does once a row is formatted."""
    filled = "".join(f"<table:table-cell><text:p>{c}</text:p></table:table-cell>" for c in cells)
    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    return (
        f'<table:table-row table:number-rows-repeated="{repeats}">{filled}{padding}'
        "</table:table-row>"
    )


def ods(rows, more="", manifest="<manifest/>"):
    body = "".join(ods_row(map(escape, row)) for row in rows) + more
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": manifest,
            "content.xml": f"<office:document-content {NAMESPACES}>"
            f'<table:table table:name="Sheet1">{body}</table:table></office:document-content>',
        }
    )


def xls(rows, far_cell=False):
    """A cell may be a value with its number format."""
    book = xlwt.Workbook()
    page = book.add_sheet("Sheet1")
    for line, row in enumerate(rows):
        for place, cell in enumerate(row):
            value, shown_as = cell if isinstance(cell, tuple) else (cell, "General")
            page.write(line, place, value, xlwt.easyxf(num_format_str=shown_as))
    if far_cell:
        page.write(65_535, 255, "x")
    return saved(book)


def word_table(rows):
    document = docx.Document()
    document.add_heading("Week 3")
    document.add_paragraph("Learn these by Monday.")
    table = document.add_table(0, len(rows[0]))
    for row in rows:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    return saved(document)


def word_list(lines, style="List Number"):
    document = docx.Document()
    document.add_heading("Week 3")
    for line in lines:
        document.add_paragraph(line, style)
    return saved(document)


def anki_collection(rows, *, is_current=False, then=""):
    """The first row names the fields."""
    names, *notes = rows
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute("CREATE TABLE notes (id INTEGER PRIMARY KEY, mid, flds)")
        fields = [("\x1f".join(note),) for note in notes]
        database.executemany("INSERT INTO notes (mid, flds) VALUES (1, ?)", fields)
        if is_current:
            database.execute("CREATE TABLE fields (ntid, ord, name)")
            database.executemany("INSERT INTO fields VALUES (1, ?, ?)", enumerate(names))
        else:
            models = json.dumps({"1": {"flds": [{"name": name} for name in names]}})
            database.execute("CREATE TABLE col AS SELECT ? AS models", [models])
        database.executescript(then)
        return database.serialize()


def old_apkg(rows, then=""):
    return zipped({"collection.anki2": anki_collection(rows, then=then), "media": "{}"})


def current_apkg(rows):
    decoy = anki_collection([["Front", "Back"], ["Please update Anki.", ""]])
    packed = zstd.compress(anki_collection(rows, is_current=True))
    return zipped({"collection.anki2": decoy, "collection.anki21b": packed})
