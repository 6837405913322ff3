"""Where an English clause's phrases of time and place may go."""

from collections.abc import Iterator
from itertools import pairwise

from wordrace.language.word_order.english import lexicon
from wordrace.language.word_order.english.adverbials import Adverbial, Role
from wordrace.language.word_order.english.clauses import Clause, Kind
from wordrace.language.word_order.english.lexicon import Slot
from wordrace.language.word_order.english.shifts import Shift
from wordrace.language.word_order.english.words import Words
from wordrace.language.word_order.grammar import Trust, sure_if

_TIMES = (Role.TIME, Role.DURATION)
_PLACES = ("in", "on", "at", "under", "near", "behind")
_SCENES = ("in", "at", "on", "for", "with", "after", "before", "during")


def fronted(words: Words, clause: Clause) -> Iterator[Shift]:
    """I swim on Mondays. On Mondays I swim."""
    if clause.kind not in (Kind.STATEMENT, Kind.ORDER) or clause.opening:
        return
    least = Trust.SAFE if clause.kind is Kind.STATEMENT else Trust.POSSIBLE
    both = (
        Adverbial(range(one.places.start, other.places.stop), Role.TIME)
        for one, other in pairwise(clause.tail)
        if one.role is other.role is Role.TIME
    )
    for phrase in (*both, *clause.tail):
        if clause.kind is Kind.ORDER and phrase.role is Role.PREPOSITIONAL:
            continue
        trust = max(least, _trust_in_front(words, clause, phrase))
        yield Shift(phrase.places, clause.start, f"fronted {phrase.role.name.lower()}", trust)


def _trust_in_front(words: Words, clause: Clause, phrase: Adverbial) -> Trust:
    start = phrase.places.start
    before = start - 1 - (words[start - 1] == "not")
    is_governed = words.is_a(before, "preposition", "to") and words[before] not in lexicon.PARTICLES
    is_object = words[before] in lexicon.TAKING_TIMES and not words.is_a(start, "preposition")
    if phrase.role is Role.ADVERB or words.is_be(before) or is_governed or is_object:
        return Trust.NEVER
    if phrase.role is not Role.PREPOSITIONAL:
        if words[start] in ("until", "till") and words[start + 1] not in ("now", "then"):
            return Trust.POSSIBLE  # put off until Monday
        return sure_if(not has_second_verb(words, clause) and not _is_cut_short(words, clause))
    if words[clause.start].startswith("there") and words[start] in _PLACES:
        return sure_if(all(own is phrase or own.role in _TIMES for own in clause.tail))
    if words[start] == "for" and words[start + 1] in lexicon.MEALS:
        return sure_if(words.is_a(before, "noun"))
    is_scene = words[start] in _SCENES and not words.is_verb(before)
    if is_scene and words[start] in ("after", "before", "during"):
        return sure_if(not has_second_verb(words, clause))
    if is_scene or words[start] == "without":
        is_governed = words.is_a(before, "adjective", "particle") and words[start] != "in"
        return Trust.POSSIBLE if is_governed else Trust.LIKELY  # good at, late for
    return Trust.POSSIBLE if words[start] in ("in", "at") else Trust.NEVER


def has_second_verb(words: Words, clause: Clause) -> bool:
    """One that may have a time of its own: "I asked him to come tomorrow"."""
    return any(
        (words.is_infinitive(at) and words[at - 1] not in lexicon.INTENDING)
        or (words.is_a(at, "gerund") and words.is_a(at - 1, "preposition"))
        for at in range(clause.subject, clause.core_end)
    )


def _is_cut_short(words: Words, clause: Clause) -> bool:
    """Its last phrase runs on: "in order to get what he wants"."""
    return clause.tail[-1].role is Role.COMMENT and words.is_a(clause.end, "wh")


def unfronted(words: Words, clause: Clause) -> Iterator[Shift]:
    """On Mondays I swim. I swim on Mondays."""
    opening = clause.opening
    if opening is None or clause.verb is None:
        return
    if opening.role is not Role.ADVERB:
        yield Shift(opening.places, clause.end, "unfronted")
        for phrase in clause.tail:
            if phrase.role in _TIMES:
                yield Shift(opening.places, phrase.places.start, "unfronted")
    elif (word := words[opening.places[-1]]) not in lexicon.ADVERBS:
        trust = Trust.POSSIBLE if word == "maybe" else Trust.LIKELY
        yield Shift(opening.places, clause.end, "unfronted", trust)


def tail_swaps(words: Words, clause: Clause) -> Iterator[Shift]:
    """At six tomorrow, tomorrow at six."""
    for one, other in pairwise(clause.tail):
        before = one.places.start - 1
        is_predicate = words.is_be(before) or (
            words.is_be(before - 1)
            and one.role not in _TIMES
            and not words.is_a(before, "gerund", "participle")
        )
        if not is_predicate:
            yield Shift(
                other.places, one.places.start, "tail swap", _trust_in_swap(words, one, other)
            )


def _trust_in_swap(words: Words, one: Adverbial, other: Adverbial) -> Trust:
    first, second = words[one.places.start], words[other.places.start]
    follows_verb = words.is_verb(one.places.start - 1)
    if one.role in _TIMES:
        is_part = (first, second) == ("at", "in")  # at six in the morning
        return sure_if(other.role in (Role.TIME, Role.PREPOSITIONAL) and not is_part)
    if one.role is Role.ADVERB:
        if _is_manner(words, one):
            return sure_if(other.role is Role.PREPOSITIONAL and follows_verb)
        return Trust.LIKELY if first in ("here", "there") and not follows_verb else Trust.NEVER
    if other.role is Role.PREPOSITIONAL:
        pair = {first, second}
        has_company = _is_company(words, one) != _is_company(words, other)
        is_idiom = words[one.places[-1]] in ("love", "touch", "trouble", "contact")
        if has_company and not is_idiom and pair & {"to", "in", "at", "about"}:
            return sure_if(follows_verb or first == "with")
        return sure_if(follows_verb and pair in ({"to", "about"}, {"to", "by"}))
    if other.role is Role.ADVERB:
        return sure_if(follows_verb) if _is_manner(words, other) else Trust.POSSIBLE
    if first in ("in", "at") and words.is_a(one.places.start - 1, "noun", "name", "pronoun"):
        return sure_if(other.role is Role.TIME)  # I met Tom yesterday at the station.
    if first in ("in", "at") and other.role is Role.TIME and second in ("in", "at", "on"):
        return Trust.SAFE  # I was born in 1990 in Boston.
    return Trust.LIKELY if first == "with" else Trust.POSSIBLE


def _is_manner(words: Words, phrase: Adverbial) -> bool:
    word = words[phrase.places[-1]]
    return Slot.VERB in lexicon.ADVERBS.get(word, Slot.END) or word in (
        "together",
        "alone",
        "again",
    )


def _is_company(words: Words, phrase: Adverbial) -> bool:
    start = phrase.places.start
    is_person = words.is_a(start + 1, "name") or words[start + 1] in lexicon.PERSONAL
    return words[start] == "with" and is_person
