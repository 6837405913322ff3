"""Says what a word is in its sentence, and which of its other forms cannot stand in its place."""

from wordrace.modes.gap.grammar import adjectives, determiners, nouns, prepositions, verbs
from wordrace.modes.gap.grammar.forms import LANGUAGES
from wordrace.modes.gap.grammar.reading import Reading
from wordrace.modes.gap.grammar.words import Words

_READERS = (determiners.read, prepositions.read, verbs.read, adjectives.read, nouns.read)


def reading_of(words: Words, at: int) -> Reading:
    if words.language not in LANGUAGES:
        return prepositions.read(words, at) or Reading()
    return next(filter(None, (read(words, at) for read in _READERS)), Reading())
