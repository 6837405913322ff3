"""French word order: the Romance grammar, and the forms of a question."""

from collections.abc import Iterator

from wordrace.language.word_order import romance
from wordrace.language.word_order.french.lexicon import FRENCH
from wordrace.language.word_order.french.questions import question_words, subjects
from wordrace.language.word_order.french.short_adverbs import not_at_all, short_adverbs
from wordrace.language.word_order.french.words import tagged
from wordrace.language.word_order.grammar import Finding, Line
from wordrace.language.word_order.romance.parser import parsed


def rearrange(line: Line) -> Iterator[Finding]:
    parse = parsed(tagged(line), FRENCH, line.stop == "?")
    return romance.findings(line, parse, question_words, subjects, short_adverbs, not_at_all)
