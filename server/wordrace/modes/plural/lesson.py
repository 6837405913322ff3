"""Finds the nouns in a lesson's German sentences, in whatever case and number they stand."""

import re
from collections.abc import Iterable, Iterator

from wordrace.language.sentence import Sentence
from wordrace.modes.plural.noun import Noun
from wordrace.modes.plural.table import look_up

# Not after the end of a sentence or an opening quote, where any word has a capital
_CAPITALISED = re.compile(r"(?<=[\w,;] )[A-ZÄÖÜ][^\W\d_]+(?:-[^\W\d_]+)*")
_CASE_ENDINGS = ("s", "es", "n", "en", "ns", "ses")  # des Buches, den Studenten, des Namens
_PLURAL_ENDINGS = ("", "e", "er", "ern", "nen", "se", "sen")
_LATIN_SINGULARS = ("um", "a", "o", "us")  # Museen, Firmen, Konten, Viren
_UMLAUT_ORIGINS = {"ä": "a", "ö": "o", "ü": "u"}


def lesson_nouns(sentences: Iterable[Sentence]) -> list[Noun]:
    words = dict.fromkeys(word for sentence in sentences for word in _capitalised(sentence))
    return list(dict.fromkeys(filter(None, map(noun_behind, words))))


def noun_behind(word: str) -> Noun | None:
    """A common noun wins over a rare one, so "Zelte" is read as the plural of "das Zelt"."""
    readings = [
        noun
        for singular in _possible_singulars(word.lower())
        for noun in look_up(singular)
        if noun.grade != "odd" and word in _forms(noun)
    ]
    return min(readings, key=lambda noun: noun.grade == "rare", default=None)


def _capitalised(sentence: Sentence) -> list[str]:
    if sentence.language != "de":
        return _CAPITALISED.findall("\n".join(sentence.translations.get("de", [])))
    # The first tile has kept its capital only if it is a noun or a name.
    opening = [tile for tile in sentence.tiles[:1] if tile[:1].isupper()]
    return opening + _CAPITALISED.findall(sentence.text)


def _possible_singulars(word: str) -> Iterator[str]:
    for ending in _PLURAL_ENDINGS + _CASE_ENDINGS:
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            yield stem
            if umlaut := re.search("[äöü](?=[^äöü]*$)", stem):
                yield stem[: umlaut.start()] + _UMLAUT_ORIGINS[umlaut[0]] + stem[umlaut.end() :]
    if word.endswith("en"):
        yield from (word.removesuffix("en") + ending for ending in _LATIN_SINGULARS)


def _forms(noun: Noun) -> set[str]:
    forms = {noun.singular, *noun.plurals, *(plural + "n" for plural in noun.plurals)}
    if noun.article != "die":  # a feminine singular takes no case ending
        forms.update(noun.singular + ending for ending in _CASE_ENDINGS)
    return forms
