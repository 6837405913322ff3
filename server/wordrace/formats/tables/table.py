"""Rows of cells, and how lines of text are cut into them."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from wordrace.formats.lines import Line
from wordrace.formats.shape import TAB, Found
from wordrace.formats.tables.prose import is_sentence

HEAD_ROWS = 50  # enough to get past any title and to see the file's shape
COMMENT = ("# ", "## ", "### ", "```")
NUMBER_SIGN = re.compile(r"# \d+ (\w)")

Row = tuple[int, list[str]]  # the line it starts on, and its cells
Rows = Callable[[], Iterable[Row]]


@dataclass(frozen=True)
class Table:
    name: str
    rows: Rows
    last_line: int
    labels: Sequence[str] = ()  # where the format keeps a header apart from the rows
    separator: str | None = None  # by name, if the cells were cut from lines of text
    separators: Sequence[str] = ()  # those that the text could be cut at
    is_plain: bool = False  # known to hold no HTML
    notes: Sequence[Row] = ()  # text around the table, which is reported and not read
    headings: Sequence[Row] = ()  # likewise
    languages: Sequence[str] = ()  # of each column, or "", where its reader knows the columns
    found: Sequence[Found] = ()

    def filled(self) -> Iterator[Row]:
        """Rows without the padding, blank rows and comments that people add."""
        for line, padded in self.rows():
            cells = unpadded(padded)
            if cells and not is_comment(cells[0]):
                yield line, cells

    def head(self) -> list[Row]:
        return list(islice(self.filled(), HEAD_ROWS))


def is_comment(cell: str) -> bool:
    """In "# 1 is the best." the sign means "number", unlike in the heading "# 1 Greetings"."""
    if not cell.startswith(COMMENT):
        return False
    number = NUMBER_SIGN.match(cell)
    return not (number and (number[1].islower() or is_sentence(cell)))


def table_of(name: str, rows: Sequence[Row], labels: Sequence[str] = ()) -> Table:
    return Table(name, lambda: rows, rows[-1][0] if rows else 0, labels)


def unpadded(padded: Iterable[str]) -> list[str]:
    cells = [cell.strip() for cell in padded]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def column_at(rows: Iterable[Row], place: int) -> list[str]:
    """The cells of one column that hold anything."""
    return [cell for _, cells in rows if (cell := cell_at(cells, place))]


def cell_at(cells: list[str], place: int | None) -> str:
    return cells[place] if place is not None and place < len(cells) else ""


def unquoted_rows(lines: Iterable[Line], separator: str) -> Iterator[Row]:
    return ((number, line.split(separator)) for number, line in lines)


def spreadsheet_rows(lines: Iterable[Line], separator: str) -> Rows:
    """Quotes count if the whole file quotes as a spreadsheet does; else it was typed."""
    if len(separator) == 1 and _is_well_quoted(lines, separator):
        return lambda: _quoted_rows(lines, separator)
    if separator == TAB or len(separator) > 1:
        return lambda: unquoted_rows(lines, separator)
    return lambda: ((number, _typed_cells(line, separator)) for number, line in lines)


def _quoted_rows(lines: Iterable[Line], separator: str) -> Iterator[Row]:
    numbers: list[int] = []

    def texts() -> Iterator[str]:
        for number, line in lines:
            numbers.append(number)
            yield line + "\n"

    for cells in csv.reader(texts(), delimiter=separator, skipinitialspace=True, strict=True):
        yield numbers[0], cells
        numbers.clear()


def _is_well_quoted(lines: Iterable[Line], separator: str) -> bool:
    try:
        for _, cells in _quoted_rows(lines, separator):
            # Two stray quotes would swallow the rows between them.
            if separator == TAB and any("\n" in cell and TAB in cell for cell in cells):
                return False
    except csv.Error:
        return False
    return True


def _typed_cells(line: str, separator: str) -> list[str]:
    tight = re.sub(f'" +(?={re.escape(separator)})', '"', line)
    try:
        return next(csv.reader([tight], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return line.split(separator)
