"""A list typed into a room's form: rows as a lesson has them, in order and without languages."""

from collections.abc import Sequence

from msgspec import Struct

from wordrace.escaping import unguard_cell
from wordrace.formats.draft import Draft, tidy
from wordrace.formats.files.anki_text import anki_table
from wordrace.formats.files.markdown import markdown_tables
from wordrace.formats.files.typed_text import text_table
from wordrace.formats.limits import UPLOAD_LIMITS, Allowance, Limits
from wordrace.formats.lines import typed_lines
from wordrace.formats.problems import Skipped
from wordrace.formats.reader import PASTED, choices_of
from wordrace.formats.remarks import Remarks
from wordrace.formats.shape import Shape
from wordrace.formats.tables.cells import bars_between, sentences_in, shown
from wordrace.formats.tables.columns import Columns
from wordrace.formats.tables.lesson import (
    checked_columns,
    nothing_kept,
    report_surroundings,
    rows_of,
    warn_of_lost_letters,
)
from wordrace.formats.tables.markers import Markers
from wordrace.formats.tables.remarks import split_remarks
from wordrace.formats.tables.table import cell_at, column_at, unpadded
from wordrace.language.entries import may_be_entry
from wordrace.language.own_decoys import read_decoys


class ReadRow(Struct):
    line: int  # shared by the rows that "Hallo! / Guten Tag!" gives
    cells: list[str]  # as the shape's columns; `split_orders` takes one apart
    typed: list[str]  # all of the line's cells, less only a row number and markup
    remarks: list[Remarks]  # of each of `cells`
    as_notes: list[str]  # each of `cells` as it reads if its column holds notes


class Rows(Struct):
    shape: Shape
    rows: list[ReadRow]
    skipped: list[Skipped]
    warnings: list[Skipped]


def read_rows(
    text: str,
    *,
    separator: str | None = None,
    header: bool | None = None,
    leave_out: Sequence[str] = (),
    language: str = "",
    limits: Limits = UPLOAD_LIMITS,
) -> Rows:
    """`language` is the list's, which helps to tell a row number from an ordinal."""
    choices = choices_of((), separator, header, leave_out)
    draft = Draft(Allowance(limits))
    draft.file = PASTED
    lines = typed_lines(PASTED, text, draft.allowance)
    marked_up = [] if separator else markdown_tables(lines, draft.allowance)
    table = marked_up[0] if len(marked_up) == 1 else anki_table(lines)
    table = table or text_table(lines, choices, is_own_list=True, language=language)
    columns = checked_columns(table, choices, draft)
    report_surroundings(table, draft)
    if table.found and not table.head():
        raise nothing_kept(columns)
    if columns.width == 1 and not columns.languages:  # sums have no letters, yet can be raced
        columns.languages = {0: ""}
    if _translates_numbers(columns):
        columns.languages = {0: "", 1: ""} | columns.languages
    markers = {
        place: Markers(column_at(columns.head, place), code if len(code) > 1 else language)
        for place, code in columns.languages.items()
    }
    first = min(markers, default=0)
    notes, decoys = columns.notes(), columns.header.decoys
    rows = []
    for line, padded in rows_of(columns, choices, draft):
        cells = [
            tidy(shown(split_remarks(cell)[0], not table.is_plain)) for cell in unpadded(padded)
        ]
        remarks = [split_remarks(cell_at(padded, place).strip())[1] for place in markers]
        if written := read_decoys(cell_at(padded, decoys.get(language, decoys.get("")))):
            remarks = [own._replace(decoys=written) for own in remarks]
        as_notes = [tidy(unguard_cell(cell_at(padded, place).strip())) for place in markers]
        warn_of_lost_letters(line, " ".join(cells), draft)
        typed = cells[first:]
        if typed and markers:
            typed[0] = markers[first].without_number(typed[0])
        texts = {place: "" if place in notes else cell_at(cells, place) for place in markers}
        found = [sentences_in(text, markers[place]) for place, text in texts.items()]
        for turn in range(max(map(len, found), default=1)):
            in_turn = [sentences[min(turn, len(sentences) - 1)] for sentences in found]
            rows.append(ReadRow(line, list(map(bars_between, in_turn)), typed, remarks, as_notes))
    return Rows(columns.shape(), rows, draft.skipped, draft.warnings)


def _translates_numbers(columns: Columns) -> bool:
    """As "zwanzig = 20" does. Any other column without letters only numbers the rows."""
    if (columns.table.separator, columns.width, len(columns.languages)) != ("equals", 2, 1):
        return False
    return all(may_be_entry(cell) for _, cells in columns.head for cell in cells)
