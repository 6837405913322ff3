"""From a file or a paste to a list of names: all of them, or a refusal that names the line."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile
from unicodedata import normalize

from wordrace.formats.limits import UPLOAD_LIMITS, Allowance
from wordrace.formats.problems import Unreadable, excerpt, quoted
from wordrace.formats.rosters import cutting, names
from wordrace.formats.rosters.headings import NameColumns, name_columns
from wordrace.formats.rosters.roster import MAX_NAME_LENGTH, MAX_PUPILS, Roster
from wordrace.formats.tables.table import HEAD_ROWS, Row, Table, cell_at, column_at
from wordrace.formats.unpacking import Upload

_LIMITS = replace(UPLOAD_LIMITS, rows=5000, columns=300)  # some programs export all that they know
MAX_TITLE_ROWS = 3
MIN_SORTED_ROWS = 5  # fewer may be in order by chance
_TITLE = re.compile(
    r"\b(?:class|classe|clase|klasse \d|\w*liste|lista|roster|register|group|groupe|grupo|gruppe"
    r"|الصف|قائمة)\b|\b20\d\d[/-]\d\d+$|^\d+ ?[a-z]?$|^(?:year|form|kurs|curso) \d|^[^,]*:",
    re.IGNORECASE,
)
# Page is a surname too, so these words need a number.
_FOOTER = re.compile(
    r"(?:total|gesamt|summe|anzahl|effectif|page|seite|página|printed|exported|generated|gedruckt"
    r"|المجموع)\b.*\d|[^,]*:|\d+ (?:pupils|students|rows|schüler|élèves|alumnos)",
    re.IGNORECASE,
)


def read_roster(file: Upload, *, family_first: bool | None = None) -> Roster:
    """`family_first` settles what the list leaves open."""
    rows = _only_list([_rows(table) for table in cutting.tables(file, Allowance(_LIMITS))])
    while rows and _is_footer(rows[-1][1]):
        rows.pop()
    if header := _header(rows):
        at, columns = header
        body = [row for row in rows[at + 1 :] if row[1] != rows[at][1]]  # each page may repeat it
        width = len(rows[at][1])
    else:
        body = _below_titles(rows)
        columns, width = _guessed_columns(body), 0
        body = list(dropwhile(lambda row: len(row[1]) == 1 and max(columns.all) > 0, body))
        if family_first is None:
            family_first = _is_sorted_by_first_of_two(body, columns)
        if family_first and columns.family:
            columns = NameColumns(columns.family[0], [columns.given])
    if not body:
        raise _no_names()

    if columns.family_first is None:
        cells = [names.cleaned(cell_at(own, columns.given)) for _, own in body]
        is_open = bool(columns.family) or any(map(names.has_open_order, cells))
        columns = columns._replace(family_first=bool(family_first))
    else:
        is_open = False
    kept = {line for line, _ in body}
    left_out = [] if header else [" ".join(own) for line, own in rows if line not in kept]
    titles = [excerpt(own) for own in left_out]
    return Roster(_names(body, columns, width), is_open, titles, is_open and bool(family_first))


def _rows(table: Table) -> list[Row]:
    filled = (row for row in table.filled() if "".join(row[1]).strip(",;| "))
    return [*([(0, [*table.labels])] if table.labels else []), *filled]


def _only_list(sheets: list[list[Row]]) -> list[Row]:
    filled = [rows for rows in sheets if rows]
    lists = [rows for rows in filled if _header(rows)] or filled
    if len(lists) > 1:
        message = "This file has several lists. Copy this class's names, and paste them."
        raise Unreadable("several_lists", message)
    if not lists:
        raise _no_names()
    return lists[0]


def _header(rows: Sequence[Row]) -> tuple[int, NameColumns] | None:
    """A title such as "Pupils" can pass for one, so the widest counts."""
    found = [
        (at, columns)
        for at, (_, cells) in enumerate(rows[:HEAD_ROWS])
        if (columns := name_columns(cells))
    ]
    return max(found, key=lambda own: (len(own[1].all), len(rows[own[0]][1])), default=None)


def _below_titles(rows: list[Row]) -> list[Row]:
    """A title says what the list is, or stands apart from it."""
    gaps = [at for at in range(1, len(rows)) if rows[at][0] > rows[at - 1][0] + 1]
    if len(gaps) == 1 and gaps[0] <= MAX_TITLE_ROWS and 2 * gaps[0] < len(rows):
        rows = rows[gaps[0] :]
    rows = list(dropwhile(lambda row: len(row[1]) == 1 and _TITLE.search(row[1][0]), rows))
    for is_entry in (names.has_list_mark, names.has_comma):  # or is written unlike all below it
        entries = [is_entry(cells[0]) for _, cells in rows]
        titles = entries.count(False)
        if titles <= MAX_TITLE_ROWS and 2 * titles + 1 < len(rows) and all(entries[titles:]):
            return rows[titles:]
    return rows


def _is_sorted_by_first_of_two(rows: Sequence[Row], columns: NameColumns) -> bool:
    """Schools' programs sort by surname."""

    def is_sorted(place: int) -> bool:
        initials = [normalize("NFD", own.strip())[:1] for own in column_at(rows, place)]
        capitals = [*filter(str.isupper, initials)]  # "von Berg" may be under B or V
        return len(capitals) >= MIN_SORTED_ROWS and capitals == sorted(capitals)

    return bool(columns.family) and is_sorted(columns.given) and not is_sorted(columns.family[0])


