"""Text as a table: which separator a file uses, if any."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice

from wordrace.decks.columns import find_header
from wordrace.decks.lines import Line, Lines
from wordrace.decks.table import HEAD_ROWS, SEPARATORS, TAB, Table, spreadsheet_rows

EXCEL_SEPARATOR = re.compile(r'"?sep=(.)"?', re.IGNORECASE)


def delimited_table(lines: Lines, languages: Sequence[str]) -> Table:
    body: Iterable[Line] = lines
    head = list(islice(lines.filled(), HEAD_ROWS))
    if len(head) == 1:
        body = head = _quizlet_cards(head[0])
    elif head and EXCEL_SEPARATOR.fullmatch(head[0][1]):
        body = list(lines.filled())[1:]
        head = head[1:]
    is_sheet = lines.name.lower().endswith((".csv", ".tsv"))
    trials = {
        separator: Table(lines.name, spreadsheet_rows(head, separator), lines.count)
        for separator in SEPARATORS
    }
    separator = _separator_by_header(trials, languages)
    separator = separator or _separator_by_shape(trials, languages, is_sheet)
    if separator is None and not is_sheet:
        return Table(lines.name, lambda: ((number, [line]) for number, line in body), lines.count)
    return Table(lines.name, spreadsheet_rows(body, separator or TAB), lines.count)


def _quizlet_cards(only_line: Line) -> list[Line]:
    """Quizlet can put a whole set on one line, with semicolons between the cards."""
    number, line = only_line
    cards = [card for card in line.split(";") if card.strip()]
    for separator, least in ((TAB, 2), (",", 3)):
        if len(cards) >= least and all(separator in card for card in cards):
            return [(number, card) for card in cards]
    return [only_line]


def _separator_by_header(trials: dict[str, Table], languages: Sequence[str]) -> str | None:
    named = {}
    for separator, table in trials.items():
        if header := find_header(table.head(), languages):
            named[separator] = (len(header.languages), header.width)
    return max(named, key=named.__getitem__, default=None)


def _separator_by_shape(
    trials: dict[str, Table], languages: Sequence[str], is_sheet: bool
) -> str | None:
    """The separator that cuts most rows alike. Commas in a list of sentences do not."""
    shares = {}
    for separator, table in trials.items():
        widths = Counter(len(cells) for _, cells in table.head())
        split = [count for width, count in widths.items() if width > 1]
        if separator == TAB and sum(split) > widths.total() / 2:
            return TAB
        # Where several languages are named, a stray comma in some rows is no objection.
        cut = sum(split) if len(languages) > 1 else max(split, default=0)
        if cut > 0.7 * widths.total():
            shares[separator] = max(split) / widths.total()
    if len(languages) == 1 and not is_sheet:
        return None
    return max(shares, key=shares.__getitem__, default=None)
