"""What is known of one word where it stands."""

from typing import NamedTuple

from wordrace.protocol.gap import Note
from wordrace.protocol.settings import WordKind


class Reading(NamedTuple):
    kind: WordKind | None = None
    role: str = ""  # "finite", "infinitive", "participle", "gerund" or "possessive"
    base: str = ""  # the dictionary form
    notes: tuple[Note, ...] = ()  # what the sentence leaves open
    person: str = ""  # a pronoun, where the sentence has no subject
    wrong: tuple[str, ...] = ()  # forms that cannot stand here, the likeliest mistake first
    forms: tuple[str, ...] = ()  # all of the word's
    settled: bool = False  # the sentence, base, notes and person leave only this form
