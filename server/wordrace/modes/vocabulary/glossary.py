"""A whole list, searched for what else is right for one of its words and what is surely wrong."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from wordrace.language.markup import without_markup
from wordrace.modes.interface import LessonLine
from wordrace.modes.questions.spelling import without_accents
from wordrace.modes.vocabulary.articles import VERB
from wordrace.modes.vocabulary.notation.examples import split_example
from wordrace.modes.vocabulary.side import Side, read_side

MAX_SYNONYMS = 12
CANDIDATES = 16  # for wrong choices, of each degree of likeness
WORD = ""  # stands for the language being learnt, where sides are kept by language


@dataclass(frozen=True, eq=False)
class Entry:
    printed: dict[str, str]  # the `WORD`, and its meanings by language
    sides: dict[str, Side]
    example: str = ""
    tags: tuple[str, ...] = ()

    @property
    def meanings(self) -> dict[str, str]:
        return {language: text for language, text in self.printed.items() if language != WORD}

    @property
    def headword(self) -> str:
        return self.sides[WORD].headword

    @property
    def word_class(self) -> str:
        """As far as articles tell. A lone verb among nouns would be picked unread."""
        kinds = {kind for side in self.sides.values() for kind in side.forms[0].kinds}
        return "verb" if VERB in kinds else "noun" if kinds else "other"

    @cached_property
    def keys(self) -> set[tuple[str, str]]:
        """Each side's name with each of its words."""
        return {key for side in self.sides for key in self.keys_of(side)}

    def keys_of(self, side: str) -> set[tuple[str, str]]:
        return {(side, without_accents(form.core)) for form in self.sides[side].forms}

    def may_mean(self, other: "Entry") -> bool:
        """Whether they share a word in any language, even a namesake."""
        return not self.keys.isdisjoint(other.keys)


def read_entry(line: LessonLine, language: str) -> Entry:
    """Without the sides that hold no word."""
    printed, sides, example = {}, {}, without_markup(line.example)
    for side, text in {WORD: line.text, **line.hints}.items():
        text, beside = split_example(without_markup(text).strip())
        if (read := read_side(text, side or language)).forms:
            printed[side], sides[side] = text, read
        example = example or beside
    return Entry(printed, sides, example, line.tags)


def is_playable(entry: Entry) -> bool:
    return WORD in entry.sides and len(entry.sides) > 1


class Glossary:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = list(filter(is_playable, entries))
        self._by_key: defaultdict[tuple[str, str], list[Entry]] = defaultdict(list)
        self._alike: defaultdict[tuple[str, ...], list[Entry]] = defaultdict(list)
        for entry in self.entries:
            for key in entry.keys:
                self._by_key[key].append(entry)
            for likeness in _likenesses(entry):
                self._alike[likeness].append(entry)

    def synonyms(self, entry: Entry, shown: str, wanted: str) -> tuple[str, ...]:
        """The `wanted` side of the other lines that the `shown` side could stand for."""
        sharing = (
            other
            for key in sorted(entry.keys_of(shown))
            for other in self._by_key.get(key, [])[: MAX_SYNONYMS + 1]
        )
        found = dict.fromkeys(
            other.printed[wanted]
            for other in sharing
            if wanted in other.sides and _covers(entry.sides[shown], other.sides[shown])
        )
        return tuple(text for text in found if text != entry.printed[wanted])[:MAX_SYNONYMS]

    def unlike(self, entry: Entry, rng: Random) -> Iterator[Entry]:
        """Lines that mean something else, the most easily confused first. Some come twice."""
        for likeness in _likenesses(entry):
            alike: Sequence[Entry] = self._alike.get(likeness, ())
            for other in rng.sample(alike, min(len(alike), CANDIDATES)):
                if entry.meanings.keys() & other.sides and not entry.may_mean(other):
                    yield other


def _likenesses(entry: Entry) -> list[tuple[str, ...]]:
    return [(entry.word_class, *entry.tags), (entry.word_class,), ()]


def _covers(prompt: Side, other: Side) -> bool:
    """Not "to book" and "the book", "der See" and "die See", or "you (sg.)" and "you (pl.)"."""
    return prompt.note in ("", other.note) and any(
        one.core == two.core and (one.kinds & two.kinds or not (one.kinds and two.kinds))
        for one in prompt.forms
        for two in other.forms
    )
