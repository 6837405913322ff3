"""German word order."""

from collections.abc import Iterator

from wordrace.language.word_order.grammar import Finding, Line, Move

_SUBJECTS = frozenset({"ich", "du", "er", "wir", "man"})
_ADVERBS = frozenset({"heute", "gestern", "jetzt", "manchmal", "leider"})


def rearrange(line: Line) -> Iterator[Finding]:
    yield from ("first", "last")
    words = line.words
    if line.stop != "?" and len(words) > 2 and words[0] in _SUBJECTS and words[2] in _ADVERBS:
        yield Move((2, 1, 0, *range(3, len(words))), "fronted adverb")
