"""Cuts a host's list into columns, and finds the language of each."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from wordrace import formats
from wordrace.formats.problems import Unreadable
from wordrace.formats.shape import LEFT_OUT, TEXTBOOK, Shape
from wordrace.formats.tables.prose import is_sentence, most
from wordrace.language.codes import language_name
from wordrace.language.entries import is_entry, word_count
from wordrace.language.guessing import guess_language
from wordrace.language.markup import read_markup
from wordrace.language.sentence import MAX_TILES
from wordrace.modes.interface import LessonLine, Mode, Source
from wordrace.modes.mixing import FIRST_MODES
from wordrace.modes.registry import MODES
from wordrace.protocol.settings import MAX_ROUNDS, NewRoom, RoomSettings

if TYPE_CHECKING:
    from wordrace.formats import Rows

MAX_LINES = 2 * MAX_ROUNDS  # with headings, and with paragraphs that a margin broke
MIN_WORDS = 3  # of a sentence that has no stop to show for it
MOST_SENTENCES = 2  # of a long item that is no paragraph
HINT_LANGUAGE = "en"  # of a translation beside a noun or word, until the host names one
UNKNOWN_LANGUAGE = "und"
OWN_NOTATION = {"plural", "word"}  # these cut their lines themselves: "das Buch - die Bücher"


def rows(request: NewRoom, language: str, modes: Sequence[Mode]) -> "Rows":
    items = [" ".join(item.replace("\0", "").splitlines()) for item in request.items]
    filled = sum(bool(item.strip()) for item in items)
    if not filled:
        raise Unreadable("empty", "Every one of the items is empty.")
    if filled > MAX_LINES:
        raise _too_many_lines()
    text, separator = "\n".join(items), request.separator
    read = partial(formats.read_rows, text, leave_out=request.leave_out, language=language)
    found = read(separator=separator, header=request.header)
    header = request.header
    if header is None and found.shape.separator != TEXTBOOK:
        header = _header_for_words(found, modes)
    is_open = not (separator or request.languages)
    if is_open and any(own.takes == "sentences" for own in modes) and _is_cut_by_punctuation(found):
        separator = "none"
    if is_open and found.shape.separator == TEXTBOOK and _is_one_a_round(request, items, language):
        separator = "none"
    if (separator, header) != (request.separator, request.header):
        found = read(separator=separator, header=header)
    if len(found.rows) > MAX_ROUNDS:
        raise _too_many_lines()
    return found


def named(read: "Rows", request: NewRoom, settings: RoomSettings, modes: Sequence[Mode]) -> Shape:
    from wordrace.formats.reader import named_language

    shape, given, language = read.shape, request.languages, settings.language
    codes = [column.language for column in shape.columns]
    if given and len(given) != len(codes):
        message = f"The list has {len(codes)} columns. Name one language for each."
        raise Unreadable("column_count", message, shape)
    has_meanings = len(codes) == 2 and not _are_typed(modes) and _has_meanings(read, modes)
    if given:
        codes = [code if code in ("", LEFT_OUT) else named_language(code) for code in given]
    elif has_meanings and codes == ["", ""]:
        codes = _guessed(read, language)
        if codes[0] == codes[1]:  # "das Buch - die Bücher", or a definition
            has_meanings, codes[1] = not codes[0] or len(modes) == 1, ""
    elif len(codes) > 1 and not any(codes) and not _are_typed(modes):
        guessed = _guessed(read, language)
        codes = [code if guessed.count(code) == 1 else "" for code in guessed]
    if language not in codes and (codes.count("") == 1 or (has_meanings and "" in codes)):
        codes[codes.index("")] = language
    if has_meanings and "" in codes and hint_language(settings) not in codes:
        codes[codes.index("")] = hint_language(settings)
    columns = [replace(own, language=code) for own, code in zip(shape.columns, codes, strict=True)]
    shape = replace(shape, columns=columns)
    if codes and language not in codes and "" not in codes:
        message = f"No column of the list is in {language_name(language)}, the room's language."
        raise Unreadable("no_column", message, shape, language=language)
    return shape


def hint_language(settings: RoomSettings) -> str:
    """Of a translation that is too short to tell: the host's, or one that is not the room's."""
    choices = (settings.hint, HINT_LANGUAGE, UNKNOWN_LANGUAGE)
    return next(code for code in choices if code and code != settings.language)


def comes_as_typed(shape: Shape, language: str, modes: Sequence[Mode]) -> bool:
    return _are_typed(modes) and {column.language for column in shape.columns} <= {language, ""}


def unclear(shape: Shape, language: str) -> Unreadable:
    if [column.language for column in shape.columns].count(language) > 1:
        message = f"Two columns of the list are in {language_name(language)}. Leave one out."
        return Unreadable("same_language", message, shape, language=language)
    message = (
        f"The list has {len(shape.columns)} columns. Name their `languages`, "
        'or set `separator` to "none" to keep each line whole.'
    )
    return Unreadable("languages_needed", message, shape)


def _guessed(read: "Rows", expected: str) -> list[str]:
    places = range(len(read.shape.columns))
    return [guess_language((row.cells[place] for row in read.rows), expected) for place in places]


def _are_typed(modes: Sequence[Mode]) -> bool:
    return {mode.name for mode in modes} <= OWN_NOTATION


def _has_meanings(read: "Rows", modes: Sequence[Mode]) -> bool:
    """Whether it is a word list, whose columns are not worth a question."""
    if read.shape.separator == TEXTBOOK or all(mode.takes == "words" for mode in modes):
        return True
    if [mode.name for mode in modes] == ["gap"] or any(
        read_markup(row.cells[0]).gaps for row in read.rows
    ):
        return True  # what stands beside a gap is its translation
    words = sum(is_entry(row.cells[0]) and not is_sentence(row.cells[0]) for row in read.rows)
    return words >= MIN_WORDS or most(words, len(read.rows))


def _header_for_words(rows: "Rows", modes: Sequence[Mode]) -> bool | None:
    """Where single words are played, "French" and "Wort" are items and no header."""
    if all(mode.takes == "sentences" for mode in modes):  # where "I speak English" is an item
        from wordrace.formats.tables.labels import may_be_a_sentence

        labels = [column.label for column in rows.shape.columns]
        is_item = rows.shape.header and len(labels) == 1 and may_be_a_sentence(labels[0])
        return False if is_item else None
    if rows.shape.header:
        return None if len(rows.shape.columns) > 1 else False
    first = [cell.casefold() for row in rows.rows[:1] for cell in row.typed[:2]]
    return True if first == ["singular", "plural"] else None


def _is_cut_by_punctuation(rows: "Rows") -> bool:
    """As when sentences, such as "1 + 1 = 2 is true.", have a dash or sign of their own."""
    if rows.shape.separator not in ("dash", "equals") or rows.shape.header:
        return False
    cut = [
        row.typed
        for row in rows.rows
        if any(row.typed[:1]) and any(map(str.isalpha, "".join(row.typed[1:])))
    ]
    clauses = sum(len(cells[0].split()) >= MIN_WORDS for cells in cut)
    if clauses > 1 and most(clauses, len(rows.rows)):
        return False  # translations, whose writer put a stop only at the end of the line
    return all(is_sentence(cells[-1]) and not is_sentence(cells[0]) for cells in cut)


def _is_one_a_round(request: NewRoom, items: Sequence[str], language: str) -> bool:
    """A program sees no preview, so items that can each be played are never cut or dropped."""
    from wordrace.formats.textbook.pairs import cut
    from wordrace.formats.textbook.running_text import sentences_of

    if request.mode not in FIRST_MODES or request.skip_unusable is not None or request.leave_out:
        return False
    read, source = MODES[request.mode].read_own, Source(RoomSettings(language=language))
    return not any(
        cut(item).separator
        or read(LessonLine(item, {}), source).problem
        or (word_count(item) > MAX_TILES and len(sentences_of(item, language)) > MOST_SENTENCES)
        for item in filter(str.strip, items)
    )


def _too_many_lines() -> Unreadable:
    message = f"A room may have {MAX_ROUNDS} items. Save a longer list as a deck."
    return Unreadable("too_many_lines", message, limit=MAX_ROUNDS)
