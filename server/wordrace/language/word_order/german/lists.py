"""Finds German lists of nouns or adjectives, whose commas part no clauses."""

from collections.abc import Iterator

from wordrace.language.word_order.german.noun_phrases import noun_from
from wordrace.language.word_order.german.words import Words
from wordrace.language.word_order.grammar import Line
from wordrace.language.word_order.lists import lists_among


def lists_of(line: Line, words: Words) -> list[list[range]]:
    if not line.commas:
        return []
    places = range(len(line.words))
    links = [at for at in places if words[at] in ("und", "oder")]
    adjectives = [range(at, at + 1) for at in places if words.is_adjective(at)]
    return [
        items
        for alike in (list(_nouns(line, words)), adjectives)
        for items in lists_among(alike, line.commas, links)
        if _is_in_one_clause(words, items)
    ]


def _nouns(line: Line, words: Words) -> Iterator[range]:
    at, end = 0, len(line.words)
    while at < end:
        limit = min((comma for comma in line.commas if comma > at), default=end)
        head = None if words[at] == "und" else noun_from(words, at, limit)
        if head is not None:
            yield range(at, head + 1)
        at = at + 1 if head is None else head + 1


def _is_in_one_clause(words: Words, items: list[range]) -> bool:
    """Unlike "Ich nehme Tee, Tom und Maria nehmen Kaffee"."""
    after = items[-1].stop
    has_verb = any(map(words.may_be_finite, range(items[0].start)))
    return not (has_verb and words.may_be_finite(after) and words[after + 1])
