"""The rows of a host's list as lines in the room's language, each with its hints."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from wordrace.decks.own_list.columns import comes_as_typed
from wordrace.formats.problems import Skipped, excerpt, quoted
from wordrace.formats.remarks import NO_REMARKS, Remarks
from wordrace.formats.shape import LEFT_OUT, NOTES, Shape
from wordrace.language.codes import language_name
from wordrace.language.entries import has_stop, is_entry
from wordrace.language.markup import without_markup
from wordrace.modes import lessons
from wordrace.modes.interface import LessonLine, Mode
from wordrace.protocol.checks import MAX_NOTE_LENGTH
from wordrace.protocol.settings import MAX_ROUNDS

if TYPE_CHECKING:
    from wordrace.formats import ReadRow

MAX_LENGTH = 300  # characters of an item with its other orders, and of each hint
WORDS_AN_EXAMPLE = 3  # in a mixed match


class Line(Struct):
    number: int
    text: str  # with whatever stands beside it in a column of no known language, after a tab
    hints: dict[str, str]
    remarks: Remarks

    @property
    def for_modes(self) -> LessonLine:
        return LessonLine(self.text, self.hints, self.remarks.note)


def of_rows(
    rows: Sequence["ReadRow"], shape: Shape, language: str, modes: Sequence[Mode]
) -> tuple[list[Line], list[Skipped]]:
    """Those to play, and those that cannot be."""
    codes = [column.language for column in shape.columns]
    as_typed = comes_as_typed(shape, language, modes)
    no_hints = (language, "", LEFT_OUT, NOTES)
    lines: list[Line] = []
    unfit: list[Skipped] = []
    for row in {(row.line, *row.typed): row for row in rows}.values() if as_typed else rows:
        cells = list(zip(codes, row.cells, strict=True))
        played = [cell for wanted in (language, "") for code, cell in cells if code == wanted]
        text = "\t".join(filter(None, row.typed if as_typed and len(codes) < 3 else played))
        hints = {code: cell for code, cell in cells if cell and code not in no_hints}
        remarks = _remarks(row, shape, language)
        longest = max([text, *hints.values()], key=len)
        if len(longest) > MAX_LENGTH:
            reason = f"is over {MAX_LENGTH} characters."
            unfit.append(_skipped(row.line, "too_long", longest, reason, MAX_LENGTH))
        elif len(remarks.note) > MAX_NOTE_LENGTH:
            reason = f"is over {MAX_NOTE_LENGTH} characters."
            unfit.append(_skipped(row.line, "too_long", remarks.note, reason, MAX_NOTE_LENGTH))
        elif text:
            lines.append(Line(row.line, text, _without_orders(hints), remarks))
        else:
            reason = f"has no text in {language_name(language)}."
            unfit.append(_skipped(row.line, "no_text", " ".join(row.typed).strip(), reason))
    return lines, unfit


def with_examples(lines: list[Line], modes: Sequence[Mode]) -> list[Line]:
    """The examples of a word list that has no other sentences are played as its sentences."""
    wanted = [mode.takes for mode in modes]
    if "sentences" not in wanted or not all(lessons.words_among([own.for_modes for own in lines])):
        return lines
    notes = {line.remarks.note: line.number for line in lines if line.remarks.note}
    examples = [
        Line(number, note, {}, NO_REMARKS)
        for note, number in notes.items()
        if has_stop(note) and not is_entry(note)
    ]
    step = WORDS_AN_EXAMPLE if "words" in wanted else 1
    return lines + examples[::step][: MAX_ROUNDS - len(lines)]


def _remarks(row: "ReadRow", shape: Shape, language: str) -> Remarks:
    from wordrace.formats.tables.note_labels import note_language

    columns = list(zip(shape.columns, row.remarks, row.as_notes, strict=True))
    own = next((said for column, said, _ in columns if column.language == language), NO_REMARKS)
    notes = [
        note
        for column, _, note in columns
        if column.language == NOTES and note_language(column.label) in (None, "", language)
    ]
    return own._replace(note=" ".join(filter(None, [own.note, *notes])))


def _without_orders(hints: dict[str, str]) -> dict[str, str]:
    return {code: without_markup(hint.partition(" | ")[0]) for code, hint in hints.items()}


def _skipped(line: int, code: str, text: str, reason: str, limit: int = 0) -> Skipped:
    return Skipped("", line, code, f"{quoted(text)} {reason}", excerpt(text), limit=limit)
