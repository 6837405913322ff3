"""Which language each column of a table is in: from its header, or from the user, who is asked."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from wordrace.formats.problems import Unreadable, quoted
from wordrace.formats.shape import LEFT_OUT, NOTES, Choices, Column, Shape
from wordrace.formats.tables.cells import shown
from wordrace.formats.tables.headers import Header, as_header, find_header, has_words, usual_width
from wordrace.formats.tables.labels import TEXT_LABELS, plain_label, read_label
from wordrace.formats.tables.note_labels import note_language
from wordrace.formats.tables.prose import spoken_length
from wordrace.formats.tables.table import HEAD_ROWS, Row, Table, cell_at, column_at, unpadded
from wordrace.formats.tables.tag_columns import TagColumn
from wordrace.language.codes import language_name

SHOWN_ROWS = 5
SHOWN_LENGTH = 200
STEM = 2  # letters
SHORTEST_TRANSLATION = 0.4  # as a share of the sentences' length; less is a keyword or a topic


@dataclass
class Columns:
    table: Table
    header: Header  # without labels if there is none
    head: list[Row]  # the first rows below it, without markup
    languages: dict[int, str]  # of each column of text: a code, LEFT_OUT, NOTES, or "" if unknown
    width: int  # as the header or most rows have it
    widest: int | None  # a longer row has a separator in a sentence; None where none can

    def shape(self) -> Shape:
        samples = [cells for _, cells in self.head if len(cells) > 1 or self.width == 1]
        columns = [
            Column(
                cell_at(self.header.labels, place)[:SHOWN_LENGTH],
                [cell_at(cells, place)[:SHOWN_LENGTH] for cells in samples[:SHOWN_ROWS]],
                language,
            )
            for place, language in self.languages.items()
        ]
        table = self.table
        has_header = bool(self.header.labels)
        separators, found = list(table.separators), list(table.found)
        return Shape(table.name, table.separator, separators, has_header, columns, found)

    def played(self) -> dict[int, str]:
        places = self.languages.items()
        return {place: code for place, code in places if code not in (LEFT_OUT, NOTES)}

    def tags(self) -> dict[int, TagColumn]:
        """Unless the user has said that the column is something else."""
        tagged = self.header.tags.items()
        return {place: column for place, column in tagged if place not in self.languages}

    def decoys(self) -> dict[str, int]:
        """By language. A column that names none is for the one with the most similar words."""
        places = dict(self.header.decoys)
        if (unnamed := places.pop("", None)) is not None and (played := self.played()):
            nearest = max(played, key=lambda place: _likeness(self.head, place, unnamed))
            places.setdefault(played[nearest], unnamed)
        return places

    def notes(self) -> dict[int, str]:
        """The language whose sentences each column of notes is for, or "" for all."""
        places = (place for place, code in self.languages.items() if code == NOTES)
        now = {code: self.languages[place] for place, code in self.header.languages.items()}
        return {place: now.get(self.header.notes.get(place, ""), "") for place in places}


def find_columns(table: Table, choices: Choices) -> Columns:
    """As far as the table itself says."""
    head = [
        (line, cleaned)
        for line, cells in table.head()
        if (cleaned := unpadded(shown(cell, not table.is_plain) for cell in cells))
    ]
    if width := len(table.languages):
        header = Header(labels=list(table.labels))
        return Columns(table, header, head, dict(enumerate(table.languages)), width, width)
    header = _header(table, head, choices)
    head = [row for row in head if row[0] > header.line]
    width = len(header.labels) if len(header.languages) > 1 else usual_width(head)
    width = max(width, len(header.labels))
    widest = None if table.separator in (None, "tab") else max(width, _padded_width(table))
    languages = {
        place: header.languages.get(place, "")
        for place in range(widest or max([width, *(len(cells) for _, cells in head)]))
        if place in header.languages
        or place in header.notes
        or (place not in header.bookkeeping() and has_words(column_at(head, place)))
    }
    columns = Columns(table, header, head, languages, width, widest)
    for place, language in languages.items():
        if place in header.notes:
            languages[place] = NOTES
        elif not language and not _may_be_played(columns, place):
            languages[place] = LEFT_OUT
    return columns


def name_columns(columns: Columns, choices: Choices) -> None:
    """Fills in the languages that the user gave, and asks if that leaves a doubt."""
    given = choices.languages
    name = columns.table.name
    if not columns.languages:
        raise Unreadable("empty", f"{quoted(name)} has no sentences.")
    header = columns.header
    is_open = "" in columns.languages.values() or bool(_repeated(columns, is_confirmed=False))
    rest = len(header.unknown) + len(header.notes)
    names_the_rest = rest and len(given) == len(header.languages) + rest
    is_open = is_open or bool(columns.table.languages)  # which may be guesses
    is_given = bool(given and (is_open or names_the_rest or choices.header is not None))
    if is_given:
        places = _places_for(len(given), columns)
        if places is None:
            raise languages_needed(columns.shape(), given)
        named = {place: code or LEFT_OUT for place, code in zip(places, given, strict=True)}
        unnamed = dict.fromkeys(columns.languages, LEFT_OUT) | dict.fromkeys(columns.notes(), NOTES)
        columns.languages = dict(sorted((unnamed | named).items()))
    if "" in columns.languages.values():
        raise languages_needed(columns.shape(), given)
    if language := _repeated(columns, is_confirmed=is_given):
        raise same_language(columns.shape(), language)


def languages_needed(shape: Shape, given: Sequence[str]) -> Unreadable:
    count = len(shape.columns)
    holds = f"{quoted(shape.file)} has {count} column{'s' * (count != 1)} of text"
    if given:
        message = (
            f"{holds}, but {len(given)} {'was' if len(given) == 1 else 'were'} named. "
            'Name one language for each column, or "-" to leave a column out.'
        )
        return Unreadable(
            "column_count", message, shape, file=shape.file, columns=count, given=len(given)
        )
    example = ",".join(["en", "de", "fr"][:count])
    message = (
        f"{holds} and no header that says which language each is in. "
        f"Add a header row of language names, or give the languages in order, such as {example}."
    )
    return Unreadable("languages_needed", message, shape, file=shape.file, columns=count)


def same_language(shape: Shape, language: str) -> Unreadable:
    message = (
        f"{language_name(language)} is named for two columns of {quoted(shape.file)}. "
        'Name one language for each column, or "-" to leave a column out.'
    )
    return Unreadable("same_language", message, shape, language=language)


def _header(table: Table, head: list[Row], choices: Choices) -> Header:
    if choices.header is False or not head:
        return Header()
    if table.labels:
        header = as_header((0, unpadded(table.labels)), head)
        header.unknown += [place for place in header.notes if column_at(head, place)]
        header.notes = {}  # in Anki they are a learner's own
        return header
    if found := find_header(head, () if choices.header else choices.languages):
        return found
    width = usual_width(head)
    place = next(n for n, (_, cells) in enumerate(head) if len(cells) > 1 or width == 1)
    labels = {plain_label(cell) for cell in head[place][1] if has_words([cell])}
    labels = {label for label in labels if note_language(label) is None}
    if choices.header or (labels and labels <= TEXT_LABELS):
        return as_header(head[place], head[place + 1 :])
    return Header()


def _likeness(rows: Sequence[Row], sentences: int, decoys: int) -> int:
    """How many decoys begin like a word of their sentence, as a wrong form does."""

    def stems(cells: list[str], place: int) -> set[str]:
        return {word[:STEM] for word in cell_at(cells, place)[:SHOWN_LENGTH].lower().split()}

    return sum(len(stems(cells, sentences) & stems(cells, decoys)) for _, cells in rows)


def _padded_width(table: Table) -> int:
    """A spreadsheet saves every row as wide as its widest."""
    widths = [len(cells) for _, cells in islice(table.rows(), HEAD_ROWS) if len(cells) > 1]
    return min(widths, default=0)


def _may_be_played(columns: Columns, place: int) -> bool:
    """Whether a column that the header gives no language is worth a question."""
    header = columns.header
    named = set(header.languages.values())
    if len(named) > 1 or (place in header.readings and header.readings[place] in {"", *named}):
        return False
    if place >= columns.width:
        return False
    if not named or plain_label(cell_at(header.labels, place)) in TEXT_LABELS:
        return True

    def length(place: int) -> int:
        return sum(spoken_length(cell[:SHOWN_LENGTH]) for cell in column_at(columns.head, place))

    return length(place) >= SHORTEST_TRANSLATION * min(map(length, header.languages))


def _places_for(count: int, columns: Columns) -> list[int] | None:
    """The columns that this many languages are meant for. Tags or notes in some rows need none."""
    listed = list(columns.languages)
    if count == len(unnoted := [place for place in listed if place not in columns.notes()]):
        return unnoted
    rows = [row for row in columns.head if len(row[1]) > 1]
    is_sparse = all(len(column_at(rows, place)) < len(rows) for place in listed[count:])
    if count == len(listed) or (1 < count < len(listed) and is_sparse):
        return listed[:count]
    usual = [place for place in listed if place < columns.width]
    unread = [place for place in usual if place not in columns.header.readings]
    for places in (usual, unread):
        if count == len(places):
            return places
    widths = {len(cells) for _, cells in islice(columns.table.rows(), HEAD_ROWS)}
    return list(range(count)) if count > len(usual) and count in widths else None


def _repeated(columns: Columns, is_confirmed: bool) -> str:
    """A language in two columns, unless the header plainly lists two wordings beside another."""
    played = {place: code for place, code in columns.played().items() if code}
    counts = Counter(played.values())
    for place, language in played.items():
        label = read_label(cell_at(columns.header.labels, place))
        is_meant = label.language == language and (
            is_confirmed or (label.is_exact and len(counts) > 1)
        )
        if counts[language] > 1 and not (is_meant and len(counts) > 1):
            return language
    return ""
