"""The orders of a whole German sentence, made of those of its clauses."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from wordrace.language.word_order.combining import in_sequence, unmoved
from wordrace.language.word_order.german import lexicon, small_words
from wordrace.language.word_order.german.clause_orders import ClauseOrders
from wordrace.language.word_order.german.clause_swaps import trust_in_fronting
from wordrace.language.word_order.german.clauses import MAIN, Clause, Kind
from wordrace.language.word_order.german.phrase import Role
from wordrace.language.word_order.german.words import Words
from wordrace.language.word_order.grammar import Move, Trust, sure_if


class SentenceOrders:
    def __init__(self, words: Words, clauses: list[Clause], *, asks: bool) -> None:
        self._words, self._clauses, self._asks = words, clauses, asks
        self._orders = {own.places: ClauseOrders(words, own) for own in clauses}
        self._within = {
            own.places: self._moves_within(own, after)
            for own, after in zip_longest(clauses, clauses[1:])
        }

    def moves(self) -> Iterator[Move]:
        first, *others = self._clauses
        yield from in_sequence(self._each(self._clauses))
        polite = small_words.please(self._words, first, self._orders[first.places])
        yield from in_sequence([list(polite), *self._each(others)])
        if len(others) == 1:
            yield from small_words.time_of_wish(self._words, first, others[0])
        if not others:
            yield from small_words.also(self._words, first)
            yield from small_words.what_kind(self._words, first)
        elif len(others) == 1 and (self._is_aside(first) or self._is_aside(others[0])):
            yield from in_sequence(self._each([*others, first]), "address")
        elif self._is_linked(first):
            return
        elif self._is_linked(others[0]):
            yield from self._coordinates_swapped(first, others[0])
        elif first.kind in MAIN:
            yield from self._main_clause_last(first, others)
        elif first.kind in (Kind.ADVERBIAL, Kind.CONTENT) and others[0].kind in MAIN:
            yield from self._main_clause_first(first, others[0], others[1:])

    def _each(self, clauses: Sequence[Clause]) -> list[list[Move]]:
        return [self._within[own.places] for own in clauses]

    def _moves_within(self, clause: Clause, after: Clause | None) -> list[Move]:
        orders = self._orders[clause.places]
        moves = orders.in_place()
        if clause.kind is Kind.STATEMENT and not self._resumes(clause):
            # An object in front is stressed, which sits badly beside a second main clause.
            is_alone = after is None or not (after.kind in MAIN or self._is_linked(after))
            moves += orders.refronted(may_stress=is_alone and not self._continues(clause))
        moves += list(small_words.but(self._words, clause, moves))
        if not self._asks:
            moves += small_words.opened_by_adverb(self._words, clause)
        if after and clause.middle and self._announces(clause, after):
            nouns = [own for own in clause.middle if own.head is not None]
            held = (
                nouns[-1]
                if nouns and clause.middle[-1].role is Role.ADJECTIVE
                else clause.middle[-1]
            )
            last = held.end - 1
            return [own for own in moves if own.order[last - clause.places.start] == last]
        return moves

    def _announces(self, clause: Clause, after: Clause) -> bool:
        """Whether its last phrase has to stay next to what follows: "dafür, dass"."""
        last = self._words[clause.middle[-1].start]
        is_pointer = last.startswith("da") and after.kind in (Kind.CONTENT, Kind.INFINITIVE)
        return is_pointer or after.kind is Kind.RELATIVE

    def _coordinates_swapped(self, first: Clause, second: Clause) -> Iterator[Move]:
        """Which of two things came first may matter, so this never wins."""
        link, *following = second.places
        if len(self._clauses) > 2 or self._words[link] not in ("und", "oder", "aber"):
            return
        if second.kind is first.kind:
            yield Move((*following, link, *first.places), "clause swap", Trust.LIKELY)
        elif first.front and second.kind is Kind.VERB_FIRST and first.front is first.subject:
            shared = first.front.places
            order = (*shared, *following, link, *range(shared.stop, link))
            yield Move(order, "clause swap", Trust.LIKELY)

    def _main_clause_last(self, main: Clause, others: Sequence[Clause]) -> Iterator[Move]:
        trust = max(trust_in_fronting(self._words, main, others[0]), sure_if(len(others) == 1))
        if trust is not Trust.NEVER:
            orders = self._orders[main.places]
            last = orders.inverted() if main.kind is Kind.STATEMENT else orders.in_place()
            yield from in_sequence([*self._each(others), last], "fronted clause", trust)

    def _main_clause_first(
        self, fronted: Clause, main: Clause, others: Sequence[Clause]
    ) -> Iterator[Move]:
        """Wenn es regnet, bleibe ich. Ich bleibe, wenn es regnet."""
        orders = self._orders[main.places]
        verb = main.places.start
        is_inverted = main.kind is Kind.VERB_FIRST and main.subject and not self._asks
        moves = list(orders.refronted(may_stress=False)) if is_inverted else orders.in_place()
        if is_inverted and self._words[verb + 1] == "sie" and self._words[verb].endswith("en"):
            moves += [own._replace(trust=Trust.LIKELY) for own in orders.in_place()]  # an order?
        has_subject = main.subject is not None and self._words[0] != "wer"
        is_whole = fronted.kind is Kind.ADVERBIAL or has_subject
        trust = sure_if(is_whole and not others and main.kind is not Kind.STATEMENT)
        kept = [[unmoved(own.places)] for own in others]
        yield from in_sequence([moves, *kept, *self._each([fronted])], "main clause first", trust)

    def _resumes(self, clause: Clause) -> bool:
        """Whether its first word takes up the clause before: "Wenn du willst, dann komme ich"."""
        first, start = self._clauses[0], clause.places.start
        is_next = first.kind in (Kind.ADVERBIAL, Kind.CONTENT) and start == first.places.stop
        return is_next and self._words[start] in ("dann", "so", "da", "der", "das", "dem", "den")

    def _continues(self, clause: Clause) -> bool:
        return self._words[clause.places.start] in ("und", "oder", "sondern")

    def _is_linked(self, clause: Clause) -> bool:
        return self._words[clause.places.start] in lexicon.COORDINATORS

    def _is_aside(self, clause: Clause) -> bool:
        """Someone's name, or "bitte", set off by a comma."""
        at = clause.places.start
        is_address = self._words.is_name(at) or self._words[at] == "bitte"
        return len(clause.places) == 1 and is_address
