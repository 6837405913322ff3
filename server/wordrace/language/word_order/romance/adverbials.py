"""Where an adverb, or a phrase that works like one, may also stand.

Each language has a table of the slots that a kind of adverb takes. `doubts/` then lowers the
trust in a slot, for what else the clause holds.
"""

from collections.abc import Iterator

from wordrace.language.word_order.grammar import Trust, word_set
from wordrace.language.word_order.romance.clauses import ASKING
from wordrace.language.word_order.romance.doubts import trust_in
from wordrace.language.word_order.romance.doubts.placing import Placing
from wordrace.language.word_order.romance.lexicon import Slot, Tag
from wordrace.language.word_order.romance.phrases import Clause, Parse, Phrase, Role
from wordrace.language.word_order.romance.shifts import Shift, shift

_EXACTLY = word_set("exactamente exactement")


def adverbials(parse: Parse) -> Iterator[Shift]:
    """Hoy como en casa. Como hoy en casa. Como en casa hoy."""
    for clause in parse.clauses():
        for phrase in clause.phrases:
            if phrase.kind is None or phrase.kind not in parse.lexicon.slots:
                continue
            if _is_bound(phrase, clause, parse):
                continue
            takes = parse.lexicon.slots[phrase.kind]
            for slot, gap in _gaps(phrase, clause):
                if slot in takes and not phrase.start <= gap <= phrase.end:
                    trust = trust_in(Placing(phrase, slot, gap, clause, parse), takes[slot])
                    yield shift(phrase, gap, f"{phrase.kind.name.lower()} {slot.value}", trust)


def _gaps(phrase: Phrase, clause: Clause) -> Iterator[tuple[Slot, int]]:
    if clause.finite:
        yield Slot.FRONT, clause.start
        yield Slot.BEFORE_VERB, clause.verbs[0].start
    for verb in clause.verbs[1:]:
        yield Slot.IN_VERB, verb.start
    others = [other for other in clause.after_verb if other is not phrase]
    gap = clause.verbs[-1].end
    while others and others[0].kind is Tag.FIXED:  # je ne mange pas | souvent
        gap = others.pop(0).end
    yield Slot.AFTER_VERB, gap
    for other in others:
        if other.role is Role.CIRCUMSTANCE:
            yield Slot.END, other.start
            return
        if other.start > gap:
            yield Slot.BETWEEN, other.start
    yield Slot.END, clause.end


def _is_bound(phrase: Phrase, clause: Clause, parse: Parse) -> bool:
    """Whether it belongs to a neighbour, or is all that a copula says."""
    following = clause.following(phrase)
    if parse.is_focused(phrase):
        return True
    graded = parse.words[phrase.start].text in ("más", "menos")
    if graded and following and following.preposition in parse.lexicon.prepositions.of:
        return True  # más rápido de lo previsto
    if following and following.role is Role.TAIL:
        compared = following.clause is None or parse.words[phrase.start].tag is Tag.DEGREE
        described = phrase.kind is Tag.PLACE or following.head.tag is not Tag.THAT
        if compared or (phrase.head.tag is Tag.NOUN and described):
            return True
    if clause.verb not in parse.lexicon.verbs.copula:
        return False
    said = any(word.text in ("y", "le", "lo") for word in parse.of(clause.verbs[0])) or any(
        other.role not in (Role.SUBJECT, Role.VERB, Role.CIRCUMSTANCE, Role.TAIL)
        for other in clause.phrases
        if other is not phrase and other.kind is not Tag.FIXED
    )
    return not said or phrase.kind in (Tag.MANNER, Tag.AMOUNT)


def out_of_inner_clause(parse: Parse) -> Iterator[Shift]:
    """What ends an inner clause may belong to the outer one, and so may open the sentence."""
    for clause in parse.main:
        for inner in list(clause.with_inner())[1:]:
            last = inner.phrases[-1] if inner.verbs else None
            if not last or last.end != clause.end:
                continue
            if last.role is Role.CIRCUMSTANCE and last.head.text == "si" and not inner.finite:
                trust = Trust.LIKELY if inner.verb in ASKING or inner.opener.text else Trust.SAFE
                yield shift(last, clause.start, "condition first", trust)
            elif last.role is Role.CIRCUMSTANCE or last.preposition in ("sin", "sans"):
                yield shift(last, clause.start, "out of an inner clause", Trust.LIKELY)
            elif last.kind is Tag.TIME or (
                last.kind is Tag.PLACE and not parse.is_goal(last, inner)
            ):
                trust = Trust.NEVER if inner.relative else Trust.LIKELY
                yield shift(last, clause.start, "out of an inner clause", trust)


def exactly(parse: Parse) -> Iterator[Shift]:
    """¿Dónde vives exactamente? ¿Dónde exactamente vives?"""
    for clause in parse.main:
        question = clause.first(Role.QUESTION)
        word = next((phrase for phrase in clause.phrases if phrase.head.text in _EXACTLY), None)
        if question and word and clause.verbs:
            weak = question.head.text.startswith(("que", "qué")) and question.size == 1
            yield shift(word, clause.end, "exactly")
            yield shift(word, clause.verbs[-1].end, "exactly")
            yield shift(word, question.end, "exactly", Trust.POSSIBLE if weak else Trust.SAFE)
