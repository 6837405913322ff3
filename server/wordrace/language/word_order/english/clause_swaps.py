"""Which English clauses can change places."""

from collections.abc import Iterator, Sequence

from wordrace.language.word_order.combining import in_sequence
from wordrace.language.word_order.english import lexicon
from wordrace.language.word_order.english.clauses import MAIN, Clause, Kind
from wordrace.language.word_order.english.words import Words
from wordrace.language.word_order.grammar import Line, Move, Trust, sure_if


def clause_swaps(
    line: Line, words: Words, clauses: Sequence[Clause], within: Sequence[list[Move]]
) -> Iterator[Move]:
    """`within` has the moves of each clause on its own."""
    if len(clauses) < 2 or words.is_a(0, "conjunction"):
        return
    first, last = clauses[0], clauses[-1]
    yield from _please(words, first, last)
    if _is_aside(words, last):
        yield from in_sequence([within[-1], *within[:-1]], "address")
    elif _is_aside(words, first) and not words.is_a(first.end, "conjunction"):
        yield from in_sequence([*within[1:], within[0]], "address")
    elif first.kind is Kind.ADVERBIAL:
        main = next((at for at, own in enumerate(clauses) if own.places.start in line.commas), 1)
        is_whole = all(own.kind is Kind.EMBEDDED for own in clauses[main + 1 :])
        trust = sure_if(is_whole and words[clauses[main].start] != "then" and words[0] != "just")
        yield from in_sequence([*within[main:], *within[:main]], "main clause first", trust)
    elif first.kind in MAIN:
        for at, clause in enumerate(clauses):
            if clause.kind is Kind.ADVERBIAL:
                plain = [[own for own in moves if "front" not in own.rule] for moves in within[:at]]
                trust = _trust_in_fronting(words, clauses, at)
                yield from in_sequence([*within[at:], *plain], "fronted clause", trust)
        if len(clauses) == 2:
            yield from _coordinates_swapped(words, first, last)


def _is_aside(words: Words, clause: Clause) -> bool:
    """Someone's name, or "please", set off by a comma."""
    at = clause.places.start
    is_address = words.is_a(at, "name") or words[at] in ("please", "sir", "sorry")
    return len(clause.places) == 1 and is_address


def _please(words: Words, first: Clause, last: Clause) -> Iterator[Move]:
    if words[0] == "please" and len(first.places) > 1 and last.kind is not Kind.FRAGMENT:
        yield Move((*range(1, last.end), 0), "please")
    at = last.end - 1
    if words[at] == "please" and words[0] in lexicon.MODALS and words[1] in ("you", "i", "we"):
        yield Move((0, 1, at, *range(2, at)), "please")


def _trust_in_fronting(words: Words, clauses: Sequence[Clause], at: int) -> Trust:
    """I left because it rained. Because it rained, I left."""
    start = clauses[at].places.start
    word = words[start]
    is_asked = word in ("if", "when") and words.has(range(start - 3, start), *lexicon.ASKING)
    compares = word == "as" and (
        words.has(range(start), "as", "last", "lasts", "take", "takes")
        or words[start + 1] in ("if", "though")
    )
    if is_asked or compares or words.is_a(start, "conjunction") or words.is_be(start - 1):
        return Trust.NEVER
    is_alone = at == 1 and all(own.kind is Kind.EMBEDDED for own in clauses[2:])
    is_bound = word in ("only", "just") or (word == "as" and clauses[at].start == start + 1)
    is_bound |= word in ("before", "since", "until") and words[0] in ("it", "it's", "it'll")
    suits_main = clauses[0].kind is Kind.STATEMENT or word not in ("because", "until", "till")
    return sure_if(is_alone and suits_main and not is_bound and not clauses[0].opening)


def _coordinates_swapped(words: Words, first: Clause, second: Clause) -> Iterator[Move]:
    """Which of two things came first may matter, so this never wins."""
    link, *following = second.places
    if words[link] not in ("and", "or", "but"):
        return
    if second.kind is first.kind:
        yield Move((*following, link, *first.places), "clause swap", Trust.LIKELY)
    elif first.kind is Kind.STATEMENT and first.verb and words.is_a(link + 1, "finite"):
        order = (*range(first.verb), *following, link, *range(first.verb, link))
        yield Move(order, "clause swap", Trust.LIKELY)
