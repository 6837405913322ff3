"""English word order: the core of a clause is fixed, and adverbials move around it."""

from collections.abc import Iterator, Sequence

from wordrace.language.sentence import End
from wordrace.language.word_order.combining import in_sequence, simplest_first, with_exchange
from wordrace.language.word_order.english import adverb_rules, lexicon, phrase_rules, small_words
from wordrace.language.word_order.english.clause_swaps import clause_swaps, is_aside
from wordrace.language.word_order.english.clauses import Clause, Kind, clauses_of
from wordrace.language.word_order.english.pairs import pairs
from wordrace.language.word_order.english.shifts import shifted
from wordrace.language.word_order.english.words import Words
from wordrace.language.word_order.grammar import Finding, Line, Move, Trust

RULES = (
    phrase_rules.fronted,
    phrase_rules.unfronted,
    phrase_rules.tail_swaps,
    adverb_rules.adverbs,
    small_words.particles,
    small_words.not_yet,
    small_words.too,
    small_words.only,
    small_words.floating_quantifier,
    small_words.stranded_preposition,
    small_words.please,
)
MAX_PAIRS = 3


def rearrange(line: Line) -> Iterator[Finding]:
    if line.quoted:
        yield from ("first", "last")
        return
    words = Words(line)
    clauses = clauses_of(line, words)
    within = [_moves_within(words, clause) for clause in clauses]
    moves = [*in_sequence(within), *clause_swaps(line, words, clauses, within)]
    yield from _unsure(words, clauses)
    if line.commas and len(moves) == 1 and clauses[-1].kind is not Kind.QUESTION:
        yield "first"  # what a comma sets off can often move
    for pair in list(pairs(words, clauses))[:MAX_PAIRS]:
        moves = with_exchange(moves, *pair)
    yield from simplest_first(moves)


def _moves_within(words: Words, clause: Clause) -> list[Move]:
    shifts = [shift for rule in RULES for shift in rule(words, clause)]
    if not _ends_a_thought(words, clause):  # "I think [now] he left"
        shifts = [
            own._replace(trust=max(own.trust, Trust.LIKELY)) if own.before == clause.end else own
            for own in shifts
        ]
    return list(shifted(clause.places, shifts))


def _ends_a_thought(words: Words, clause: Clause) -> bool:
    after = clause.end
    if words[after] in ("", "please") or words.is_a(after, "conjunction"):
        return True
    return bool(words.end_of_match(lexicon.SUBORDINATORS, after))


def _unsure(words: Words, clauses: Sequence[Clause]) -> Iterator[End]:
    """The ends that depend on something not understood."""
    first, last = clauses[0], clauses[-1]
    loose = [own for own in clauses[1:] if own.kind is not Kind.EMBEDDED]
    if len(loose) > 1 or first.kind is Kind.FRAGMENT or (first.opening and len(clauses) > 1):
        yield "first"
    if words.has(first.places[2:], "when", "while", "because", "although", "unless"):
        yield "first"  # a clause whose verb the tagger missed
    if len(clauses) > 1 and last.kind is Kind.FRAGMENT and not is_aside(words, last):
        yield "last"
    for at in last.places:
        is_known = words[at] in lexicon.ADVERBS or words[at] in lexicon.SETTLED_ADVERBS
        if words.is_a(at, "adverb") and not is_known and not words.is_a(at + 1, "adjective"):
            yield "last"
