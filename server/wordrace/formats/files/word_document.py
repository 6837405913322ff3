"""The tables and lists of a docx worksheet."""

import io
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from zipfile import ZipFile

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml.ns import nsmap, qn
from lxml.etree import XPath

from wordrace.formats.files.typed_text import text_table
from wordrace.formats.limits import Allowance
from wordrace.formats.lines import typed_lines
from wordrace.formats.shape import Choices
from wordrace.formats.tables.markers import LIST_MARKER
from wordrace.formats.tables.prose import SENTENCE_END, most
from wordrace.formats.tables.table import HEAD_ROWS, Row, Table, table_of, unpadded
from wordrace.formats.textbook.pairs import MAX_PAIR_LENGTH, cut
from wordrace.formats.textbook.unit import LEAST_PAIRS
from wordrace.formats.unpacking import Document, unpacked_size
from wordrace.language.entries import has_stop, is_entry

# A paragraph's own `text` drops tracked insertions, and words that have a reading above them.
SHOWN: Any = XPath(
    "(.//w:t | .//w:r/w:tab | .//w:br | .//w:cr | .//w:noBreakHyphen)"
    "[not(ancestor::w:rt or ancestor::w:del or ancestor::w:moveFrom or ancestor::w:txbxContent"
    " or ../w:rPr/*[self::w:vanish or self::w:strike or self::w:dstrike]"
    "[not(@w:val='0' or @w:val='false')])]",
    namespaces=nsmap,
)
FILLED: Any = XPath("descendant::w:p[.//w:t]", namespaces=nsmap)
# A table around other tables only lays out the page.
GRIDS: Any = XPath("descendant::w:tbl[.//w:t][not(.//w:tbl)]", namespaces=nsmap)
CELL_BYTES = 40  # less than Word writes for any cell
SIGNS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
HEADINGS = ("Heading", "Title", "Subtitle", "Caption")
TRANSLATED = re.compile(r"\S(\t+| [-–—=] )\S")
TRANSLATION_BELOW = re.compile(rf"({SENTENCE_END}) *\n")


def tables(document: Document, choices: Choices, allowance: Allowance) -> list[Table]:
    allowance.spend_bytes(unpacked_size(ZipFile(io.BytesIO(document.data))))
    worksheet = docx.Document(io.BytesIO(document.data))
    paragraphs = worksheet.element.xpath("descendant::w:p[.//w:t][not(ancestor::w:tbl)]")
    allowance.check_rows(len(paragraphs))
    # Empty rows and cells count too, since they are as slow to walk as filled ones.
    allowance.check_rows(int(worksheet.element.xpath("count(descendant::w:tr)")))
    allowance.spend_packed_bytes(
        CELL_BYTES * int(worksheet.element.xpath("count(descendant::w:tc)"))
    )
    grids = [_rows(grid, allowance) for grid in GRIDS(worksheet.element)]
    long_grids = [rows for rows in grids if len(rows) > 1]
    items, notes = _list_items(worksheet, paragraphs, has_tables=bool(long_grids))
    if long_grids or items:  # a single row is then a box for the pupil's name, or the like
        notes += [rows[0] for rows in grids if len(rows) == 1]
        grids = long_grids
    if items and _is_word_list([cells for rows in grids for _, cells in rows]):
        items, grids = _below_rows(items, grids), []  # a unit, whose words stand in a table
    found = [table_of(document.part(f"table {n}"), rows) for n, rows in enumerate(grids, 1)]
    if items:
        text = "\n".join(items.get(line, "") for line in range(1, max(items) + 1))
        found.append(text_table(typed_lines(document.name, text, allowance), choices))
    return [*found, replace(table_of(document.name, []), notes=notes)]


def _rows(grid: Any, allowance: Allowance) -> list[Row]:
    rows = []
    for line, row in enumerate(grid.iter(qn("w:tr")), 1):
        cells = [""] * min(row.grid_before, allowance.limits.columns)
        for cell in row.iter(qn("w:tc")):
            cells.append("\n".join(map(_text, FILLED(cell))))
            cells += [""] * min(cell.grid_span - 1, allowance.limits.columns - len(cells))
        if cells := unpadded(cells):
            allowance.spend_cells(cells)
            rows.append((line, cells))
    return rows


def _list_items(
    worksheet: Any, paragraphs: list[Any], has_tables: bool
) -> tuple[dict[int, str], list[Row]]:
    """The lesson's paragraphs by line, and the instructions that stand around them."""
    styles = [style for style in worksheet.styles if style.type == WD_STYLE_TYPE.PARAGRAPH]
    headings = {style.style_id for style in styles if (style.name or "").startswith(HEADINGS)}
    lists = {style.style_id for style in styles if style.element.xpath("w:pPr/w:numPr")}
    lines: list[tuple[str, bool]] = []
    indented: list[int] = []
    for paragraph in paragraphs:
        if paragraph.style in headings or not (text := _text(paragraph).strip()):
            continue
        if paragraph.style in lists or paragraph.xpath("w:pPr/w:numPr"):
            indented += [len(lines)] * bool(paragraph.xpath("w:pPr/w:numPr/w:ilvl[@w:val > 0]"))
            lines.append((TRANSLATION_BELOW.sub("\\1\t", text).replace("\n", " "), True))
        else:
            for line in text.split("\n"):
                lines.append((line, bool(LIST_MARKER.match(line) or TRANSLATED.search(line))))
    lines = _with_translations_below(lines, indented)
    is_prose = not has_tables and sum(is_item for _, is_item in lines) < len(lines) / 2
    is_prose |= not has_tables and _is_word_list(
        [cut(text[:MAX_PAIR_LENGTH])[:2] for text, is_item in lines[:HEAD_ROWS] if is_item]
    )
    items = {n: text for n, (text, is_item) in enumerate(lines, 1) if is_item or is_prose}
    return items, [(n, [text]) for n, (text, _) in enumerate(lines, 1) if n not in items]


def _is_word_list(rows: Sequence[Sequence[str]]) -> bool:
    if any(len(cells) > 2 for cells in rows):
        return False
    words = sum(bool(cells[-1]) and is_entry(cells[0]) and not has_stop(cells[0]) for cells in rows)
    return words >= LEAST_PAIRS and most(words, len(rows))


def _below_rows(items: dict[int, str], grids: list[list[Row]]) -> dict[int, str]:
    rows = ["\t".join(cells).replace("\n", " ") for grid in grids for _, cells in grid]
    return dict(enumerate(rows, 1)) | {len(rows) + 1 + line: text for line, text in items.items()}


def _with_translations_below(
    lines: list[tuple[str, bool]], indented: list[int]
) -> list[tuple[str, bool]]:
    """Where just one item is indented under each of a list's items, the two are a row."""
    listed = [place for place, (_, is_item) in enumerate(lines) if is_item]
    if not indented or listed != [place for below in indented for place in (below - 1, below)]:
        return lines
    below = set(indented)
    return [
        (f"{text}\t{lines[place + 1][0]}" if place + 1 in below else text, is_item)
        for place, (text, is_item) in enumerate(lines)
        if place not in below
    ]


def _text(paragraph: Any) -> str:
    return "".join(SIGNS.get(part.tag) or part.text or "" for part in SHOWN(paragraph))
