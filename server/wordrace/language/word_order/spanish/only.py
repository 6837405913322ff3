"""Spanish may put "only" before the verb, or next to what it limits."""

from collections.abc import Iterator

from wordrace.language.word_order.grammar import Trust, word_set
from wordrace.language.word_order.romance.lexicon import Tag
from wordrace.language.word_order.romance.phrases import Parse, Role
from wordrace.language.word_order.romance.shifts import Shift, shift

_ONLY = word_set("solo sólo solamente apenas")


def only(parse: Parse) -> Iterator[Shift]:
    """Solo tengo dos euros. Tengo solo dos euros."""
    for clause in parse.clauses():
        word = next((p for p in clause.phrases if p.head.text in _ONLY and p.size == 1), None)
        limited = next((p for p in clause.after_verb if p is not word), None)
        if not word or not limited or not clause.finite or parse.negated(clause):
            continue
        plain = len(clause.verbs) == 1 and len(clause.after_verb) <= 2
        counted = limited.determiner and not parse.is_definite(limited)
        trust = Trust.SAFE if limited.role is Role.OBJECT and (plain or counted) else Trust.LIKELY
        if limited.head.text in ("nada", "nadie"):
            continue  # apenas sé nada
        if word.end == clause.verbs[0].start:
            yield shift(word, limited.start, "only after the verb", trust)
        elif word.end == limited.start and word.kind is Tag.FIXED:
            yield shift(word, clause.verbs[0].start, "only before the verb", trust)
