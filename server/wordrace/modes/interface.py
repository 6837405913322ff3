"""How a mode is offered to hosts. `game/mode.py` says how it is played."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from random import Random
from typing import Literal, TypeVar

from msgspec import Struct

from wordrace.game.mode import Item
from wordrace.language.entries import has_stop
from wordrace.language.sentence import Sentence
from wordrace.protocol.checks import Check
from wordrace.protocol.settings import RoomSettings

LEAST_WORDS = 3  # of a word list

T = TypeVar("T")


class LessonLine(Struct, frozen=True):
    """A word or a sentence of a host's list or of a deck."""

    text: str  # in the room's language, as printed: "die Katze, -n", "Elle est *allée* au cinéma."
    hints: Mapping[str, str] = {}  # its translations as printed, by language
    example: str = ""  # a sentence that stood beside a word
    tags: tuple[str, ...] = ()  # as in `Sentence`


@dataclass(frozen=True)
class Lesson:
    """All of a host's list, or a wide sample of a deck, whichever mode plays each line."""

    words: Sequence[LessonLine] = ()
    sentences: Sequence[LessonLine] = ()

    @property
    def has_word_list(self) -> bool:
        """Unlike a list of sentences, of which some are short."""
        return sum(not has_stop(line.text) for line in self.words) >= LEAST_WORDS


@dataclass(frozen=True)
class Source:
    """Where a match's items come from: the host's own, else a deck, else the mode's tables."""

    settings: RoomSettings
    own: Sequence[str] = ()  # to be played in this order
    sentences: Sequence[Sentence] | None = None  # a random sample, the most fitting first
    seen: Collection[str] = ()  # the answers of items that should not come again
    own_hints: Sequence[Mapping[str, str]] = ()  # by language, for each of `own` or for none
    own_checks: Sequence[Check] = ()  # of the sentences among `own`
    skims: bool = False  # the items are only looked through, so sentences need no derived orders
    own_examples: Sequence[str] = ()  # for each of `own` or for none
    own_per_round: int = 1
    lesson: Lesson = Lesson()  # where gaps and wrong choices are looked for

    @property
    def own_lines(self) -> list[LessonLine]:
        hints = self.own_hints or [{}] * len(self.own)
        examples = self.own_examples or [""] * len(self.own)
        return list(map(LessonLine, self.own, hints, examples))


def in_rounds(cards: Sequence[T], longest: int) -> list[tuple[T, ...]]:
    """As few rounds as can be, and as even: seven cards make 4 and 3, not 6 and 1."""
    rounds = ceil(len(cards) / longest)
    edges = [ceil(len(cards) * place / rounds) for place in range(rounds + 1)] if cards else []
    return [tuple(cards[start:end]) for start, end in pairwise(edges)]


class OwnLine(Struct):
    """What a mode makes of one line of a host's list."""

    text: str  # as it will be played; the line itself if there is a problem
    hint: str = ""  # a translation that stood beside it
    problem: str = ""  # a code, if the line cannot be played
    detail: str = ""  # what the wording of the problem or doubt should name
    doubt: str = ""  # a code, if it can be played but the host should look at it
    apt: bool = False  # in a mixed match, the mode would rather have this line than others


LineReader = Callable[[LessonLine, Source], OwnLine]


def by_text(read: Callable[[str, str], OwnLine]) -> LineReader:
    """For a mode that needs only a line's text and its language."""
    return lambda line, source: read(line.text, source.settings.language)


@dataclass(frozen=True)
class Mode:
    """The functions may read bundled files, so they are called off the event loop."""

    name: str
    languages: tuple[str, ...] | None  # nothing for any language that a deck has
    needs_deck: bool  # with no deck named, it plays the starter deck

    # Up to so many items, none repeated unless the host did; fewer if the source runs out. Raises
    # `Refused`, naming the culprit, for one of the host's own that cannot be played.
    choose: Callable[[Source, int, Random], Sequence[Item]]
    # Loads whatever playing this item reads, before a room that holds it starts or resumes.
    warm: Callable[[Item], None]

    # The structs that a snapshot holds
    item: type
    puzzle: type
    attempt: type

    # Never raises. Its source has the settings and the lesson. `choose` refuses a line that has a
    # problem, and makes an item of each of `in_rounds(source.own_lines, source.own_per_round)`.
    read_own: LineReader
    hint_languages: tuple[str, ...] = ()  # of its own tables
    takes: Literal["words", "sentences"] = "sentences"  # of a lesson's lines
    per_round: Callable[[RoomSettings], int] = lambda _settings: 1  # lines, at the most

    def plays(self, language: str) -> bool:
        return self.languages is None or language in self.languages
