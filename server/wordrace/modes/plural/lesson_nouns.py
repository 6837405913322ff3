"""Finds the nouns in a lesson's German sentences, in whatever case and number they stand."""

import re
from collections.abc import Iterable, Iterator

from wordrace.language.sentence import Sentence
from wordrace.modes.plural.determiners import Mention, mentions
from wordrace.modes.plural.dictionary import look_up, names
from wordrace.modes.plural.noun import Noun

_CASE_ENDINGS = ("s", "es", "n", "en", "ns", "ses")  # des Buches, den Studenten, des Namens
_PLURAL_ENDINGS = ("", "e", "er", "ern", "nen", "se", "sen")
_LATIN_SINGULARS = ("um", "a", "o", "us")  # Museen, Firmen, Konten, Viren
_UMLAUT_ORIGINS = {"ä": "a", "ö": "o", "ü": "u"}


def lesson_nouns(sentences: Iterable[Sentence]) -> list[Noun]:
    found = dict.fromkeys(mention for sentence in sentences for mention in _mentions(sentence))
    return list(dict.fromkeys(filter(None, map(noun_behind, found))))


def noun_behind(mention: Mention) -> Noun | None:
    """The reading that suits the determiner. Failing that a common noun wins over a rare one, so
    "Zelte" is read as the plural of "das Zelt"."""
    word = mention.word
    if mention.bare and (word in names() or word.removesuffix("s") in names()):
        return None
    readings = [
        noun
        for singular in _possible_singulars(word.lower())
        for noun in look_up(singular)
        if word in _singular_forms(noun) | _plural_forms(noun)
    ]
    best = min(readings, key=lambda noun: _rank(noun, mention), default=None)
    if best is None or best.grade == "odd":
        return None
    # A countable noun has an article where a name has none: "Rose kommt", "Ich heiße Rose".
    return None if mention.like_a_name and word not in best.plurals else best


def _mentions(sentence: Sentence) -> Iterator[Mention]:
    if sentence.language != "de":
        for text in sentence.translations.get("de", []):
            yield from mentions(text, opens_with_noun=False)
    else:
        # The first tile has kept its capital only if it is a noun or a name.
        opens_with_noun = any(tile[:1].isupper() for tile in sentence.tiles[:1])
        yield from mentions(sentence.text, opens_with_noun=opens_with_noun)


def _rank(noun: Noun, mention: Mention) -> tuple[bool, bool, int]:
    kinds = {noun.article} if mention.word in _singular_forms(noun) else set()
    if mention.word in _plural_forms(noun):
        kinds.add("plural")
    fits = [place for place, allowed in enumerate(mention.kinds) if kinds & allowed]
    return not fits, noun.grade in ("rare", "odd"), min(fits, default=0) * 2 + (noun.grade == "odd")


def _possible_singulars(word: str) -> Iterator[str]:
    for ending in _PLURAL_ENDINGS + _CASE_ENDINGS:
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            yield stem
            if umlaut := re.search("[äöü](?=[^äöü]*$)", stem):
                yield stem[: umlaut.start()] + _UMLAUT_ORIGINS[umlaut[0]] + stem[umlaut.end() :]
    if word.endswith("en"):
        yield from (word.removesuffix("en") + ending for ending in _LATIN_SINGULARS)


def _singular_forms(noun: Noun) -> set[str]:
    endings = () if noun.article == "die" else _CASE_ENDINGS
    return {noun.singular, *(noun.singular + ending for ending in endings)}


def _plural_forms(noun: Noun) -> set[str]:
    return {*noun.plurals, *(plural + "n" for plural in noun.plurals)}
