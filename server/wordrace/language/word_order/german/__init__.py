"""German word order: the verb comes second, and most of what surrounds it is free."""

from collections.abc import Iterator
from itertools import islice

from wordrace.language.word_order.combining import simplest_first, with_exchange
from wordrace.language.word_order.german.clauses import clauses_of
from wordrace.language.word_order.german.lists import lists_of
from wordrace.language.word_order.german.pairs import pairs
from wordrace.language.word_order.german.sentence_orders import SentenceOrders
from wordrace.language.word_order.german.unsure import unsure
from wordrace.language.word_order.german.words import Words
from wordrace.language.word_order.grammar import Finding, Line

MAX_PAIRS = 6  # enough to put a list of four in any order


def rearrange(line: Line) -> Iterator[Finding]:
    if line.quoted:
        yield from ("first", "last")
        return
    words = Words(line)
    lists = lists_of(line, words)
    clauses = clauses_of(line, words, lists)
    moves = list(SentenceOrders(words, clauses, asks=line.stop == "?").moves())
    yield from unsure(words, clauses, moves)
    for one, other in islice(pairs(words, clauses, lists), MAX_PAIRS):
        moves = with_exchange(moves, one, other, "pair")
    yield from simplest_first(moves)
