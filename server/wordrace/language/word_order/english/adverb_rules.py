"""Moves an English adverb among the slots that the lexicon gives it."""

from collections.abc import Iterator

from wordrace.language.word_order.english import lexicon
from wordrace.language.word_order.english.adverbials import Role
from wordrace.language.word_order.english.clauses import Clause, Kind
from wordrace.language.word_order.english.lexicon import Slot
from wordrace.language.word_order.english.phrase_rules import has_second_verb
from wordrace.language.word_order.english.shifts import Shift
from wordrace.language.word_order.english.words import Words
from wordrace.language.word_order.grammar import Trust, sure_if

_AUXILIARIES = lexicon.MODALS | lexicon.HAVE | lexicon.DO


def adverbs(words: Words, clause: Clause) -> Iterator[Shift]:
    """Sometimes I swim. I sometimes swim. I swim sometimes."""
    if clause.verb is None or clause.kind is Kind.FRAGMENT:
        return
    for at in range(clause.start, clause.end):
        slots = lexicon.ADVERBS.get(words[at])
        if slots is None or not words.is_a(at, "adverb") or words[at - 1] in lexicon.BINDING:
            continue
        word = range(at, at + 1)
        places = {
            slot: place for slot, place in _places(words, clause, clause.verb, at) if slot in slots
        }
        in_tail = words[at] != "still" and any(own.places == word for own in clause.tail)
        if in_tail or any(place in (at, at + 1) for place in places.values()):
            for slot, place in places.items():
                trust = max(
                    _trust_in_passing(words, clause, at, slot, place),
                    _trust_in_slot(words, clause, at, slot, place),
                )
                yield Shift(word, place, f"adverb to {(slot.name or '').lower()}", trust)


def _places(words: Words, clause: Clause, verb: int, adverb: int) -> Iterator[tuple[Slot, int]]:
    """Where each slot is in this clause."""
    is_free = not clause.opening or clause.start == adverb
    if clause.kind in (Kind.STATEMENT, Kind.ORDER) and is_free:
        yield Slot.FRONT, clause.start
    main = _main_verb(words, clause, verb)
    if clause.kind is Kind.QUESTION:
        if main > verb:
            yield from ((Slot.MIDDLE, main), (Slot.VERB, main))
        elif words.is_be(verb) and words[verb + 1] in lexicon.SUBJECT_PRONOUNS:
            yield Slot.MIDDLE, verb + 2
    elif clause.kind is not Kind.ORDER:
        is_auxiliary = main > verb or words.is_be(verb) or words.is_a(verb, "contraction")
        yield Slot.MIDDLE, verb + is_auxiliary
        if is_auxiliary and not words.is_a(verb, "contraction"):
            yield Slot.EARLY, verb
        have = verb + 1 + (verb + 1 == adverb)
        if words[have] == "have" and main > have:
            yield Slot.LATE, have + 1
        if not words.is_be(main) and not words.is_a(main, "contraction"):
            yield Slot.VERB, main
    yield Slot.END, clause.end


def _main_verb(words: Words, clause: Clause, main: int) -> int:
    awaits_subject = clause.kind is Kind.QUESTION
    for at in range(main + 1, clause.core_end):
        helps = words[main] in _AUXILIARIES or words.is_be(main) or "'" in words[main]
        is_subject = awaits_subject and (words.opens_subject(at) or words.is_a(at, "pronoun"))
        if helps and words.is_a(at, "base", "gerund", "participle"):
            main, awaits_subject = at, False
        elif not (is_subject or words.is_a(at, "adverb")):
            break
    return main


def _trust_in_passing(words: Words, clause: Clause, at: int, slot: Slot, place: int) -> Trust:
    """Passing a negation or a second verb may change what the adverb speaks of."""
    word, passed = words[at], range(min(at + 1, place), max(at, place))
    at_an_end = slot in (Slot.FRONT, Slot.END)
    if any(map(words.is_negation, passed)) or (not at_an_end and words.is_negation(place - 1)):
        is_comment = word in lexicon.COMMENTS and at_an_end and not words.is_negation(at - 1)
        return sure_if(is_comment or word in ("usually", "normally", "generally"))
    if slot is not Slot.END and at < clause.core_end:
        return Trust.SAFE
    passes_verb = not at_an_end and any(map(words.is_infinitive, passed))
    return sure_if(not passes_verb and not has_second_verb(words, clause))


def _trust_in_slot(words: Words, clause: Clause, at: int, slot: Slot, place: int) -> Trust:
    word, is_last = words[at], at == clause.end - 1
    if is_last and (words.is_be(at - 1) or word in ("clearly", "honestly", "seriously", "once")):
        return Trust.NEVER  # The time is now. Speak clearly.
    if slot is Slot.FRONT:
        is_natural = clause.kind is not Kind.ORDER or word == "now"
    elif slot is Slot.END:
        if words.is_a(at + 1, "adjective") and Slot.VERB in lexicon.ADVERBS[word]:
            return Trust.NEVER  # completely wrong
        is_natural = word != "once" and all(own.role is not Role.TIME for own in clause.tail)
    elif word in ("now", "then"):
        is_natural = words.is_be(place - 1) or words[place - 1] in ("can", "have", "has")
    else:
        meets_adverb = words.is_a(place, "adverb") or (
            words.is_a(place - 1, "adverb") and place - 1 != at
        )
        leaves_verb_last = slot is Slot.VERB and place + 2 == clause.end and words.is_finite(place)
        is_natural = not meets_adverb and not leaves_verb_last  # The story happily ends.
    return Trust.SAFE if is_natural else Trust.POSSIBLE
