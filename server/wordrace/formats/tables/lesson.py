"""A table with a column for each language, read into a draft."""

import re
from collections.abc import Iterator

from wordrace.escaping import unguard_cell
from wordrace.formats.draft import Draft
from wordrace.formats.problems import Unreadable
from wordrace.formats.progress import Progress, reported
from wordrace.formats.remarks import NO_REMARKS, Remarks
from wordrace.formats.shape import LEFT_OUT, NOTES, Choices
from wordrace.formats.tables.cells import Wordings, parallel_lines, sentences_in, shown
from wordrace.formats.tables.columns import Columns, find_columns, name_columns
from wordrace.formats.tables.markers import Markers
from wordrace.formats.tables.markup import without_markup
from wordrace.formats.tables.prose import is_sentence, most
from wordrace.formats.tables.remarks import split_remarks
from wordrace.formats.tables.table import Row, Table, cell_at, column_at, is_comment, unpadded
from wordrace.formats.tables.tag_columns import tags_of_row
from wordrace.language.markup import read_markup
from wordrace.language.own_decoys import read_decoys

# Saved in an encoding that lacks them, letters become "?"; read in the wrong one, "Ã¼" or "�".
LOST_LETTERS = re.compile(r"\ufffd|[ÃÐ][\x80-\xbf]|\?{2,} \?{2}|\?[a-zß-ž]")
EXPORTED_NOTES = re.compile(r"\[?[a-z]{2,3}\]? note")


def read_lesson(table: Table, choices: Choices, draft: Draft, progress: Progress) -> None:
    draft.file = table.name
    report_surroundings(table, draft)
    if table.found and not table.head():
        raise nothing_kept(find_columns(table, choices))
    if not table.head():
        return
    columns = checked_columns(table, choices, draft)
    name_columns(columns, choices)
    draft.shape = draft.shape or columns.shape()
    reader = _RowReader(columns, draft)
    for line, cells in reported(rows_of(columns, choices, draft), table.last_line, progress):
        reader.read(line, cells)


def report_surroundings(table: Table, draft: Draft) -> None:
    for line, cells in table.notes:
        draft.skip(line, "note", " ".join(cells), "is outside the lesson, so it was left out.")
    for line, cells in table.headings:
        draft.skip(line, "title", " ".join(cells), "was taken for a title.")


def nothing_kept(columns: Columns) -> Unreadable:
    return Unreadable("nothing_kept", "Every sentence of the text is left out.", columns.shape())


def checked_columns(table: Table, choices: Choices, draft: Draft) -> Columns:
    for line, cells in [(1, table.labels), *table.head()]:
        draft.allowance.check_columns(len(cells), line)
    return find_columns(table, choices)


def rows_of(columns: Columns, choices: Choices, draft: Draft) -> Iterator[Row]:
    """The rows below the header, still padded. Each is the draft's `row` while it is read."""
    header = columns.header
    # Whoever names both the separator and the header sends a table, with no comments in it.
    is_exact = bool(choices.header and choices.separator)
    for place in (*header.unknown, *header.readings):
        if columns.languages.get(place) == LEFT_OUT and not choices.languages:
            reason = "names no language, so its column is left out."
            if place in header.readings:
                reason = "is a reading, so its column is left out."
            draft.skip(header.line, "unknown_column", header.labels[place], reason)
    for place in columns.notes():
        label = cell_at(header.labels, place)
        if not (NOTES in choices.languages or EXPORTED_NOTES.fullmatch(label)):
            reason = "holds notes, which all players see with the answer."
            draft.warn(header.line, "shown_notes", label, reason)
    for line, padded in columns.table.rows():
        cells = unpadded(padded)
        draft.row = ()
        draft.allowance.check_columns(len(cells), line)
        if not cells or line == header.line or cells == header.labels or cells[0].startswith("```"):
            continue
        if line < header.line:
            draft.skip(line, "title", " ".join(cells), "was taken for a title.")
            continue
        beyond = (
            cells[max(columns.languages, default=-1) + 1 :] if len(cells) > columns.width else []
        )
        draft.row = [cell_at(cells, place) for place in columns.languages] + beyond
        if is_comment(cells[0]) and not (is_exact and len(padded) >= columns.width):
            draft.skip(line, "comment", " ".join(cells), "starts with #, as a comment does.")
        else:
            yield line, cells + [""] * (len(padded) - len(cells))
    draft.row = ()


def note_in(cells: list[str], columns: Columns, language: str) -> str:
    """As it was typed, since brackets, stars and numbers all mean something in a note."""
    places = (place for place, code in columns.notes().items() if code in ("", language))
    note = " ".join(filter(None, (unguard_cell(cell_at(cells, place)) for place in places)))
    is_from_anki = columns.table.labels and not columns.table.is_plain
    return without_markup(note, True) if is_from_anki else note


def warn_of_lost_letters(line: int, text: str, draft: Draft) -> None:
    if LOST_LETTERS.search(text):
        reason = "seems to have lost letters. Save the original again, as xlsx or CSV UTF-8."
        draft.warn(line, "lost_letters", text, reason)


