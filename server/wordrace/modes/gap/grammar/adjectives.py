"""Adjectives, in the languages in which they have endings."""

from wordrace.language.word_order.grammar import word_set
from wordrace.modes.gap.grammar import agreement
from wordrace.modes.gap.grammar.determiners import is_after_determiner
from wordrace.modes.gap.grammar.forms import Paradigm
from wordrace.modes.gap.grammar.reading import Reading
from wordrace.modes.gap.grammar.words import Words

_MOSTLY_ADVERBS = word_set(
    """bien mal solo mucho poco tanto todo mejor peor tarde pronto temprano rápido despacio lejos
    tard tôt loin près tout même fort peu vite"""
)


def read(words: Words, at: int) -> Reading | None:
    if words.language == "en":
        return Reading("adjectives") if words.english_classes.get(at) == "adjective" else None
    found = words.as_a("adjective", at)
    if not found or words[at] in _MOSTLY_ADVERBS:
        return None
    adjective = min(found, key=lambda own: len(own.base) + (own.base[-1] == "a"))
    if words.language == "de":
        reading = _german(words, at, adjective)
    elif is_after_determiner(words, at) and not words.as_a("noun", at + 1):
        return None  # it is the noun
    else:
        reading = agreement.of(words, at, adjective.rows["forms"])
    return reading and reading._replace(
        kind="adjectives", base=adjective.base, forms=adjective.forms
    )


def _german(words: Words, at: int, adjective: Paradigm) -> Reading | None:
    plain, e, en, er, es, em = adjective.rows["forms"]
    word = words[at]
    if word == plain:
        is_predicate = words.ends_clause(at) and "sein" in words.verbs_among(words.before(at))
        # With -er it would be a comparative.
        return Reading(wrong=(e, en, es), settled=True) if is_predicate else None
    if not words.has_own_capital(at + 1):
        return None
    if is_after_determiner(words, at):
        return Reading(wrong=tuple(own for own in (e, en, er, es, em) if own != word), settled=True)
    # With no article, another ending may show another case or number that fits.
    return Reading()
