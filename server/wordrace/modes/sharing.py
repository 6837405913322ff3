"""Gives each line of a host's list to one mode, and puts the lines into rounds."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wordrace.game.room import OwnRound
from wordrace.language.entries import MAX_WORDS, has_stop, word_count
from wordrace.language.markup import read_markup
from wordrace.modes.interface import LEAST_WORDS, LessonLine, Mode, OwnLine, Source, in_rounds

# The mode that a kind of line is for, and the part of those lines that others take for a change.
MAIN = ("vocabulary", "sentence")
FOR_A_CHANGE = {"plural": 1 / 6, "word": 1 / 24, "gap": 2 / 5}
LEAST_SENTENCES = 3
WORDS_A_PHRASE = 5  # at least, in a list whose sentences are only its phrases

_OF_ANOTHER_KIND = ("not_a_noun", "not_one_word")  # as problems of a line


class Share(NamedTuple):
    mode: Mode | None  # nothing for a line that is only there for other activities
    reading: OwnLine

    @property
    def plays(self) -> bool:
        return self.mode is not None and not self.reading.problem


class Sharing:
    def __init__(self, lines: Sequence[LessonLine], are_words: Sequence[bool], source: Source):
        self._lines = lines
        self._kinds = ["words" if is_word else "sentences" for is_word in are_words]
        self._source = source
        self._readings: dict[tuple[str, int], OwnLine] = {}
        self._is_unit = source.lesson.has_word_list and bool(source.lesson.sentences)

    def all_to(self, mode: Mode) -> list[Share]:
        return [Share(mode, self._read(mode, place)) for place in range(len(self._lines))]

    def among(self, modes: Sequence[Mode]) -> list[Share]:
        if len(modes) == 1 and not self._is_unit:
            return self.all_to(modes[0])
        takers: dict[int, Mode] = {}
        phrases = self._phrases() if all(mode.takes == "words" for mode in modes) else set()
        kinds = ["words" if place in phrases else own for place, own in enumerate(self._kinds)]
        for kind in ("words", "sentences"):
            places = [place for place, own in enumerate(kinds) if own == kind]
            takers |= self._takers(places, [mode for mode in modes if mode.takes == kind])
        return [
            Share(takers[place], self._read(takers[place], place))
            if place in takers
            else self._left_over(place, modes)
            for place in range(len(self._lines))
        ]

    def feeds(self, mode: Mode) -> bool:
        places = (place for place, kind in enumerate(self._kinds) if kind == mode.takes)
        return any(self._fits(mode, place) for place in places)

    def _phrases(self) -> set[int]:
        """The short sentences that belong to a word list: "¿Qué hora es?"."""
        lesson = self._source.lesson
        are_few = len(lesson.sentences) * WORDS_A_PHRASE <= len(lesson.words)
        last = max((at for at, kind in enumerate(self._kinds) if kind == "words"), default=0)
        return {
            place
            for place, line in enumerate(self._lines)
            if word_count(line.text) <= MAX_WORDS and (are_few or place < last)
        }

    def _takers(self, places: list[int], modes: list[Mode]) -> dict[int, Mode]:
        takers = {place: mode for mode in modes for place in places if self._is_meant(mode, place)}
        main = next((mode for mode in modes if mode.name in MAIN), None)
        for_main = [place for place in places if main and self._fits(main, place)]
        if main and len(for_main) >= (LEAST_WORDS if main.takes == "words" else 1):
            for mode in modes:
                if mode is not main:
                    free = [place for place in places if place not in takers]
                    wanted = _part(mode, len(for_main)) - [*takers.values()].count(mode)
                    takers |= dict.fromkeys(self._for_a_change(mode, free, wanted), mode)
            takers = dict.fromkeys(for_main, main) | takers
        used = Counter(mode.name for mode in takers.values())
        for place in places:
            if place not in takers and (fit := [own for own in modes if self._fits(own, place)]):
                takers[place] = min(fit, key=lambda own: (own is main, used[own.name]))
                used[takers[place].name] += 1
        return takers

    def _for_a_change(self, mode: Mode, free: list[int], wanted: int) -> list[int]:
        """Spread over the list, and from the lines that suit the mode best."""
        fitting = [own for own in free if self._fits(mode, own) and not self._is_to_race(own)]
        apt = [place for place in fitting if self._read(mode, place).apt]
        others = [place for place in fitting if place not in apt]
        return _spread(apt, wanted) + _spread(others, wanted - len(apt))

    def _left_over(self, place: int, modes: Sequence[Mode]) -> Share:
        line, kind = self._lines[place], self._kinds[place]
        tried = [Share(mode, self._read(mode, place)) for mode in modes if mode.takes == kind]
        tried.sort(key=lambda own: (own.reading.problem in _OF_ANOTHER_KIND, _is_minor(own)))
        if kind == "words" and (has_stop(line.text) or not self._is_unit):  # "Wir gehen."
            raced = [Share(own, self._read(own, place)) for own in modes if own.name == "sentence"]
            tried = [own for own in raced if own.plays] + tried
        return tried[0] if tried else Share(None, OwnLine(read_markup(line.text).text))

    def _is_meant(self, mode: Mode, place: int) -> bool:
        """A teacher who marks a gap wants it asked."""
        if mode.name != "gap" or not self._fits(mode, place):
            return False
        marked = read_markup(self._lines[place].text.partition(" | ")[0])
        tapped = [own.gaps for own in self._source.own_checks if own.text == marked.text]
        return bool(next((gaps for gaps in tapped if gaps is not None), marked.gaps))

    def _is_to_race(self, place: int) -> bool:
        text = self._lines[place].text
        return " | " in text or bool(read_markup(text).chunks)

    def _fits(self, mode: Mode, place: int) -> bool:
        return not self._read(mode, place).problem

    def _read(self, mode: Mode, place: int) -> OwnLine:
        if (mode.name, place) not in self._readings:
            self._readings[mode.name, place] = mode.read_own(self._lines[place], self._source)
        return self._readings[mode.name, place]


def rounds_of(shares: Sequence[Share], per_round: dict[str, int]) -> list[OwnRound]:
    """In the list's order. Once a round has several lines, each mode is spread over the match."""
    places: dict[str, list[int]] = {}
    for place, share in enumerate(shares):
        if share.mode and share.plays:
            places.setdefault(share.mode.name, []).append(place)
    groups = {name: in_rounds(own, per_round[name]) for name, own in places.items()}
    takes_turns = any(len(lines) > 1 for own in groups.values() for lines in own)
    placed = [
        ((turn + 0.5) / len(own) if takes_turns else 0, lines, name)
        for name, own in groups.items()
        for turn, lines in enumerate(own)
    ]
    return [OwnRound(name, lines) for _, lines, name in sorted(placed)]


def _part(mode: Mode, lines: int) -> int:
    """How many of them it takes for a change. A very short list has none to spare."""
    least = 2 * LEAST_WORDS if mode.takes == "words" else LEAST_SENTENCES
    return round(lines * FOR_A_CHANGE.get(mode.name, 0)) if lines >= least else 0


def _is_minor(share: Share) -> bool:
    return share.mode is None or share.mode.name not in MAIN


def _spread(places: list[int], count: int) -> list[int]:
    count = min(count, len(places))
    return [places[(2 * turn + 1) * len(places) // (2 * count)] for turn in range(count)]
