"""What the shared Spanish and French grammar must be told about a language."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, cached_property
from typing import NamedTuple

from wordrace.language.word_order import tables
from wordrace.language.word_order.grammar import Trust
from wordrace.package_paths import BUNDLED


class Tag(Enum):
    DETERMINER = auto()
    DEGREE = auto()  # muy, très
    NOUN = auto()  # or adjective: where it stands says enough
    NAME = auto()
    PRONOUN = auto()  # one that can stand alone
    WEAK_SUBJECT = auto()  # je, il
    CLITIC = auto()
    NOT = auto()  # no, ne
    FINITE = auto()
    INFINITIVE = auto()
    GERUND = auto()
    PARTICIPLE = auto()
    PREPOSITION = auto()
    AND = auto()
    BUT = auto()
    WHEN = auto()  # opens a clause that may come first or last
    BECAUSE = auto()  # opens a clause that comes last
    THAT = auto()
    WH = auto()
    PLEASE = auto()  # stands outside the clause, at either end
    INTERJECTION = auto()  # stands outside the clause, and stays

    # Adverbs, by the places that they can take.
    TIME = auto()
    PLACE = auto()
    OFTEN = auto()
    ALREADY = auto()
    NEVER = auto()
    ALSO = auto()
    MANNER = auto()
    AMOUNT = auto()
    COMMENT = auto()
    LINK = auto()  # sin embargo, pourtant
    FIXED = auto()


class Slot(Enum):
    FRONT = "at the front"
    BEFORE_VERB = "before the verb"
    IN_VERB = "between the verbs"
    AFTER_VERB = "after the verb"
    BETWEEN = "between complements"
    END = "at the end"


class VerbForm(NamedTuple):
    """Readings: third person (s)ingular or p(l)ural, other (f)inite, (i)nfinitive, (g)erund,
    (p)articiple, and (n) if it is a noun or adjective too."""

    infinitive: str
    readings: str


@dataclass(frozen=True)
class Verbs:
    """Classes of verbs, by their infinitives."""

    perfect: frozenset[str]  # take a participle
    modal: frozenset[str]  # form one event with an infinitive or gerund
    copula: frozenset[str]
    locating: frozenset[str]  # a place after them is a complement, not the scene
    giving: frozenset[str]  # take a thing and a receiver
    timing: frozenset[str]  # a time after them may be their object
    leaving: frozenset[str]  # take an object and the state that it is in


@dataclass(frozen=True)
class Nouns:
    time: frozenset[str]
    day_part: frozenset[str]
    calendar: frozenset[str]  # with an article alone, they say when: el lunes
    dating: frozenset[str]  # the words that make a time noun say when: cada, prochain
    place: frozenset[str]
    person: frozenset[str]


@dataclass(frozen=True)
class Prepositions:
    of: frozenset[str]
    to: frozenset[str]
    time: frozenset[str]  # whatever follows
    time_or_other: frozenset[str]  # by the noun that follows
    place: frozenset[str]
    place_or_other: frozenset[str]
    company: frozenset[str]
    circumstance: frozenset[str]  # open a phrase that may come first or last


@dataclass(frozen=True)
class Lexicon:
    code: str
    closed: Mapping[Tag, frozenset[str]]  # an underscore joins the words of an expression
    definite: frozenset[str]
    verbs: Verbs
    nouns: Nouns
    prepositions: Prepositions
    either_side: frozenset[str]  # adjectives that mean the same before and after their noun
    also_after: frozenset[str]  # those that may leave the front, but are odd in it
    before_only: frozenset[str]  # those that change their form or meaning after it
    scoped: frozenset[str]  # adverbs that change their meaning on crossing a negation
    light: frozenset[str]  # times that fit between two verbs
    late: frozenset[str]  # times and their prepositions that seldom open a clause
    slots: Mapping[Tag, Mapping[Slot, Trust]]
    pieces: Callable[[str], list[str]]  # the words in a tile
    clash: Callable[[str, str], bool]  # two tiles would be spelt otherwise side by side

    @cached_property
    def tags(self) -> dict[tuple[str, ...], Tag]:
        return {
            tuple(piece for word in entry.split("_") for piece in self.pieces(word)): tag
            for tag, entries in self.closed.items()
            for entry in entries
        }

    @cached_property
    def longest_from(self) -> dict[str, int]:
        """How many words an expression may have, by its first."""
        return {entry[0]: len(entry) for entry in sorted(self.tags, key=len)}

    @cached_property
    def verb_forms(self) -> dict[str, VerbForm]:
        shared = cache(lambda row: VerbForm(*row.split("\t")))
        return {form: shared(row) for form, row in tables.rows(f"{self.code}_verbs")}

    @cached_property
    def adjectives(self) -> frozenset[str]:
        table = BUNDLED / "word_order" / f"{self.code}_adjectives.txt"
        return frozenset(table.read_text(encoding="utf-8").split())