def _is_footer(cells: list[str]) -> bool:
    first, *rest = filter(None, cells)
    has_only_numbers = not any(map(names.is_name, rest[:1]))
    return bool(_FOOTER.match(" ".join([first, *rest]) if has_only_numbers else first))


def _guessed_columns(rows: Sequence[Row]) -> NameColumns:
    width = max((len(cells) for _, cells in rows), default=0)
    if width == 1:
        return NameColumns(0)
    cells = {place: [*map(names.cleaned, column_at(rows, place))] for place in range(width)}
    likely = [place for place, own in cells.items() if _are_names(own, len(rows))]
    if not likely:
        raise _no_names()
    first = likely[0]
    if not all(map(str.islower, cells[first])):  # then a column in lower case holds remarks
        likely = [place for place in likely if not all(map(str.islower, cells[place]))]
    are_whole = all(" " in own for own in cells[first] if names.is_name(own))
    if len(likely) == 1 or (are_whole and len(rows) > 1):
        return NameColumns(first)
    if likely != [first, first + 1]:
        message = 'Several columns could be names. Head them "First name" and "Surname".'
        raise Unreadable("unclear_columns", message)
    return NameColumns(first, [first + 1])


def _are_names(cells: list[str], rows: int) -> bool:
    """A column of genders or religions repeats itself."""
    return 2 * len({cell for cell in cells if len(cell) > 1 and names.is_name(cell)}) > rows


def _names(rows: Sequence[Row], columns: NameColumns, width: int) -> list[str]:
    lines: dict[str, int] = {}
    found: list[str] = []
    for line, cells in rows:
        if not any(cell_at(cells, place) for place in columns.all) and _is_blank(cells):
            continue
        if 1 < width < len(cells):
            message = f"Line {line} has more cells than the heading. Is a separator in a name?"
            raise Unreadable("extra_cells", message, line=line)
        name = _name(line, cells, columns)
        if name.casefold() in lines:
            first = lines[name.casefold()]
            message = f"Lines {first} and {line} both have {quoted(name)}. Add an initial to each."
            raise Unreadable("same_name", message, line=line, first=first, name=excerpt(name))
        if len(found) == MAX_PUPILS:
            message = f"Line {line} is one too many. A class holds {MAX_PUPILS} pupils."
            raise Unreadable("too_many_pupils", message, line=line, limit=MAX_PUPILS)
        lines[name.casefold()] = line
        found.append(name)
    if not found:
        raise _no_names()
    return found


def _is_blank(cells: list[str]) -> bool:
    """A form's spare lines are numbered."""
    return len(cells) == 1 and cells[0].rstrip(".").isdigit()


def _name(line: int, cells: list[str], columns: NameColumns) -> str:
    given, *family = (names.cleaned(cell_at(cells, place)) for place in columns.all)
    if not (given or any(family)):
        raise Unreadable("no_name", f"Line {line} has no name.", line=line)
    for part in filter(None, [given, *family]):
        if not names.is_name(part):
            message = f"Line {line} has {quoted(part)}, which is not a name."
            raise Unreadable("not_a_name", message, line=line, name=excerpt(part))
    if family:
        name = names.joined(given, " ".join(filter(None, family)))
    else:
        name = names.given_name_first(given, family_first=bool(columns.family_first))
    if len(name) > MAX_NAME_LENGTH:
        message = f"The name on line {line} has over {MAX_NAME_LENGTH} characters."
        raise Unreadable("long_name", message, line=line, limit=MAX_NAME_LENGTH)
    return name


def _no_names() -> Unreadable:
    return Unreadable("no_names", "No names were found. Put each pupil on a line of their own.")