class _RowReader:
    def __init__(self, columns: Columns, draft: Draft) -> None:
        self._columns = columns
        self._draft = draft
        self._played = columns.played()
        self._has_notes = bool(columns.notes())
        self._tags = columns.tags()
        self._decoys = columns.decoys()
        self._has_html = not columns.table.is_plain
        self._markers = {
            place: Markers(column_at(columns.head, place), language)
            for place, language in self._played.items()
        }
        pairs = [cells for _, cells in columns.head if len(cells) > 1]
        self._has_sentences = most(sum(any(map(is_sentence, row)) for row in pairs), len(pairs))
        self._has_begun = False

    def read(self, line: int, padded: list[str]) -> None:
        columns, draft = self._columns, self._draft
        cells = unpadded(padded)
        is_lone = len(cells) == 1 and columns.width > 1 and not columns.table.languages
        if is_lone and self._skips_lone_cell(line, padded):
            return
        self._has_begun = True
        if columns.widest and len(cells) > columns.widest:
            reason = (
                f"has {len(cells)} cells, not {columns.widest}. "
                "Put quotes around a sentence that contains the separator."
            )
            draft.skip(line, "extra_cells", cells[0] or cells[-1], reason)
            return
        for place in range(columns.width, len(cells)):
            if cells[place] and columns.languages.get(place, LEFT_OUT) == LEFT_OUT:
                draft.warn(line, "extra_note", cells[place], "has no column, so it was left out.")
        self._read_cells(line, cells)

    def _skips_lone_cell(self, line: int, padded: list[str]) -> bool:
        """It is a sentence with no translation yet, a heading, or the rest of the line above."""
        text = shown(padded[0], self._has_html)
        is_uncut = len(padded) == 1
        has_header = bool(self._columns.header.labels)
        # Quizlet exports the second line of a card as a line without a tab.
        if (
            is_uncut
            and self._has_begun
            and not has_header
            and self._columns.table.separator == "tab"
        ):
            self._draft.skip(line, "note", text, "has no tab, so its language is unclear.")
            return True
        is_heading = (is_uncut and self._has_sentences) or not (self._has_begun or has_header)
        if is_heading and not is_sentence(text):
            self._draft.skip(line, "title", text, "was taken for a title.")
            return True
        return False

    def _read_cells(self, line: int, cells: list[str]) -> None:
        only = cell_at(cells, self._columns.header.hints_for)
        if only and only not in self._played.values():
            self._draft.skip(line, "unknown_language", only, "is not a language of this table.")
            return
        filled, remarks = {}, {}
        for place in self._played:
            if cell := cell_at(cells, place):
                cell, remarks[place] = split_remarks(cell)
                filled[place] = shown(cell, self._has_html)
        for texts in parallel_lines(list(filled.values())):
            found = {
                place: sentences_in(text, self._markers[place])
                for place, text in zip(filled, texts, strict=True)
            }
            for group in translations_among(found):
                self._add(line, cells, group, only, remarks)

    def _add(
        self,
        line: int,
        cells: list[str],
        group: list[tuple[int, Wordings]],
        only: str,
        remarks: dict[int, Remarks],
    ) -> None:
        draft, credited = self._draft, self._columns.header.credits
        sentences = []
        hints = []
        for place, (text, *orders) in group:
            language = self._played[place]
            if only and language != only:
                hints.append((language, draft.usable(line, read_markup(text).text)))
                continue
            warn_of_lost_letters(line, text, draft)
            credit = unguard_cell(cell_at(cells, credited.get(language, credited.get(""))))
            if sentence := draft.add_marked(line, language, text, credit):
                if (said := remarks[place]) is not NO_REMARKS:
                    draft.reject_orders(line, sentence, said.rejected)
                    sentence.confirmed |= said.confirm(sentence.text)
                    draft.add_note(line, sentence, said.note)
                    draft.add_decoys(line, sentence, said.decoys)
                if written := cell_at(cells, self._decoys.get(language)):
                    draft.add_decoys(line, sentence, read_decoys(written))
                if self._has_notes:
                    draft.add_note(line, sentence, note_in(cells, self._columns, language))
                if self._tags:
                    draft.add_tags(line, sentence, **tags_of_row(cells, self._tags, language))
                draft.add_orders(line, sentence, orders)
                sentences.append(sentence)
        draft.link(*sentences)
        for sentence in sentences:
            for language, text in hints:
                draft.add_hint(sentence, language, text)


def translations_among(found: dict[int, list[Wordings]]) -> list[list[tuple[int, Wordings]]]:
    """A row's sentences in groups. Cells that list equally many pair off; else all are one."""
    counts = {len(sentences) for sentences in found.values()}
    if len(counts) == 1:
        return [list(zip(found, group, strict=True)) for group in zip(*found.values(), strict=True)]
    return [[(place, wordings) for place in found for wordings in found[place]]]
