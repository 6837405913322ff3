"""What each column of a table holds: from its header, or from the languages given."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from wordrace.decks.problems import Unreadable, quoted
from wordrace.decks.shape import Column, Shape
from wordrace.decks.table import Row, cell_at
from wordrace.language.codes import language_code, normal_code

CREDIT = "credit"
HINTS_FOR = "hints for"
CREDIT_LABELS = {CREDIT, "credits", "attribution", "author"}
# Labels that say "this is a header" without naming a language.
TEXT_LABELS = {"front", "back", "term", "definition", "text", "sentence", "sentences"}
TEXT_LABELS |= {"translation", "source", "target", "question", "answer", "hint", "phrase"}
NUMBER_OR_LANGUAGE = ("id", "no")  # Indonesian and Norwegian, if there are sentences below
MAX_LABEL_LENGTH = 40
MAX_HEADER_CELLS = 200  # looking up a name is slow, and wider rows are refused later
SHOWN_ROWS = 5


@dataclass
class Columns:
    header_line: int = 0
    labels: list[str] = field(default_factory=list)
    title_lines: list[int] = field(default_factory=list)  # where there is no header
    width: int = 0
    languages: dict[int, str] = field(default_factory=dict)
    credits: dict[str, int] = field(default_factory=dict)  # by language; "" is for all
    hints_for: int | None = None
    unknown: list[str] = field(default_factory=list)


def find_header(head: Sequence[Row], given: Sequence[str] = ()) -> Columns | None:
    """The first row that names languages and has nothing but titles above it."""
    widest_above = 0
    lone = None
    for place, row in enumerate(head[:10]):
        header = _as_header(row, head[place + 1 :])
        named = len(set(header.languages.values()))
        if named > 1:
            return header
        filled = sum(map(bool, row[1]))
        sentences = sum(map(_is_sentence, row[1]))
        if sentences > 1:  # the lesson has begun
            break
        if named and not sentences and filled > widest_above:
            lone = header
        widest_above = max(widest_above, filled)
    if lone and lone.width == 1 and _usual_width(head) > 1:
        return None  # a title such as "German" above several columns
    if lone and given and (len(given) > lone.width or set(lone.languages.values()) - set(given)):
        return None  # "Hi" is also the code for Hindi
    return lone


def columns_of(name: str, head: Sequence[Row], languages: Sequence[str]) -> Columns:
    header = find_header(head, languages)
    if header and not _is_vague(header, languages):
        return header
    columns = header or Columns()
    if not header and {cell.casefold() for cell in head[0][1]} <= TEXT_LABELS:
        columns.header_line, columns.labels = head[0]
    rows = [row for row in head if row[0] > columns.header_line]
    columns.width = max(_usual_width(rows), len(columns.labels))
    places = [place for place in sorted(_columns_with_words(rows)) if place < columns.width]
    if not places:
        raise Unreadable("empty", f"{quoted(name)} has no sentences.")
    if len(languages) > len(places) and len(languages) in {len(cells) for _, cells in rows}:
        columns.width = len(languages)  # the last column is mostly empty
        places = list(range(len(languages)))
    if len(languages) != len(places):
        shown = [[cell_at(cells, place) for place in places] for _, cells in rows]
        raise languages_needed(name, shown, languages)
    columns.languages = {place: code for place, code in zip(places, languages, strict=True) if code}
    columns.unknown = []
    if len(places) > 1 and not columns.labels:
        titles = takewhile(lambda row: len(row[1]) == 1 and not _is_sentence(row[1][0]), rows)
        columns.title_lines = [line for line, _ in titles]
    return columns


def languages_needed(name: str, rows: Sequence[list[str]], given: Sequence[str]) -> Unreadable:
    count = len(rows[0])
    shown = [[cell[:200] for cell in cells] for cells in rows[:SHOWN_ROWS]]
    columns = [Column("", [cells[place] for cells in shown], "") for place in range(count)]
    shape = Shape(name, None, [], False, columns)
    holds = f"{quoted(name)} has {count} column{'s' * (count != 1)} of text"
    if given:
        message = (
            f"{holds}, but {len(given)} {'was' if len(given) == 1 else 'were'} named. "
            'Name one language for each column, or "-" to leave a column out.'
        )
        return Unreadable("column_count", message, shape)
    example = ",".join(["en", "de", "fr"][:count])
    message = (
        f"{holds} and no header that says which language each is in. "
        f"Add a header row of language names, or give the languages in order, such as {example}."
    )
    return Unreadable("languages_needed", message, shape)


def _as_header(row: Row, below: Sequence[Row]) -> Columns:
    line, cells = row
    cells = cells[:MAX_HEADER_CELLS]
    columns = Columns(line, cells, width=len(cells))
    numbering = _numbering(below)
    for place, cell in enumerate(cells):
        label = " ".join(cell.casefold().replace("_", " ").split()).rstrip(":")
        owner, _, last_word = label.rpartition(" ")
        if label in CREDIT_LABELS:
            columns.credits[""] = place
        elif last_word == CREDIT and (code := _named_language(owner)):
            columns.credits[code] = place
        elif label == HINTS_FOR:
            columns.hints_for = place
        elif not label or place in numbering:
            continue
        elif code := _named_language(label):
            columns.languages[place] = code
        elif label in NUMBER_OR_LANGUAGE and any(" " in cell_at(c, place) for _, c in below):
            columns.languages[place] = label
        else:
            columns.unknown.append(cell)
    return columns


def _named_language(label: str) -> str | None:
    if not label or len(label) > MAX_LABEL_LENGTH:
        return None
    if label.startswith("[") and label.endswith("]"):
        return normal_code(label[1:-1])
    words = [word for word in label.split() if word not in TEXT_LABELS]
    return language_code(" ".join(words)) if words else None


def _is_vague(header: Columns, languages: Sequence[str]) -> bool:
    """Whether a header such as "English, Translation" leaves a text column unnamed."""
    if not header.unknown:
        return False
    if len(languages) == len(header.languages) + len(header.unknown):
        return True
    unnamed = {label.casefold() for label in header.unknown} & TEXT_LABELS
    return len(header.languages) == 1 and bool(unnamed)


def _is_sentence(cell: str) -> bool:
    return cell.endswith((".", "?", "!", "。", "？")) and cell.casefold() not in ("no.", "nr.")


def _usual_width(rows: Sequence[Row]) -> int:
    widths = Counter(len(cells) for _, cells in rows)
    # A single cell is a title, or a sentence that has no translation yet.
    return max(widths, key=lambda width: (width > 1, widths[width], -width), default=0)


def _columns_with_words(rows: Sequence[Row]) -> set[int]:
    return {
        place
        for _, cells in rows
        for place, cell in enumerate(cells)
        if any(map(str.isalpha, cell))
    }


def _numbering(rows: Sequence[Row]) -> set[int]:
    digits = {place for _, cells in rows for place, cell in enumerate(cells) if cell.isdigit()}
    return digits - _columns_with_words(rows)
