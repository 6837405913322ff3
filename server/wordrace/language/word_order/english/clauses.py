"""Cuts an English sentence into clauses, and finds each one's verb and adverbials.

lead | opening | core                 | tail
and  | today   | I have taken the dog | to the park | with Tom
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from wordrace.language.word_order.english import lexicon
from wordrace.language.word_order.english.adverbials import Adverbial, opening_of, tail_of
from wordrace.language.word_order.english.words import Words
from wordrace.language.word_order.grammar import Line


class Kind(Enum):
    STATEMENT = auto()
    QUESTION = auto()
    ORDER = auto()
    ADVERBIAL = auto()  # because ..., when ...
    EMBEDDED = auto()  # (that) ..., who ...
    FRAGMENT = auto()


MAIN = (Kind.STATEMENT, Kind.QUESTION, Kind.ORDER)


@dataclass(slots=True)
class Clause:
    kind: Kind
    places: range
    start: int  # after its conjunction
    opening: Adverbial | None
    verb: int | None  # the first
    tail: list[Adverbial]

    @property
    def end(self) -> int:
        return self.places.stop

    @property
    def subject(self) -> int:
        """Where it would start in a statement."""
        return self.opening.places.stop if self.opening else self.start

    @property
    def core_end(self) -> int:
        return self.tail[0].places.start if self.tail else self.end


def clauses_of(line: Line, words: Words) -> list[Clause]:
    cuts = [0, *_cuts(line, words), len(line.words)]
    return [_clause(line, words, start, end) for start, end in pairwise(cuts)]


def _cuts(line: Line, words: Words) -> Iterator[int]:
    start, count = 0, len(line.words)
    for at in range(1, count):
        if at in line.commas:
            opening = opening_of(line, words, start, count)
            is_tag = (
                at == count - 1 and words.is_a(at, "adverb", "number") and words[at] != "please"
            )
            is_cut = not is_tag and not (opening and at <= opening.places.stop)
        else:
            end = min((comma for comma in line.commas if comma > at), default=count)
            is_cut = any(map(words.is_verb, range(start, at))) and _opens_clause(words, at, end)
        if is_cut:
            yield at
            start = at


def _opens_clause(words: Words, at: int, end: int) -> bool:
    word = words[at]
    if inner := _after_subordinator(words, at, end):
        return word != "as" or inner > at + 1 or words[at - 2] not in ("as", "so")
    if words.is_a(at, "conjunction") or word == "so":
        return words.is_a(at + 1, "finite", "base") or _has_subject(words, at + 1, end)
    if words.is_a(at, "wh") or word in ("that", "whether", "than"):
        return any(map(words.is_finite, range(at + 1, end)))
    is_inverted = words.is_a(at - 1, "finite") and (at == 1 or words.is_a(0, "wh"))
    return not is_inverted and not _continues_noun(words, at) and _has_subject(words, at, end)


def _continues_noun(words: Words, at: int) -> bool:
    if words.is_a(at - 1, "determiner", "conjunction") or words[at - 1] == "of":
        return True
    if words.is_a(at, "name"):
        return words.is_a(at - 1, "name")
    after_noun = words.is_a(at - 1, "adjective", "noun", "name", "number")
    return after_noun and not words.is_a(at, "pronoun", "contraction")


def _after_subordinator(words: Words, at: int, end: int) -> int | None:
    """Where the clause proper starts, if "because" or the like opens one here."""
    inner = words.end_of_match(lexicon.SUBORDINATORS, at)
    if inner is None or inner >= end:
        return None
    if words[inner - 1] in ("while", "when", "before", "after") and words.is_a(inner, "gerund"):
        return inner
    is_set_off = at == 0 and words[end] != "" and words[at] not in ("when", "as")
    has_verb = any(map(words.is_finite, range(inner, end)))
    return inner if _has_subject(words, inner, end) or (is_set_off and has_verb) else None


def _has_subject(words: Words, at: int, end: int) -> bool:
    """Whether a subject and its verb start here."""
    if words.is_a(at, "contraction"):
        return True
    verb = at + 1 if words[at] in lexicon.SUBJECT_PRONOUNS else words.end_of_noun_phrase(at, end)
    if verb == at or words[at] in ("me", "him", "us", "them"):
        return False
    verb += words.is_a(verb, "adverb")
    return verb < end and words.is_a(verb, "finite")


def _clause(line: Line, words: Words, first: int, end: int) -> Clause:
    start = first + (words.is_a(first, "conjunction") or (words[first] == "so" and first > 0))
    kind = None
    if inner := _after_subordinator(words, start, end):
        kind, start = Kind.ADVERBIAL, inner
    elif 0 < first == start and first not in line.commas:
        kind = Kind.EMBEDDED
        start += words[start] == "that" or words.is_a(start, "wh")
    opening = opening_of(line, words, start, end)
    form, verb = _form(words, opening.places.stop if opening else start, end, asks=line.stop == "?")
    tail = [] if verb is None else tail_of(words, verb + 1, end)
    return Clause(kind or form, range(first, end), start, opening, verb, tail)


def _form(words: Words, subject: int, end: int, *, asks: bool) -> tuple[Kind, int | None]:
    """What it would be as a main clause, and its first verb."""
    bare = subject + (words[subject] in ("please", "never", "always", "just"))
    is_order = (
        words.is_a(bare, "base") or words[bare] == "let's" or (words[bare] == "don't" and not asks)
    )
    if is_order and bare < end:
        return Kind.ORDER, bare
    verb = next(filter(words.is_finite, range(subject, end)), None)
    if verb is None:
        return Kind.FRAGMENT, next(filter(words.is_verb, range(subject, end)), None)
    is_shortened = verb == subject and words[subject].startswith(("wh", "how"))  # what's
    if is_shortened or words.is_a(subject, "wh") or words.is_a(subject + 1, "wh"):
        return Kind.QUESTION, verb
    if verb == bare and words.is_a(verb, "finite"):
        return Kind.QUESTION if asks else Kind.ORDER, verb
    return Kind.STATEMENT, verb
