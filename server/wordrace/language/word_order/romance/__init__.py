"""The grammar that Spanish and French share: a parser, and the rules that hold in both."""

from collections.abc import Callable, Iterable, Iterator

from wordrace.language.word_order.grammar import Finding, Line, Trust
from wordrace.language.word_order.romance.adverbials import adverbials, exactly, out_of_inner_clause
from wordrace.language.word_order.romance.asides import asides
from wordrace.language.word_order.romance.clauses import circumstances, joined_clauses
from wordrace.language.word_order.romance.complements import complements
from wordrace.language.word_order.romance.constructions import preference, witnessed
from wordrace.language.word_order.romance.lists import lists
from wordrace.language.word_order.romance.loose_ends import loose_ends
from wordrace.language.word_order.romance.nouns import adjectives, compounds, coordination
from wordrace.language.word_order.romance.phrases import Parse
from wordrace.language.word_order.romance.shifts import Shift, moves

Rule = Callable[[Parse], Iterable[Shift]]

_RULES: tuple[Rule, ...] = (
    asides,
    circumstances,
    adverbials,
    out_of_inner_clause,
    exactly,
    complements,
    witnessed,
    preference,
    coordination,
    adjectives,
    compounds,
    joined_clauses,
)
_SHORT_WITHOUT_VERB = 5  # words, as in "gracias por el bonito regalo"


def findings(line: Line, parse: Parse, *own_rules: Rule) -> Iterator[Finding]:
    shifts = [found for rule in (*_RULES, *own_rules) for found in rule(parse)]
    verbless = not all(clause.finite for clause in parse.main)
    if line.quoted or not parse.understood or (verbless and len(line.tiles) > _SHORT_WITHOUT_VERB):
        yield "first"
        yield "last"
        shifts = [one._replace(trust=Trust.LIKELY) for one in shifts if one.trust is Trust.SAFE]
    else:
        yield from loose_ends(parse)
    yield from moves([*shifts, *lists(parse)], parse, line)
