"""Results as CSV and xlsx. Both take a while for a big match: call them in a thread."""

import csv
import io
import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from wordrace.escaping import guard_cell, printable, reads_as_formula
from wordrace.package_paths import CLIENT
from wordrace.protocol.errors import Refused
from wordrace.school import reports
from wordrace.school.reports import Report
from wordrace.store.matches import Answer, Played

if TYPE_CHECKING:
    from xlsxwriter import Workbook

MAX_XLSX_ANSWERS = 100_000  # at about 2 KB of memory each; a lesson has a few thousand

_WIDTHS = {
    "name": 28,
    "item": 48,
    "mistakes": 64,
    "mistake": 48,
    "others": 64,
    "other": 48,
}  # in characters
_USUAL_WIDTH = 12

Value = str | float | None
Wording = Mapping[str, str]  # by the keys of the client's strings


class Column(NamedTuple):
    heading: str
    width: int = _USUAL_WIDTH


class Sheet(NamedTuple):
    title: str
    columns: Sequence[Column]
    rows: Iterable[Sequence[Value]]


@cache
def wording(language: str) -> Wording:
    """The page's own strings, so that a sheet calls teams what the projector did."""
    offered = sorted(file.stem for file in (CLIENT / "reports/strings").glob("*.json"))
    if language not in offered:
        raise Refused("malformed", f"“language” must be one of {', '.join(offered)}.")
    files = (CLIENT / folder / "strings" / f"{language}.json" for folder in ("race", "reports"))
    return {key: text for file in files for key, text in json.loads(file.read_bytes()).items()}


def as_csv(played: Played, words: Wording) -> bytes:
    sheet, text = _by_pupil(reports.report(played), words), io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(column.heading for column in sheet.columns)
    for row in sheet.rows:
        writer.writerow(guard_cell(value) if isinstance(value, str) else value for value in row)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles umlauts


def as_xlsx(played: Played, words: Wording) -> bytes:
    from xlsxwriter import Workbook  # most servers never need it

    if len(played.answers) > MAX_XLSX_ANSWERS:
        raise Refused(
            "too_large", f"The Excel file holds {MAX_XLSX_ANSWERS:,} answers. Take the CSV."
        )
    report, file = reports.report(played), io.BytesIO()
    # In memory, since temporary files full of names would outlive a server that is killed.
    with Workbook(file, {"in_memory": True}) as workbook:
        _add_sheet(workbook, _by_pupil(report, words))
        _add_sheet(workbook, _by_item(report, words))
        _add_sheet(workbook, _by_answer(played, words))
    return file.getvalue()


def _by_pupil(report: Report, words: Wording) -> Sheet:
    columns = _columns(words, "name", "rank", "score", "built", "team")
    columns += [Column(f"{words['reports.sheet.round']} {own.number}") for own in report.rounds]
    rows: list[Sequence[Value]] = []
    for pupil in report.pupils:
        team = None if pupil.team is None else words[f"race.team.{pupil.team}"]
        rows.append([pupil.name, pupil.rank, pupil.score, pupil.built, team, *pupil.points])
    return Sheet(words["reports.sheet.pupils"], columns, rows)


def _by_item(report: Report, words: Wording) -> Sheet:
    columns = _columns(words, "item", "mode", "asked", "right", "percent", "seconds", "mistakes")
    rows: list[Sequence[Value]] = []
    for item in report.items:
        mode = words.get(f"reports.sheet.mode.{item.mode}", item.mode)
        percent = round(100 * item.right / item.asked)
        mistakes, others = (
            " | ".join(f"{own.text} ({own.count})" for own in item.mistakes if own.wrong == wrong)
            for wrong in (True, False)
        )
        counts = item.asked, item.right, percent, item.seconds
        rows.append([item.item, mode, *counts, mistakes, others, item.helps])
    sheet = Sheet(words["reports.sheet.items"], columns, rows)
    return _with_those_used(sheet, _columns(words, "others", "helps"))


def _by_answer(played: Played, words: Wording) -> Sheet:
    names = {entrant.seat: entrant.name for entrant in played.entrants}

    def row(answer: Answer) -> Sequence[Value]:
        name = names[answer.seat]
        pattern = words.get(f"reports.sheet.pattern.{answer.topic}", answer.topic)
        wrong = played.is_mistake(answer)
        return [
            answer.round,
            name,
            answer.item,
            answer.right,
            answer.given if wrong else "",
            answer.seconds,
            pattern,
            "" if wrong else answer.given,
            answer.helps,
        ]

    columns = _columns(words, "round", "name", "item", "right", "mistake", "seconds", "pattern")
    sheet = Sheet(words["reports.sheet.answers"], columns, map(row, played.answers))
    return _with_those_used(sheet, _columns(words, "other", "helps"))


def _with_those_used(sheet: Sheet, optional: Sequence[Column]) -> Sheet:
    """The rows have these further columns, of which most matches leave some empty."""
    rows, usual = list(sheet.rows), len(sheet.columns)
    columns = [*sheet.columns, *optional]
    kept = [x for x in range(len(columns)) if x < usual or any(row[x] for row in rows)]
    return Sheet(sheet.title, [columns[x] for x in kept], ([row[x] for x in kept] for row in rows))


def _columns(words: Wording, *names: str) -> list[Column]:
    return [Column(words[f"reports.sheet.{own}"], _WIDTHS.get(own, _USUAL_WIDTH)) for own in names]


def _add_sheet(workbook: "Workbook", sheet: Sheet) -> None:
    page = workbook.add_worksheet(sheet.title)
    bold = workbook.add_format({"bold": True})
    quoted = workbook.add_format({"quote_prefix": True})  # stays text even when the cell is edited
    page.freeze_panes(1, 0)
    for x, (heading, width) in enumerate(sheet.columns):
        page.set_column(x, x, max(width, len(heading) + 2))
        page.write_string(0, x, heading, bold)
    for y, row in enumerate(sheet.rows, start=1):
        for x, value in enumerate(row):
            if not isinstance(value, str):
                page.write(y, x, value)
            elif text := printable(value):
                page.write_string(y, x, text, quoted if reads_as_formula(text) else None)
