"""Short German words that can leave the middle field: "bitte", "also", "aber", "auch"."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from wordrace.language.word_order.german import lexicon
from wordrace.language.word_order.german.clause_orders import ClauseOrders
from wordrace.language.word_order.german.clauses import Clause, Kind
from wordrace.language.word_order.german.phrase import SUBJECTS, Role
from wordrace.language.word_order.german.words import Words
from wordrace.language.word_order.grammar import Move, sure_if


def please(words: Words, clause: Clause, orders: ClauseOrders) -> Iterator[Move]:
    """Komm bitte her. Bitte komm her. Komm her, bitte."""
    found = [own.start for own in clause.phrases if own.is_one_word and words[own.start] == "bitte"]
    if not found or clause.kind is Kind.STATEMENT:
        return
    at, is_last = found[0], not words[clause.places.stop]
    for order, _, trust in orders.in_place():
        others = [own for own in order if own != at]
        yield Move((at, *others), "please", trust)
        yield Move((*others, at), "please", max(trust, sure_if(is_last)))
    if clause.front:
        yield from (own._replace(rule="please") for own in orders.inverted())


def opened_by_adverb(words: Words, clause: Clause) -> Iterator[Move]:
    """Hör also zu! Also hör zu!"""
    if clause.kind is not Kind.VERB_FIRST or (
        clause.subject and words[clause.subject.start] != "sie"
    ):
        return
    for phrase in clause.middle:
        if phrase.is_one_word and words[phrase.start] in ("also", "jetzt", "nun", "dann"):
            others = (at for at in clause.places[len(clause.lead) :] if at != phrase.start)
            yield Move(
                (*clause.lead, phrase.start, *others), "adverb first", sure_if(not clause.subject)
            )


def but(words: Words, clause: Clause, moves: Sequence[Move]) -> Iterator[Move]:
    """Aber er kommt nicht. Er kommt aber nicht. Er aber kommt nicht."""
    if clause.kind is not Kind.STATEMENT or clause.verb is None or not clause.is_understood:
        return
    at = next((own for own in clause.places if words[own] == "aber"), None)
    if at is None or (clause.lead and at not in clause.lead):
        return
    light = {
        place
        for phrase in clause.phrases
        if phrase.role in (*SUBJECTS, Role.PRONOUN)
        for place in phrase.places
    }
    for order, rule, trust in moves:
        others = [own for own in order if own != at]
        verb = others.index(clause.verb)
        goals = [0, verb + 1 + len(list(takewhile(light.__contains__, others[verb + 1 :])))]
        if verb == 1 and words[others[0]] not in ("es", "man") and not rule:
            goals.append(verb)
        for goal in goals:
            name = f"{rule} + but" if rule else "but"
            yield Move((*others[:goal], at, *others[goal:]), name, trust)


def also(words: Words, clause: Clause) -> Iterator[Move]:
    """Tom kommt auch. Auch Tom kommt."""
    front = clause.front
    if (
        not front
        or front.role not in SUBJECTS
        or words[front.start] in ("es", "man")
        or clause.lead
    ):
        return
    for phrase in clause.middle:
        if phrase.is_one_word and words[phrase.start] == "auch":
            others = (at for at in clause.places if at != phrase.start)
            yield Move((phrase.start, *others), "also", sure_if(phrase is clause.middle[-1]))


def time_of_wish(words: Words, main: Clause, wish: Clause) -> Iterator[Move]:
    """Hast du Lust, heute zu kommen? Hast du heute Lust zu kommen?"""
    if wish.kind is not Kind.INFINITIVE or not main.middle:
        return
    noun = main.middle[-1]
    has_time = any(own.role is Role.TIME for own in main.phrases)
    if words[noun.end - 1] not in ("lust", "zeit") or has_time:
        return
    for time in (own for own in wish.middle if own.role is Role.TIME):
        before, after = range(noun.start), range(time.end, wish.places.stop)
        yield Move((*before, *time.places, *range(noun.start, time.start), *after), "time of wish")


def what_kind(words: Words, clause: Clause) -> Iterator[Move]:
    """Was ist das für ein Tier? Was für ein Tier ist das?"""
    verb = clause.verb
    if words[0] != "was" or not verb or not clause.middle:
        return
    last = clause.middle[-1]
    if words[1] == "für":
        yield Move((0, *range(verb, last.end), *range(1, verb), *clause.rest), "was für")
    elif words[last.start] == "für" and last.head is not None and _is_a_kind(words, last.start + 1):
        order = (0, *last.places, *range(1, last.start), *clause.rest)
        yield Move(order, "was für", sure_if(clause.main_verb in lexicon.COPULAS | lexicon.HAVING))


def _is_a_kind(words: Words, at: int) -> bool:
    return words[at].startswith("ein") or (words.is_noun(at) and not words.is_name(at))
