"""Finds a table's header, and reads what it says of each column."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from wordrace.formats.tables.labels import (
    has_own_script,
    is_a_word,
    may_be_a_sentence,
    plain_label,
    read_label,
)
from wordrace.formats.tables.note_labels import note_language
from wordrace.formats.tables.prose import is_latin, is_sentence, most
from wordrace.formats.tables.table import Row, column_at
from wordrace.formats.tables.tag_columns import TagColumn, tag_column

CREDIT = "credit"
HINTS_FOR = "hints for"
CREDIT_LABELS = {CREDIT, "credits", "attribution", "author"}
DECOY_LABEL = re.compile(
    r"decoys?|distractors?|ablenker|distraktor(?:en)?|störwörter|distractor(?:es)?|señuelos?"
    r"|intrusos?|intrus|leurres?|distracteurs?|مشتتات|المشتتات"
)
LICENCE_LABELS = {"licence", "license"}
NUMBER_OR_LANGUAGE = ("id", "no")  # Indonesian and Norwegian, if there are sentences below
MAX_HEADER_CELLS = 200  # looking up a name is slow, and wider rows are refused later
MAX_ROWS_ABOVE = 10


@dataclass
class Header:
    line: int = 0
    labels: list[str] = field(default_factory=list)
    languages: dict[int, str] = field(default_factory=dict)
    readings: dict[int, str] = field(default_factory=dict)  # by the language that they help with
    unknown: list[int] = field(default_factory=list)
    credits: dict[str, int] = field(default_factory=dict)  # by language; "" is for all
    notes: dict[int, str] = field(default_factory=dict)  # the language that each is for, or ""
    decoys: dict[str, int] = field(default_factory=dict)  # by language, as credits are
    tags: dict[int, TagColumn] = field(default_factory=dict)
    hints_for: int | None = None
    licence: int | None = None

    def bookkeeping(self) -> set[int | None]:
        return {
            *self.credits.values(),
            *self.decoys.values(),
            *self.tags,
            self.hints_for,
            self.licence,
        }


def find_header(head: Sequence[Row], given: Sequence[str] = ()) -> Header | None:
    """The first row that names languages and has nothing but titles above it."""
    widest_above = 0
    lone = None
    for place, row in enumerate(head[:MAX_ROWS_ABOVE]):
        sentences = sum(map(is_sentence, row[1]))
        header = as_header(row, head[place + 1 :])
        named = set(header.languages.values())
        if named and _is_first_row_of_words(header, head[place + 1 :]):
            named = set()
        if len(named) > 1:
            return header
        if sentences > 1:  # the lesson has begun
            break
        filled = sum(map(bool, row[1]))
        if named and not sentences and filled > widest_above:
            lone = header
        widest_above = max(widest_above, filled)
    if lone and len(lone.labels) == 1 and usual_width(head) > 1:
        return None  # a title such as "German" above several columns
    return lone if lone and _agrees(lone, given) else None


def as_header(row: Row, below: Sequence[Row]) -> Header:
    header = Header(row[0], row[1][:MAX_HEADER_CELLS])
    for place, cell in enumerate(header.labels):
        label = plain_label(cell)
        owner, _, last_word = label.rpartition(" ")
        if label in CREDIT_LABELS or (last_word == CREDIT and read_label(owner).language):
            header.credits[owner and read_label(owner).language] = place
        elif DECOY_LABEL.fullmatch(last_word) and (not owner or read_label(owner).language):
            header.decoys[owner and read_label(owner).language] = place
        elif label == HINTS_FOR:
            header.hints_for = place
        elif label in LICENCE_LABELS:
            header.licence = place
        elif tagged := tag_column(cell, column_at(below, place)):
            header.tags[place] = tagged
        elif (noted := note_language(cell)) is not None:
            cells = column_at(below, place)
            if noted or has_words(cells) or not cells:  # in German and Spanish, it may hold grades
                header.notes[place] = noted
        elif label:
            _name_column(header, place, column_at(below, place))
    _settle_repeats(header, below)
    for place, noted in list(header.notes.items()):
        if noted and noted not in header.languages.values():  # "My notes" are not for Burmese
            del header.notes[place]
            header.unknown.append(place)
    return header


def usual_width(rows: Sequence[Row]) -> int:
    widths = Counter(len(cells) for _, cells in rows)
    # A single cell is a title, or a sentence that has no translation yet.
    return max(widths, key=lambda width: (width > 1, widths[width], -width), default=0)


def has_words(cells: Sequence[str]) -> bool:
    return any(any(map(str.isalpha, cell)) for cell in cells)


def _name_column(header: Header, place: int, cells: list[str]) -> None:
    label = read_label(header.labels[place])
    plain = plain_label(header.labels[place])
    if label.is_reading:
        header.readings[place] = label.language
    elif label.language and not (label.is_code and cells and all(map(str.isdigit, cells))):
        header.languages[place] = label.language
    elif plain in NUMBER_OR_LANGUAGE and any(" " in cell for cell in cells):
        header.languages[place] = plain
    elif has_words(cells):
        header.unknown.append(place)


def _settle_repeats(header: Header, below: Sequence[Row]) -> None:
    """Of several columns in one language, the sentence is the one in its script and plain name."""

    def in_script(place: int) -> bool:
        return not is_latin(" ".join(column_at(below, place))[:500])

    for place, language in list(header.languages.items()):
        others = [p for p, code in header.languages.items() if code == language and p != place]
        if any(map(in_script, others)) and not in_script(place) and has_own_script(language):
            header.readings[place] = header.languages.pop(place)
        elif not _is_exact(header, place) and any(_is_exact(header, other) for other in others):
            del header.languages[place]
            header.unknown.append(place)
    for place, language in list(header.readings.items()):
        is_only_one = language and language not in header.languages.values()
        if is_only_one and column_at(below, place) and in_script(place):
            header.languages[place] = header.readings.pop(place)  # kana, with no kanji beside it


def _is_exact(header: Header, place: int) -> bool:
    return read_label(header.labels[place]).is_exact


def _is_first_row_of_words(header: Header, below: Sequence[Row]) -> bool:
    """A list may start with "Hi", "it" or "I learn German", none of which is a label."""
    labels = {place: read_label(header.labels[place]) for place in header.languages}
    if len(header.labels) > 1 and not any(label.language for label in labels.values()):
        return True  # "No" is Norwegian only beside another language
    if all(label.is_code for label in labels.values()):
        is_alone = len(header.labels) == 1 and header.labels[0].islower()
        if is_alone and all(" " in cell for cell in column_at(below, 0)):
            return False  # as an export has it, and no list of words
        return any(is_a_word(header.labels[place], column_at(below, place)) for place in labels)
    if any(label.is_exact for label in labels.values()) or header.readings:
        return False
    cells = [cell for _, row in below for cell in row]
    if len(header.labels) == 1:
        return not most(sum(map(is_sentence, cells)), len(cells))
    return len(set(header.languages.values())) == 1 and not any(map(is_sentence, cells))


def _agrees(header: Header, given: Sequence[str]) -> bool:
    """One language is weak evidence of a header, so those given have the last word."""
    if not given:
        return True
    if len(header.labels) == 1 and may_be_a_sentence(header.labels[0]):
        return False
    is_word = all(read_label(header.labels[place]).is_code for place in header.languages)
    is_given = set(header.languages.values()) <= set(given)
    return len(given) <= len(header.labels) and (is_given or (not is_word and len(given) > 1))
