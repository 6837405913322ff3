"""The ends of a sentence that may move in ways that no rule lists."""

from collections.abc import Iterator, Sequence

from wordrace.language.sentence import End
from wordrace.language.word_order.grammar import Trust
from wordrace.language.word_order.romance.lexicon import Tag
from wordrace.language.word_order.romance.phrases import Parse, Phrase, Role
from wordrace.language.word_order.romance.shifts import Shift

_SETTLED = (None, Tag.FIXED, Tag.NEVER, Tag.ALREADY)


def loose_ends(parse: Parse, shifts: Sequence[Shift]) -> Iterator[End]:
    placed = {hop.start for one in shifts if one.trust is Trust.SAFE for hop in one.hops}
    for clause in parse.clauses():
        opening, closing = clause.phrases[0], clause.phrases[-1]
        if opening.start == parse.start and _is_loose(opening) and opening.start not in placed:
            yield "first"
        said = [phrase for phrase in clause.after_verb if phrase.kind is not Tag.FIXED]
        needed = len(said) < 2 and (closing.kind is None or parse.is_goal(closing, clause))
        known = closing.start in placed and not clause.embedded
        if closing.end == parse.end and _is_loose(closing) and not (needed or known):
            yield "last"
    for first, last in parse.pairs:
        if parse.words[first.start].after_comma:  # a list has many orders
            yield "last" if last.end == parse.end else "first"


def _is_loose(phrase: Phrase) -> bool:
    return phrase.role in (Role.COMPLEMENT, Role.CIRCUMSTANCE) or phrase.kind not in _SETTLED
