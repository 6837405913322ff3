"""Nouns. The other number is a wrong choice only where the word before rules it out."""

from wordrace.language.capitals import is_name
from wordrace.language.word_order.grammar import word_set
from wordrace.modes.gap.grammar.determiners import is_after_determiner
from wordrace.modes.gap.grammar.forms import Paradigm
from wordrace.modes.gap.grammar.reading import Reading
from wordrace.modes.gap.grammar.romance_determiners import FAMILY_OF
from wordrace.modes.gap.grammar.words import Words

_OF_ONE = {
    "de": word_set("ein eine einen einem einer das dem im am ins zum zur vom beim meinem dieses"),
    "en": word_set("a an every each"),
}
_OF_MANY = {
    "de": word_set("zwei drei vier fünf sechs zehn viele einige"),
    "en": word_set("two three four five six ten many several these those"),
}


def read(words: Words, at: int) -> Reading | None:
    language, nouns = words.language, words.as_a("noun", at)
    if language == "en":
        is_noun = words.english_classes.get(at) == "noun"
    elif language == "de":
        is_noun = words.has_own_capital(at) and not is_name(words.written[at])
    else:
        is_noun = is_after_determiner(words, at)
    if not (nouns and is_noun):
        return None
    wrong = _other_number(words, at, nouns[0]) if len(nouns) == 1 else ()
    return Reading("nouns", nouns[0].base, wrong=wrong, forms=nouns[0].forms)


def _other_number(words: Words, at: int, noun: Paradigm) -> tuple[str, ...]:
    language, previous = words.language, words[at - 1]
    plurals = noun.rows.get("plural", ())
    if noun.base in plurals or not plurals:
        return ()
    if words[at] != noun.base.lower():
        is_told = previous in _OF_MANY.get(language, FAMILY_OF.get(language, ()))
        return (noun.base,) if is_told else ()
    # "dem Hunde" is only old, and "dem Herrn" is right.
    is_case = language == "de" and previous.endswith("m") and plurals[0] == noun.base + "e"
    is_told = previous in _OF_ONE.get(language, FAMILY_OF.get(language, ()))
    return plurals[:1] if is_told and not is_case else ()
