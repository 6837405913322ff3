"""What each line of a host's list will play, or why it cannot."""

from collections.abc import Sequence

from msgspec import Struct, field

from wordrace.decks.own_list import columns, lines, orders
from wordrace.decks.own_list.entry import Entry
from wordrace.decks.own_list.lines import Line
from wordrace.formats.problems import Skipped, Unreadable, quoted
from wordrace.formats.shape import TEXTBOOK, Shape
from wordrace.game.room import LeftOut, Origin, OwnRound
from wordrace.language.checks import Declined
from wordrace.language.codes import direction
from wordrace.modes import lessons, sentence
from wordrace.modes.interface import Lesson, Mode, OwnLine, Source
from wordrace.modes.mixing import FIRST_MODES
from wordrace.modes.registry import MODES
from wordrace.modes.sharing import Share, Sharing, rounds_of
from wordrace.protocol.checks import Check
from wordrace.protocol.errors import ErrorCode, Refused
from wordrace.protocol.settings import NewRoom, RoomSettings

_REFUSALS: dict[str, ErrorCode] = {
    "empty": "nothing_to_play",
    "nothing_kept": "nothing_to_play",
    "too_long": "malformed",
    "too_many_lines": "malformed",
}


class Skips(Struct):
    count: int = 0
    first: list[Skipped] = []


class Problem(Struct):
    code: str
    message: str
    values: dict[str, str | int]


class OwnList(Struct):
    shape: Shape | None = None
    entries: list[Entry] = []
    rounds: list[OwnRound] = []  # of `entries`
    skipped: Skips = field(default_factory=Skips)
    warnings: Skips = field(default_factory=Skips)
    blocking: Skipped | None = None  # the first skipped line that may not be left out
    problem: Problem | None = None  # of the whole list
    checks: list[Check] = []  # what its lines and the request say, for each sentence together

    def ensure_playable(self) -> None:
        """What is wrong within a line that may not be left out is for its mode to say."""
        if problem := self.problem:
            raise Refused(_REFUSALS.get(problem.code, "unplayable"), problem.message)
        if skipped := self.blocking or (not self.entries and self.skipped.first[0]):
            message = f"Line {skipped.line}: {skipped.message}"
            code = _REFUSALS.get(skipped.code, "unplayable")
            raise Refused(code, message, detail=skipped.excerpt)
        if not self.rounds:
            first = min(self.entries, key=lambda entry: not entry.problem)
            reason = (first.problem or "for_another_mode").replace("_", " ")
            message = f"No line can be played. Line {first.line}, {quoted(first.text)}: {reason}."
            raise Refused("unplayable", message, detail=first.source)

    def fill(self, origin: Origin) -> None:
        origin.own = [entry.source for entry in self.entries]
        origin.own_hints = [entry.hints for entry in self.entries]
        origin.own_examples = [entry.example for entry in self.entries]
        origin.own_checks, origin.own_rounds = self.checks, self.rounds
        left_out = [LeftOut(own.line, own.excerpt, own.code) for own in self.skipped.first]
        left_out += [
            LeftOut(own.line, own.text, own.problem) for own in self.entries if own.problem
        ]
        origin.own_left_out = sorted(left_out, key=lambda own: own.line)
        played = (origin.own_hints[place] for own in self.rounds for place in own.lines)
        origin.hint_languages = sorted({code for hints in played for code in hints})


def read(
    request: NewRoom, settings: RoomSettings, modes: Sequence[Mode], declined: Declined
) -> OwnList:
    try:
        rows = columns.rows(request, settings.language, modes)
        shape = columns.named(rows, request, settings, modes)
        found, unfit = lines.of_rows(rows.rows, shape, settings.language, modes)
        if not (found or unfit):
            raise Unreadable("empty", "Every one of the items is empty.", shape)
        is_strict = _is_strict(request, shape)
        found = lines.with_examples(found, modes) if not is_strict else found
        sharing = _sharing(found, request, settings)
        shares = sharing.all_to(modes[0]) if is_strict and len(modes) == 1 else sharing.among(modes)
        for line, (mode, _) in zip(found, shares, strict=True):
            if mode and mode.takes == "sentences" and "\t" in line.text:
                raise columns.unclear(shape, settings.language)
    except Unreadable as error:
        return OwnList(error.shape, problem=Problem(error.code, error.message, error.values))
    skipped = sorted(rows.skipped + unfit, key=lambda own: own.line)
    entries = [_entry(line, share, settings) for line, share in zip(found, shares, strict=True)]
    return OwnList(
        shape,
        entries,
        _rounds(shares, settings, is_strict),
        Skips(len(skipped), skipped),
        Skips(len(rows.warnings), rows.warnings),
        blocking=next(iter(unfit), None) if is_strict else None,
        checks=orders.check(entries, found, request.checks, settings.language, declined),
    )


def feeds(request: NewRoom, settings: RoomSettings) -> tuple[list[str], Lesson]:
    """The modes that a list has something for, read as it would be for them all."""
    modes = [mode for mode in MODES.values() if mode.plays(settings.language)]
    try:
        rows = columns.rows(request, settings.language, modes)
        shape = columns.named(rows, request, settings, modes)
    except Unreadable:
        return [], Lesson()
    found, _ = lines.of_rows(rows.rows, shape, settings.language, modes)
    lesson = lessons.of_lines([line.for_modes for line in found])
    sharing = _sharing(lines.with_examples(found, [sentence.MODE]), request, settings)
    return [mode.name for mode in modes if sharing.feeds(mode)], lesson


def _is_strict(request: NewRoom, shape: Shape) -> bool:
    """A program that lists one item a round counts on each of them being played."""
    if request.skip_unusable is not None:
        return not request.skip_unusable
    return request.mode in FIRST_MODES and shape.separator != TEXTBOOK


def _sharing(found: Sequence[Line], request: NewRoom, settings: RoomSettings) -> Sharing:
    listed = [line.for_modes for line in found]
    source = Source(settings, own_checks=request.checks, lesson=lessons.of_lines(listed))
    return Sharing(listed, lessons.words_among(listed), source)


def _rounds(shares: Sequence[Share], settings: RoomSettings, is_strict: bool) -> list[OwnRound]:
    if is_strict:  # so that the line's mode is given it, and says what is wrong
        shares = [Share(mode, OwnLine(reading.text)) for mode, reading in shares]
    is_one_a_round = settings.mode in FIRST_MODES
    sizes = {name: 1 if is_one_a_round else own.per_round(settings) for name, own in MODES.items()}
    return rounds_of(shares, sizes)


def _entry(line: Line, share: Share, settings: RoomSettings) -> Entry:
    mode, found = share
    beside = {columns.hint_language(settings): found.hint} if found.hint else {}
    return Entry(
        line.number,
        mode.name if mode else "",
        line.text,
        found.text,
        beside | line.hints,
        direction(settings.language, found.text),
        found.problem,
        found.doubt,
        found.detail,
        line.remarks.note,
    )
