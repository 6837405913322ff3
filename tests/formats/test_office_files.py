"""Struck words, further tables, missing parts and excess in office files."""

import io
from zipfile import ZipFile

import docx
import pytest
import xlsxwriter
import xlwt

from tests.formats.office_samples import NAMESPACES, ods, saved, word_table
from tests.formats.samples import HEADER, PAIRS, hints, texts, zipped
from wordrace.formats import UPLOAD_LIMITS, Unreadable, Upload, read_deck


def read(data):
    return read_deck(Upload("lesson", data), limits=UPLOAD_LIMITS)


def refusal(data):
    with pytest.raises(Unreadable) as refused:
        read(data)
    return refused.value.code


def parts(data):
    archive = ZipFile(io.BytesIO(data))
    return {name: archive.read(name).decode("latin-1") for name in archive.namelist()}


def struck_xlsx():
    out = io.BytesIO()
    with xlsxwriter.Workbook(out) as book:
        struck = book.add_format({"font_strikeout": True})
        for page in book.add_worksheet(), book.add_worksheet():
            page.write(0, 0, "English")
            page.write_rich_string(1, 0, "I ", struck, "is ", "am here.")
            page.write(2, 0, "You is there.", struck)
    return out.getvalue()


def struck_xls():
    book = xlwt.Workbook()
    page = book.add_sheet("Sheet1")
    page.write(0, 0, "English")
    struck = xlwt.easyfont("struck_out on")
    page.write_rich_text(1, 0, ["I ", ("is ", struck), ("am here.", xlwt.Font())])
    page.write(2, 0, "You is there.", xlwt.easyxf("font: struck_out on"))
    return saved(book)


def struck_ods():
    files = parts(ods([["English"], ["I [is ]am here."], ["[You is there.]"]]))
    style = (
        '<style:style xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0" '
        'style:name="T1"><style:text-properties style:text-line-through-type="single"/>'
        "</style:style>"
    )
    content = files["content.xml"].replace(f"{NAMESPACES}>", f"{NAMESPACES}>{style}")
    content = content.replace("[", '<text:span text:style-name="T1">').replace("]", "</text:span>")
    return zipped(files | {"content.xml": content})


@pytest.mark.parametrize("sheet", [struck_xlsx, struck_xls, struck_ods])
def test_struck_words_are_taken_out_of_a_sheet(sheet):
    assert texts(read(sheet())) == ["I am here."]


def test_a_workbook_that_lacks_a_sheet_is_damaged():
    files = parts(struck_xlsx())
    assert read(zipped(files)).sentences
    del files["xl/worksheets/sheet1.xml"]
    assert refusal(zipped(files)) == "damaged"


def with_second_table(cells):
    document = docx.Document(io.BytesIO(word_table([HEADER, *PAIRS])))
    table = document.add_table(2, 2)
    for row in table.rows:
        for cell, text in zip(row.cells, cells, strict=True):
            cell.text = text
    return read(saved(document))


@pytest.mark.parametrize("step", [1, -1], ids=["in order", "swapped"])
def test_a_second_table_without_a_header_goes_on_with_the_lesson(step):
    reading = with_second_table(["We have no time.", "Wir haben keine Zeit."][::step])
    assert hints(reading)["de", "Wir haben keine Zeit."] == {"en": ["We have no time."]}


def test_a_second_table_in_another_language_is_reported():
    reading = with_second_table(["We have no time.", "Nous sommes pressés."])
    assert "unclear_sheet" in [skip.code for skip in reading.skipped]
    assert "We have no time." not in texts(reading)


@pytest.mark.parametrize(
    ("table", "code"),
    [("<w:tr/>" * 50_001, "too_many_rows"), (f"<w:tr>{'<w:tc/>' * 500_000}</w:tr>", "too_large")],
    ids=["rows", "cells"],
)
def test_a_documents_empty_rows_and_cells_are_counted_before_they_are_walked(table, code):
    archive = ZipFile(io.BytesIO(word_table([HEADER, *PAIRS])))
    files = {name: archive.read(name) for name in archive.namelist()}
    body = files["word/document.xml"].replace(b"</w:tbl>", f"{table}</w:tbl>".encode())
    assert refusal(zipped(files | {"word/document.xml": body})) == code
