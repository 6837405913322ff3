"""The orders of one German clause."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise

from wordrace.language.word_order.combining import unmoved
from wordrace.language.word_order.german.clauses import Clause
from wordrace.language.word_order.german.fronting import trust_in_leaving, trust_in_opening
from wordrace.language.word_order.german.middle_field import MiddleField
from wordrace.language.word_order.german.phrase import OBJECTS, SUBJECTS, Phrase, Role
from wordrace.language.word_order.german.words import Words
from wordrace.language.word_order.grammar import Move, Trust, sure_if

MAX_ARRANGEMENTS = 16  # of a middle field, for each phrase in front
MAX_PHRASES = 8

_STRESSED_IN_FRONT = (*OBJECTS, Role.TOPIC, Role.COMPLEMENT, Role.PREDICATE, Role.ADJECTIVE)


class ClauseOrders:
    def __init__(self, words: Words, clause: Clause) -> None:
        self._words, self._clause = words, clause
        self._field = MiddleField(words, clause)
        self._least = sure_if(clause.is_understood)

    def in_place(self) -> list[Move]:
        """With its front field as it is. The order as written comes first."""
        clause = self._clause
        moves = self._moves([clause.front] if clause.front else [], clause.middle, "", self._least)
        return [unmoved(clause.places), *islice(moves, 1, None)]

    def refronted(self, *, may_stress: bool = True) -> Iterator[Move]:
        """As a statement that another of its phrases opens."""
        words, clause = self._words, self._clause
        least = max(self._least, trust_in_leaving(words, clause))
        for opening in self._openings():
            role = opening[0].role
            if may_stress or role not in _STRESSED_IN_FRONT:
                trust = max(least, *(trust_in_opening(words, clause, own) for own in opening))
                others = [own for own in clause.phrases if own not in opening]
                if len(opening) > 1 and opening[1].role is Role.PLACE:
                    trust = max(trust, Trust.LIKELY)
                rule = f"fronted {role.name.lower().replace('_', ' ')}"
                yield from self._moves(opening, others, rule, trust)

    def inverted(self) -> list[Move]:
        """With the verb first, to follow a fronted clause."""
        trust = trust_in_leaving(self._words, self._clause)
        return list(self._moves([], self._clause.phrases, "", trust))

    def _openings(self) -> Iterator[Sequence[Phrase]]:
        """The most natural first."""
        middle = self._clause.middle
        for one, other in pairwise(middle):
            if one.role is other.role is Role.TIME:
                yield [one, other]  # morgen um acht
            elif one.role is Role.TIME and other.role is Role.PLACE:
                yield [one, other]  # gestern im Park
        for phrase in sorted(middle, key=lambda own: own.role in _STRESSED_IN_FRONT):
            yield [phrase]

    def _moves(
        self, front: Sequence[Phrase], middle: list[Phrase], rule: str, least: Trust
    ) -> Iterator[Move]:
        clause = self._clause
        if least is Trust.NEVER or len(middle) > MAX_PHRASES:
            return
        verb = () if clause.verb is None else (clause.verb,)
        is_stressed = any(
            own is not clause.front and own.role in (*_STRESSED_IN_FRONT, Role.MANNER)
            for own in front
        )
        arrangements = islice(self._field.arrangements(middle), MAX_ARRANGEMENTS)
        for number, (phrases, trust) in enumerate(arrangements):
            order = (*clause.lead, *_places(front), *verb, *_places(phrases), *clause.rest)
            name = " + ".join(filter(None, (rule, "middle field" if number else "")))
            is_strained = is_stressed and _is_scrambled(phrases, clause.front)
            yield Move(order, name, max(least, trust, sure_if(not is_strained)))


def _is_scrambled(phrases: Sequence[Phrase], arrived: Phrase | None) -> bool:
    """Whether heavier phrases have changed places. With a stressed front, that is too much."""
    light = (*SUBJECTS, Role.PRONOUN)
    starts = [own.start for own in phrases if own is not arrived and own.role not in light]
    return starts != sorted(starts)


def _places(phrases: Sequence[Phrase]) -> Iterator[int]:
    return chain.from_iterable(phrase.places for phrase in phrases)
