"""The sheets of an OpenDocument spreadsheet, which stores each cell's text as it is shown."""

import io
from collections.abc import Iterator
from typing import IO, Any
from zipfile import ZipFile

from lxml import etree

from wordrace.formats.limits import Allowance
from wordrace.formats.signatures import locked
from wordrace.formats.tables.table import Row, Table, table_of, unpadded
from wordrace.formats.unpacking import Document, unpacked_size

TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
SPACES = {f"{TEXT}s": " ", f"{TEXT}tab": " ", f"{TEXT}line-break": "\n"}
LINE_THROUGH = (f"{STYLE}text-line-through-style", f"{STYLE}text-line-through-type")
NOT_SHOWN = (f"{TEXT}ruby-text", f"{OFFICE}annotation")

Struck = dict[str, bool]  # by style, whether it strikes its text through


def tables(document: Document, allowance: Allowance) -> list[Table]:
    archive = ZipFile(io.BytesIO(document.data))
    allowance.spend_bytes(unpacked_size(archive))
    if b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise locked(document.name)
    with archive.open("content.xml") as content:
        return list(_sheets(document, content, allowance))


def _sheets(document: Document, content: IO[bytes], allowance: Allowance) -> Iterator[Table]:
    hidden_styles = set()
    struck: Struck = {}
    rows: list[Row] = []
    line = 1
    wanted = (
        f"{STYLE}text-properties",
        f"{STYLE}table-properties",
        f"{TABLE}table-row",
        f"{TABLE}table",
    )
    for _, element in etree.iterparse(content, tag=wanted, resolve_entities=False):
        if element.tag == f"{TABLE}table-row":
            repeats = max(1, int(element.get(f"{TABLE}number-rows-repeated", 1)))
            if cells := _cells(element, allowance.limits.columns + 1, struck):
                for number in range(line, line + repeats):
                    allowance.spend_cells(cells)
                    rows.append((number, cells))
            line += repeats
        elif element.tag == f"{TABLE}table":
            if element.get(f"{TABLE}style-name") not in hidden_styles:
                yield table_of(document.part(element.get(f"{TABLE}name", "")), rows)
            rows, line = [], 1
        elif lines := set(filter(None, map(element.get, LINE_THROUGH))):
            struck[element.getparent().get(f"{STYLE}name", "")] = "none" not in lines
        elif element.get(f"{TABLE}display") == "false":
            hidden_styles.add(element.getparent().get(f"{STYLE}name"))
        element.clear()


def _cells(row: Any, widest: int, struck: Struck) -> list[str]:
    cells: list[str] = []
    for cell in row.iterchildren(f"{TABLE}table-cell", f"{TABLE}covered-table-cell"):
        is_struck = struck.get(cell.get(f"{TABLE}style-name"), False)
        paragraphs = cell.iterchildren(f"{TEXT}p", f"{TEXT}h")
        text = "\n".join(_text(paragraph, struck, is_struck) for paragraph in paragraphs)
        repeats = int(cell.get(f"{TABLE}number-columns-repeated", 1))
        cells += [text.strip()] * min(repeats, widest - len(cells))
    return unpadded(cells)


def _text(element: Any, struck: Struck, is_struck: bool) -> str:
    if element.tag in NOT_SHOWN:
        return ""
    is_struck = struck.get(element.get(f"{TEXT}style-name"), is_struck)
    parts = ["" if is_struck else element.text]
    for child in element:
        parts += [_text(child, struck, is_struck), "" if is_struck else child.tail]
    return SPACES.get(element.tag) or "".join(filter(None, parts))
