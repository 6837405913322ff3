"""A table with a column for each language, read into a draft."""

import re
from collections.abc import Sequence

from wordrace.decks.anki import without_markup
from wordrace.decks.cells import split_orders, unguard
from wordrace.decks.columns import Columns, columns_of
from wordrace.decks.draft import Draft
from wordrace.decks.progress import Progress, reported
from wordrace.decks.table import Row, Table, cell_at

LIST_MARKER = re.compile(r"\A(\d{1,3}[.)]|[a-z]\)|[-–•*])\s+")


def read_lesson(table: Table, languages: Sequence[str], draft: Draft, progress: Progress) -> None:
    head = table.head()
    if not head:
        return
    draft.file = table.name
    columns = columns_of(table.name, head, languages)
    is_list = not columns.labels and _is_list(head)
    for line, cells in reported(table.filled(), table.last_line, progress):
        draft.allowance.check_columns(len(cells), line)
        if is_list:
            cells[0] = LIST_MARKER.sub("", cells[0])
        if line < columns.header_line or line in columns.title_lines:
            draft.skip(line, "title", " ".join(cells), "was taken for a title.")
        elif line == columns.header_line:
            for label in columns.unknown:
                reason = "names no language, so its column is left out."
                draft.skip(line, "unknown_column", label, reason)
        elif cells == columns.labels:
            continue
        elif len(cells) > columns.width:
            reason = (
                f"has {len(cells)} cells, not {columns.width}. "
                "Put quotes around a sentence that contains the separator."
            )
            draft.skip(line, "extra_cells", cells[0] or cells[-1], reason)
        elif columns.labels or table.is_plain:
            _read_row(line, [unguard(cell) for cell in cells], columns, draft)
        else:  # older Anki versions export HTML without saying so
            _read_row(line, [unguard(without_markup(cell)) for cell in cells], columns, draft)


def _is_list(head: Sequence[Row]) -> bool:
    """Numbered or bulleted as on a worksheet. One "1. Mai" among other sentences is not."""
    marked = sum(bool(LIST_MARKER.match(cells[0])) for _, cells in head)
    return marked > max(1, len(head) / 2)


def _read_row(line: int, cells: list[str], columns: Columns, draft: Draft) -> None:
    only = cell_at(cells, columns.hints_for)
    if only and only not in columns.languages.values():
        draft.skip(line, "unknown_language", only, "is not a language of this table.")
        return
    sentences = []
    hints = []
    for place, language in columns.languages.items():
        text, *orders = split_orders(cell_at(cells, place))
        if only and language != only:
            hints.append((language, draft.usable(line, text)))
            continue
        credit = cell_at(cells, columns.credits.get(language, columns.credits.get("")))
        if sentence := draft.add(line, language, text, credit):
            draft.add_orders(line, sentence, orders)
            sentences.append(sentence)
    draft.link(*sentences)
    for sentence in sentences:
        for language, text in hints:
            draft.add_hint(sentence, language, text)
