"""Results as CSV and xlsx. Both take a while for a big match: call them in a thread."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from typing import TYPE_CHECKING

from wordrace.store import reports
from wordrace.store.matches import Played
from wordrace.store.reports import Report

if TYPE_CHECKING:
    from openpyxl import Workbook

TEAM_NAMES = ("Foxes", "Whales", "Frogs", "Bees", "Owls", "Flamingos", "Turtles", "Parrots")

_FORMULA_STARTS = ("=", "+", "-", "@")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_WIDTHS = {"name": 28, "item": 48, "common mistakes": 64, "mistake": 48}  # in characters
_USUAL_WIDTH = 12

Value = str | float | None
Table = Iterator[list[Value]]  # the headings first


def as_csv(played: Played) -> bytes:
    text = io.StringIO()
    # Quoted, because a spreadsheet that splits at semicolons would find a formula in "a;=1".
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for row in _by_pupil(reports.report(played)):
        writer.writerow(f"'{value}" if _reads_as_formula(value) else value for value in row)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles umlauts


def as_xlsx(played: Played) -> bytes:
    from openpyxl import Workbook  # slow to import, and most servers never need it

    report = reports.report(played)
    workbook = Workbook(write_only=True)
    _add_sheet(workbook, "Pupils", _by_pupil(report))
    _add_sheet(workbook, "Items", _by_item(report))
    _add_sheet(workbook, "Answers", _by_answer(played))
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def _by_pupil(report: Report) -> Table:
    rounds = [f"round {round_.number}" for round_ in report.rounds]
    yield ["name", "rank", "score", "built", "team", *rounds]
    for pupil in report.pupils:
        team = None if pupil.team is None else TEAM_NAMES[pupil.team]
        yield [pupil.name, pupil.rank, pupil.score, pupil.built, team, *pupil.points]


def _by_item(report: Report) -> Table:
    yield ["item", "mode", "asked", "right", "% right", "seconds", "common mistakes"]
    for item in report.items:
        percent = round(100 * item.right / item.asked)
        mistakes = " | ".join(f"{mistake.text} ({mistake.count})" for mistake in item.mistakes)
        yield [item.item, item.mode, item.asked, item.right, percent, item.seconds, mistakes]


def _by_answer(played: Played) -> Table:
    names = {entrant.seat: entrant.name for entrant in played.entrants}
    yield ["round", "name", "item", "right", "mistake", "seconds", "pattern"]
    for answer in reports.answers(played):
        name, part = names[answer.seat], answer.part
        yield [answer.round, name, part.item, part.right, part.given, answer.seconds, part.topic]


def _add_sheet(workbook: "Workbook", title: str, table: Table) -> None:
    from openpyxl.cell import Cell, WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    sheet = workbook.create_sheet(title)

    def text_cell(text: str) -> Cell:
        cell = WriteOnlyCell(sheet, _NOT_IN_XML.sub("", text))
        cell.data_type = "s"  # or openpyxl would store "=1+1" as a formula and "#N/A" as an error
        if _reads_as_formula(text):
            cell.quotePrefix = True  # it stays text even when the cell is edited
        return cell

    headings = [text_cell(str(heading)) for heading in next(table)]
    for column, heading in enumerate(headings, start=1):
        heading.font = Font(name="Calibri", size=11, bold=True)
        width = _WIDTHS.get(str(heading.value), _USUAL_WIDTH)
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.freeze_panes = "A2"
    sheet.append(headings)
    for row in table:
        sheet.append([text_cell(value) if isinstance(value, str) else value for value in row])


def _reads_as_formula(value: Value) -> bool:
    # Normalised, since East Asian versions of Excel take the full-width signs too.
    text = unicodedata.normalize("NFKC", value) if isinstance(value, str) else ""
    return text.lstrip().startswith(_FORMULA_STARTS)
