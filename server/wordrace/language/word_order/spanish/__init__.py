"""Spanish word order: the Romance grammar, and the freedom of the subject."""

from collections.abc import Iterator

from wordrace.language.word_order import romance
from wordrace.language.word_order.grammar import Finding, Line
from wordrace.language.word_order.romance.parser import parsed
from wordrace.language.word_order.spanish.degrees import enough, superlative
from wordrace.language.word_order.spanish.lexicon import SPANISH
from wordrace.language.word_order.spanish.only import alone, only, single
from wordrace.language.word_order.spanish.subjects import mark_late_subjects, subjects
from wordrace.language.word_order.spanish.words import tagged


def rearrange(line: Line) -> Iterator[Finding]:
    parse = parsed(tagged(line), SPANISH, line.stop == "?")
    mark_late_subjects(parse)
    return romance.findings(line, parse, subjects, only, single, alone, enough, superlative)
