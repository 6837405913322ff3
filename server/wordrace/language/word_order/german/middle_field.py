"""The orders of a German middle field."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from wordrace.language.word_order.german.clauses import Clause
from wordrace.language.word_order.german.phrase import Phrase, Role
from wordrace.language.word_order.german.precedence import ADVERBS, PREPOSITIONAL, Precedence
from wordrace.language.word_order.german.words import Words
from wordrace.language.word_order.grammar import Trust, sure_if

_LONG_SUBJECT = 2  # words, beyond which nothing light may trail it

Arrangement = tuple[tuple[Phrase, ...], Trust]


class MiddleField:
    """The phrase of the front field counts too, since another may take its place."""

    def __init__(self, words: Words, clause: Clause) -> None:
        self._words, self._clause = words, clause
        phrases, trust_in = clause.phrases, Precedence(words, clause).trust_in
        self._trust = {
            (a.start, b.start): trust_in(a, b) for a in phrases for b in phrases if a is not b
        }

    def arrangements(self, phrases: Sequence[Phrase]) -> Iterator[Arrangement]:
        """The nearest to the given order first."""
        for order, trust in self._orders(tuple(phrases)):
            yield order, max(trust, self._trust_in_ending(order), self._trust_in_parting(order))

    def _orders(self, phrases: tuple[Phrase, ...]) -> Iterator[Arrangement]:
        if not phrases:
            yield (), Trust.SAFE
        for at, first in enumerate(phrases):
            others = phrases[:at] + phrases[at + 1 :]
            least = max((self._trust[first.start, own.start] for own in others), default=Trust.SAFE)
            if least is not Trust.NEVER:
                for order, trust in self._orders(others):
                    yield (first, *order), max(least, trust)

    def _trust_in_ending(self, order: tuple[Phrase, ...]) -> Trust:
        """A clause does not trail off in an adverb: "Ich spiele mit Tom oft"."""
        if self._clause.rest or len(order) < 2 or list(order[-2:]) == self._clause.middle[-2:]:
            return Trust.SAFE
        before, last = order[-2:]
        if before.role is Role.SUBJECT and len(before.places) > _LONG_SUBJECT:
            return sure_if(last.role not in (Role.PRONOUN, Role.PHASE))
        if last.role not in ADVERBS or last.is_prepositional or before.role not in PREPOSITIONAL:
            return Trust.SAFE
        is_light = not before.is_prepositional and last.role is Role.NEGATION
        is_natural = before.role is Role.PLACE and (is_light or last.role is Role.FREQUENCY)
        return Trust.SAFE if is_natural else Trust.POSSIBLE

    def _trust_in_parting(self, order: tuple[Phrase, ...]) -> Trust:
        """Neighbours that may be one: "nicht lange", "noch kein", "bei einem Freund in Bonn"."""
        words = self._words
        for one, other in pairwise(self._clause.middle):
            is_denied = one.role is Role.NEGATION and other.role in (Role.FREQUENCY, Role.MANNER)
            is_denied |= words[one.end - 1] == "noch" and words[other.start].startswith("kein")
            if other in order and (is_denied or (other.clings and one.is_prepositional)):
                has_left = one not in order
                if has_left or order.index(other) - order.index(one) > 1:
                    return Trust.LIKELY
        return Trust.SAFE
