"""Spanish may put "only" before the verb, or next to what it limits."""

from collections.abc import Iterator

from wordrace.language.word_order.grammar import Trust, word_set
from wordrace.language.word_order.romance.lexicon import Tag
from wordrace.language.word_order.romance.phrases import Parse, Role
from wordrace.language.word_order.romance.shifts import Shift, Stretch, exchange, shift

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
        elif word.end == limited.start and (word.kind is Tag.FIXED or clause.verb == "ser"):
            yield shift(word, clause.verbs[0].start, "only before the verb", trust)


def single(parse: Parse) -> Iterator[Shift]:
    """Tengo solo un hermano. Tengo un solo hermano."""
    words = parse.words
    for clause in parse.clauses():
        if clause.verb in parse.lexicon.verbs.copula or parse.negated(clause):
            continue  # "just a", and "not a single"
        for at in range(clause.verbs[-1].end, clause.end - 2):
            if {words[at].text, words[at + 1].text} == {"solo", "un"}:
                yield exchange(Stretch(at, at + 1), Stretch(at + 1, at + 2), "a single")


def alone(parse: Parse) -> Iterator[Shift]:
    """Ella sola hizo la cena. Ella hizo sola la cena."""
    for clause in parse.clauses():
        at = clause.verbs[0].start - 1
        word, before = parse.words.at(at), parse.words.at(at - 1)
        if word.text in ("sola", "solos", "solas") and before.tag is Tag.PRONOUN:
            yield shift(Stretch(at, at + 1), clause.verbs[-1].end, "alone")
            yield shift(Stretch(at, at + 1), clause.end, "alone", Trust.LIKELY)
