"""German word order: the verb comes second, and most of what surrounds it is free."""

from collections.abc import Iterator, Sequence
from itertools import islice

from wordrace.language.sentence import End
from wordrace.language.word_order.combining import simplest_first, with_exchange
from wordrace.language.word_order.german.clauses import MAIN, Clause, Kind, clauses_of
from wordrace.language.word_order.german.pairs import pairs
from wordrace.language.word_order.german.phrase import OBJECTS, SUBJECTS, Role
from wordrace.language.word_order.german.sentence_orders import SentenceOrders
from wordrace.language.word_order.german.words import Words
from wordrace.language.word_order.grammar import Finding, Line, Move, Trust

MAX_PAIRS = 3


def rearrange(line: Line) -> Iterator[Finding]:
    if line.quoted:
        yield from ("first", "last")
        return
    words = Words(line)
    clauses = clauses_of(line, words)
    moves = list(SentenceOrders(words, clauses, asks=line.stop == "?").moves())
    yield from _unsure(clauses, moves)
    for one, other in islice(pairs(words, clauses), MAX_PAIRS):
        moves = with_exchange(moves, one, other, "pair")
    yield from simplest_first(moves)


def _unsure(clauses: Sequence[Clause], moves: Sequence[Move]) -> Iterator[End]:
    """The ends that depend on something not understood."""
    first, last = clauses[0], clauses[-1]
    is_main = first.kind in MAIN or (len(clauses) > 1 and len(first.places) <= 2)
    is_opened_otherwise = any(own.order[0] and own.trust is Trust.SAFE for own in moves)
    subject_is_first = first.front is None or first.front is first.subject
    if len(clauses) > 2 or not (is_opened_otherwise or (is_main and subject_is_first)):
        yield "first"
    if first.kind is Kind.STATEMENT and not _knows_every_opening(first):
        yield "first"
    movable = [own.role for own in last.middle if own.role not in (*SUBJECTS, Role.PRONOUN)]
    if not last.is_understood or (len(movable) > 1 and Role.FIXED in movable and not last.rest):
        yield "last"


def _knows_every_opening(clause: Clause) -> bool:
    return clause.is_understood and not any(
        own.role is Role.FIXED or (own.stays and own.head is not None and own.role in OBJECTS)
        for own in clause.phrases
    )
