"""Finds the phrases at either end of an English clause that say when, where or how."""

from enum import Enum, auto
from typing import NamedTuple

from wordrace.language.word_order.english import lexicon, times
from wordrace.language.word_order.english.words import Words
from wordrace.language.word_order.grammar import Line

_DEGREES = ("very", "so", "too", "quite", "pretty")


class Role(Enum):
    TIME = auto()
    DURATION = auto()
    COMMENT = auto()  # in spite of the rain
    ADVERB = auto()
    PREPOSITIONAL = auto()


class Adverbial(NamedTuple):
    places: range
    role: Role


def opening_of(line: Line, words: Words, start: int, end: int) -> Adverbial | None:
    found = _adverbial(words, start, end)
    if found is None:
        return None
    comma = min((at for at in line.commas if start < at < end), default=None)
    is_open_ended = found.role in (Role.PREPOSITIONAL, Role.COMMENT)
    if comma and is_open_ended and not any(map(words.is_finite, range(start, comma))):
        return found._replace(places=range(start, comma))
    after = found.places.stop
    grades = found.role is Role.ADVERB and words.is_a(after, "adjective", "number")
    return found if after < end and words.opens_subject(after) and not grades else None


def tail_of(words: Words, start: int, end: int) -> list[Adverbial]:
    """The longest run of adverbials that ends the clause."""
    runs: dict[int, list[Adverbial]] = {end: []}
    for at in reversed(range(start, end)):
        if (found := _adverbial(words, at, end)) and found.places.stop in runs:
            runs[at] = [found, *runs[found.places.stop]]
    return runs[min(runs)]


def _adverbial(words: Words, at: int, limit: int) -> Adverbial | None:
    for read in (_time, _comment, _prepositional, _adverb):
        if (found := read(words, at, limit)) and found.places.stop <= limit:
            return found
    return None


def _time(words: Words, at: int, limit: int) -> Adverbial | None:
    for pattern, role in ((times.POINT, Role.TIME), (times.DURATION, Role.DURATION)):
        if end := words.end_of_match(pattern, at):
            counts = end < limit and words.is_a(end - 1, "number") and words.is_a(end, "noun")
            return None if counts or words[end] == "of" else Adverbial(range(at, end), role)
    return None


def _comment(words: Words, at: int, limit: int) -> Adverbial | None:
    if end := words.end_of_match(lexicon.SET_COMMENTS, at):
        return Adverbial(range(at, end), Role.COMMENT)
    if inner := words.end_of_match(lexicon.SENTENCE_PREPOSITIONS, at):
        is_verbal = words.is_a(inner, "base", "gerund")
        end = limit if is_verbal else words.end_of_noun_phrase(inner, limit)
        return Adverbial(range(at, end), Role.COMMENT) if end > inner else None
    return None


def _prepositional(words: Words, at: int, limit: int) -> Adverbial | None:
    if not words.is_a(at, "preposition", "to") or words[at] in ("of", "than", "as", "that", "like"):
        return None
    if words[at - 1] in (lexicon.PARTICLES.get(words[at]) or ()):
        return None  # put on a coat
    time = not words.is_a(at + 1, "preposition") and words.end_of_match(times.POINT, at + 1)
    end = time or words.end_of_noun_phrase(at + 1, limit)
    return Adverbial(range(at, end), Role.PREPOSITIONAL) if end > at + 1 else None


def _adverb(words: Words, at: int, limit: int) -> Adverbial | None:
    last = at + (words[at] in _DEGREES and at + 1 < limit)
    is_bound = words[last] in ("not", "very", "so") or words[last] in lexicon.PARTICLES
    return (
        Adverbial(range(at, last + 1), Role.ADVERB)
        if words.is_a(last, "adverb") and not is_bound
        else None
    )
