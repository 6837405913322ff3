"""Finds two runs of English words that can change places."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordrace.language.word_order.english import lexicon
from wordrace.language.word_order.english.clauses import Clause, Kind
from wordrace.language.word_order.english.shifts import one_word
from wordrace.language.word_order.english.words import Words
from wordrace.language.word_order.grammar import Trust, sure_if

_NOUNS = ("noun", "name", "pronoun")
_POINTING = lexicon.SUBJECT_PRONOUNS | {"this", "that", "these", "those"}
_DAYS = ("today", "tomorrow", "yesterday")


class Pair(NamedTuple):
    one: range
    other: range
    rule: str
    trust: Trust


def pairs(words: Words, clauses: Sequence[Clause]) -> Iterator[Pair]:
    for clause in clauses:
        yield from _equated(words, clause)
        for link in range(clause.start + 1, clause.end - 1):
            if words[link] in ("and", "or", "nor"):
                yield from _coordinated(words, clause, link)


def _coordinated(words: Words, clause: Clause, link: int) -> Iterator[Pair]:
    """Tea or coffee, coffee or tea."""
    for kind in ("adjective", "gerund", "base", "adverb"):
        if words.is_a(link - 1, kind) and words.is_a(link + 1, kind):
            if words[link - 1] == "now":
                return
            is_bare = kind == "adjective" or (kind == "gerund" and link + 2 >= clause.core_end)
            trust = sure_if(
                is_bare
                and not words.is_a(link - 2, "adverb")
                and words[link + 2] not in ("of", "to")
            )
            yield Pair(one_word(link - 1), one_word(link + 1), "coordination", trust)
            return
    starts = (
        at for at in range(clause.start, link) if words[at] not in ("both", "either", "neither")
    )
    start = next((at for at in starts if words.end_of_noun_phrase(at, link) == link), link)
    left, right = (
        range(start, link),
        range(link + 1, words.end_of_noun_phrase(link + 1, clause.end)),
    )
    if not left or not right:
        return
    is_counted = words[start] in ("a", "an") or words.is_a(start, "number")
    if (
        len(right) == 1
        and words.is_a(right.start, "noun")
        and (not is_counted or words.has(left, "of"))
    ):
        left = one_word(link - 1)  # my mother and father
    yield Pair(left, right, "coordination", _trust_in_nouns(words, left, right))


def _trust_in_nouns(words: Words, left: range, right: range) -> Trust:
    first, second = words[left.start], words[right.start]
    if second in ("i", "me"):
        return Trust.POSSIBLE  # manners put oneself last
    refers_back = second in ("his", "her", "their", "its", "other") and first != second
    shares_article = words.is_a(left.start, "determiner") and words.is_a(
        right.start, "adjective", "noun"
    )
    shares_noun = len(left) == 1 < len(right) and words.is_a(right.start, "noun")
    are_nouns = words.is_a(left[-1], *_NOUNS) and words.is_a(right[-1], *_NOUNS)
    return sure_if(are_nouns and not (refers_back or shares_article or shares_noun))


def _equated(words: Words, clause: Clause) -> Iterator[Pair]:
    """Paris is the capital of France. The capital of France is Paris."""
    verb = clause.verb
    if verb is None or clause.kind not in (Kind.STATEMENT, Kind.EMBEDDED):
        return
    left, right = range(clause.subject, verb), range(verb + 1, clause.end)
    if words[verb] not in ("is", "was", "are", "were", "isn't") or not left or not right:
        return
    if len(left) == 1 and words[left.start] in _POINTING:
        return
    if words[left.start] in ("here", *_DAYS) or words[right.start] in _DAYS:
        yield Pair(left, right, "equation", Trust.LIKELY)
    elif _names(words, left, right) or _names(words, right, left):
        is_whole = (
            all(_is_noun_phrase(words, own) for own in (left, right)) and not words[clause.end]
        )
        yield Pair(left, right, "equation", sure_if(is_whole))
    elif _is_definite(words, left) and _is_definite(words, right):
        yield Pair(left, right, "equation", Trust.LIKELY)


def _names(words: Words, name: range, described: range) -> bool:
    """Whether one side says who or which the other is."""
    if not _is_definite(words, described):
        return False
    is_nationality = words[name.start].endswith(("ish", "ese", "ian", "can", "man", "ench"))
    if words.has(described, "favorite", "favourite", "hobby"):
        return words.is_a(name.start, "noun", "name", "gerund") or _is_definite(words, name)
    return words.is_a(name.start, "name") and not is_nationality


def _is_noun_phrase(words: Words, run: range) -> bool:
    end = words.end_of_noun_phrase(run.start, run.stop)
    if end < run.stop and words[end] == "in":  # the longest river in Europe
        end = words.end_of_noun_phrase(end + 1, run.stop)
    return end == run.stop or len(run) == 1


def _is_definite(words: Words, run: range) -> bool:
    first = words[run.start]
    return len(run) > 1 and (first in lexicon.DEFINITE or first.endswith("'s"))
