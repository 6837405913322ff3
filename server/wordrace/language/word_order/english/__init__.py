"""English word order: the core of a clause is fixed, and adverbials move around it."""

from collections.abc import Iterator

from wordrace.language.word_order.combining import in_sequence, simplest_first, with_exchange
from wordrace.language.word_order.english import adverb_rules, lexicon, phrase_rules, small_words
from wordrace.language.word_order.english.clause_swaps import clause_swaps
from wordrace.language.word_order.english.clauses import Clause, clauses_of
from wordrace.language.word_order.english.pairs import pairs
from wordrace.language.word_order.english.shifts import shifted
from wordrace.language.word_order.english.unsure import unsure
from wordrace.language.word_order.english.words import Words
from wordrace.language.word_order.grammar import Finding, Line, Move, Trust

RULES = (
    phrase_rules.fronted,
    phrase_rules.unfronted,
    phrase_rules.tail_swaps,
    adverb_rules.adverbs,
    small_words.particles,
    small_words.not_yet,
    small_words.not_to,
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
    yield from unsure(line, words, clauses)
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
