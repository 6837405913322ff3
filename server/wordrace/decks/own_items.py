"""A host's own list: cut into columns as any lesson is, then read line by line by the modes."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec import Struct, field
from msgspec.structs import replace

from wordrace import formats
from wordrace.formats.orders_to_check import ToCheck, to_check
from wordrace.formats.problems import Skipped, Unreadable, excerpt, quoted
from wordrace.formats.remarks import NO_REMARKS, Remarks
from wordrace.formats.shape import LEFT_OUT, NOTES, Shape
from wordrace.formats.tables.prose import is_sentence, most
from wordrace.language.checks import Declined, as_check, as_ruled, checked
from wordrace.language.codes import direction, language_name
from wordrace.language.sentence import Tiles
from wordrace.language.tiles import Unsplittable, plain_tiles, same_words
from wordrace.modes import mixing, sentence
from wordrace.modes.interface import Mode, OwnLine, Source
from wordrace.modes.sentence.choosing import own_sentence
from wordrace.protocol.checks import MAX_NOTE_LENGTH, MAX_ORDERS, Check
from wordrace.protocol.errors import ErrorCode, Refused
from wordrace.protocol.settings import MAX_ROUNDS, NewRoom, RoomSettings

if TYPE_CHECKING:
    from wordrace.formats import ReadRow, Rows

MAX_LENGTH = 300  # characters of an item with its other orders, and of each hint
HEADER_LINES = 3  # a title, a header and Markdown's rule
MIN_WORDS = 3  # of a sentence that has no stop to show for it
HINT_LANGUAGE = "en"  # of a translation beside a noun or word, until the host names one

_REFUSALS: dict[str, ErrorCode] = {
    "empty": "nothing_to_play",
    "too_long": "malformed",
    "too_many_lines": "malformed",
}


class Skips(Struct):
    count: int = 0
    first: list[Skipped] = []


class Entry(Struct):
    """One round, as the form shows it."""

    line: int
    mode: str
    source: str  # what its mode is given
    text: str
    hints: dict[str, str]
    direction: str
    problem: str = ""
    doubt: str = ""
    detail: str = ""
    tiles: Tiles = ()
    orders: tuple[Tiles, ...] = ()  # all that win
    to_check: ToCheck | None = None


class Problem(Struct):
    code: str
    message: str
    values: dict[str, str | int]


class OwnList(Struct):
    shape: Shape | None = None
    entries: list[Entry] = []
    skipped: Skips = field(default_factory=Skips)
    warnings: Skips = field(default_factory=Skips)
    blocking: Skipped | None = None  # the first skipped line that was meant to be played
    problem: Problem | None = None  # of the whole list
    checks: list[Check] = []  # what its lines and the request say, for each sentence together

    def ensure_playable(self) -> None:
        """What is wrong within an item is left to its mode, which can say more."""
        if problem := self.problem:
            raise Refused(_REFUSALS.get(problem.code, "unplayable"), problem.message)
        if skipped := self.blocking:
            message = f"Line {skipped.line}: {skipped.message}"
            raise Refused(
                _REFUSALS.get(skipped.code, "unplayable"), message, detail=skipped.excerpt
            )


class _Line(Struct):
    number: int
    text: str  # with whatever stands beside it in a column of no known language, after a tab
    hints: dict[str, str]
    remarks: Remarks


def read(
    request: NewRoom, settings: RoomSettings, modes: Sequence[Mode], declined: Declined
) -> OwnList:
    try:
        rows = _rows(request, settings.language, modes)
        shape = _with_languages(rows.shape, request.languages, settings.language)
        lines, unfit = _lines(rows.rows, shape, settings.language, modes)
        shares = mixing.share_out([line.text for line in lines], modes, Source(settings))
        for line, (mode, _) in zip(lines, shares, strict=True):
            if mode is sentence.MODE and "\t" in line.text:
                raise _unclear(shape, settings.language)
        if not (lines or unfit):
            raise Unreadable("empty", "Every one of the items is empty.", shape)
    except Unreadable as error:
        return OwnList(error.shape, problem=Problem(error.code, error.message, error.values))
    skipped = sorted(rows.skipped + unfit, key=lambda own: own.line)
    entries = [_entry(line, *share, settings) for line, share in zip(lines, shares, strict=True)]
    raced = [
        (entry, line.remarks)
        for entry, line in zip(entries, lines, strict=True)
        if entry.mode == sentence.MODE.name and not entry.problem
    ]
    return OwnList(
        shape,
        entries,
        Skips(len(skipped), skipped),
        Skips(len(rows.warnings), rows.warnings),
        blocking=next(iter(unfit), None),
        checks=_check(raced, request.checks, settings.language, declined),
    )


def _rows(request: NewRoom, language: str, modes: Sequence[Mode]) -> "Rows":
    items = [" ".join(item.replace("\0", "").splitlines()) for item in request.items]
    filled = sum(bool(item.strip()) for item in items)
    if not filled:
        raise Unreadable("empty", "Every one of the items is empty.")
    if filled > MAX_ROUNDS + HEADER_LINES:
        raise _too_many_lines()
    text, separator = "\n".join(items), request.separator
    rows = formats.read_rows(text, separator=separator, header=request.header, language=language)
    header = _header_for_words(rows, modes) if request.header is None else request.header
    if (
        not (separator or request.languages)
        and sentence.MODE in modes
        and _is_cut_by_punctuation(rows)
    ):
        separator = "none"
    if (separator, header) != (request.separator, request.header):
        rows = formats.read_rows(text, separator=separator, header=header, language=language)
    if len(rows.rows) > MAX_ROUNDS:
        raise _too_many_lines()
    return rows


def _header_for_words(rows: "Rows", modes: Sequence[Mode]) -> bool | None:
    """Where single words are played, "French" and "Wort" are items and no header."""
    if modes == [sentence.MODE]:  # where "I speak English" is an item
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


def _too_many_lines() -> Unreadable:
    message = f"A room may have {MAX_ROUNDS} items. Save a longer list as a deck."
    return Unreadable("too_many_lines", message, limit=MAX_ROUNDS)


def _with_languages(shape: Shape, given: Sequence[str] | None, language: str) -> Shape:
    from wordrace.formats.reader import named_language

    codes = [column.language for column in shape.columns]
    if given and len(given) != len(codes):
        message = f"The list has {len(codes)} columns. Name one language for each."
        raise Unreadable("column_count", message, shape)
    if given:
        codes = [code if code in ("", LEFT_OUT) else named_language(code) for code in given]
    if language not in codes and codes.count("") == 1:
        codes[codes.index("")] = language
    columns = [replace(own, language=code) for own, code in zip(shape.columns, codes, strict=True)]
    shape = replace(shape, columns=columns)
    if codes and language not in codes and "" not in codes:
        message = f"No column of the list is in {language_name(language)}, the room's language."
        raise Unreadable("no_column", message, shape, language=language)
    return shape


def _lines(
    rows: Sequence["ReadRow"], shape: Shape, language: str, modes: Sequence[Mode]
) -> tuple[list[_Line], list[Skipped]]:
    """Those to play, and those that cannot be."""
    codes = [column.language for column in shape.columns]
    # Nouns and words have notations of their own, such as "Buch (¨-er)", so they come as typed.
    as_typed = sentence.MODE not in modes and set(codes) <= {language, ""}
    no_hints = (language, "", LEFT_OUT, NOTES)
    lines: list[_Line] = []
    unfit: list[Skipped] = []
    for row in {row.line: row for row in rows}.values() if as_typed else rows:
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
            lines.append(_Line(row.line, text, _without_orders(hints), remarks))
        else:
            reason = f"has no text in {language_name(language)}."
            unfit.append(_skipped(row.line, "no_text", " ".join(row.typed).strip(), reason))
    return lines, unfit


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
    return {code: hint.partition(" | ")[0] for code, hint in hints.items()}


def _skipped(line: int, code: str, text: str, reason: str, limit: int = 0) -> Skipped:
    return Skipped("", line, code, f"{quoted(text)} {reason}", excerpt(text), limit=limit)


def _unclear(shape: Shape, language: str) -> Unreadable:
    if [column.language for column in shape.columns].count(language) > 1:
        message = f"Two columns of the list are in {language_name(language)}. Leave one out."
        return Unreadable("same_language", message, shape, language=language)
    message = (
        f"The list has {len(shape.columns)} columns. Name their `languages`, "
        'or set `separator` to "none" to keep each line whole.'
    )
    return Unreadable("languages_needed", message, shape)


def _entry(line: _Line, mode: Mode, found: OwnLine, settings: RoomSettings) -> Entry:
    beside = {settings.hint or HINT_LANGUAGE: found.hint} if found.hint else {}
    return Entry(
        line.number,
        mode.name,
        line.text,
        found.text,
        beside | line.hints,
        direction(settings.language, found.text),
        found.problem,
        found.doubt,
        found.detail,
    )


def _check(
    raced: Sequence[tuple[Entry, Remarks]],
    ticked: Sequence[Check],
    language: str,
    declined: Declined,
) -> list[Check]:
    """Fills in the entries' orders. Lines with the same sentence share all that is said of it."""
    written = {entry.text: own_sentence(entry.source, language) for entry, _ in raced}
    now = dict(written)
    for entry, remarks in raced:
        now[entry.text] = checked(now[entry.text], _written_in(entry, remarks, language))
    for check in ticked:
        if check.language == language and check.text in now:
            now[check.text] = checked(now[check.text], check)
    for entry, _ in raced:
        entry.tiles, entry.to_check = (
            now[entry.text].tiles,
            to_check(as_ruled(now[entry.text], declined)),
        )
        entry.orders = entry.to_check.winning
    return [as_check(own) for text, own in now.items() if own.orders or own != written[text]]


def _written_in(entry: Entry, remarks: Remarks, language: str) -> Check:
    raced = own_sentence(entry.source, language)
    rejected = []
    for text in remarks.rejected[:MAX_ORDERS]:
        with suppress(Unsplittable):
            if same_words(order := plain_tiles(text[:MAX_LENGTH], language), raced.tiles):
                rejected.append(order)
                continue
        entry.doubt, entry.detail = "not_an_order", excerpt(text)
    confirmed = remarks.confirm(entry.text) or None
    return Check(
        language, entry.text, raced.orders, tuple(rejected), confirmed, remarks.note or None
    )
