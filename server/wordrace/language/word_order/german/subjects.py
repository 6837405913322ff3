"""Finds a German clause's subject among its noun phrases, by case where the words show it."""

from dataclasses import replace

from wordrace.language.word_order.german import lexicon
from wordrace.language.word_order.german.phrase import OBJECTS, Phrase, Role
from wordrace.language.word_order.german.words import Words
from wordrace.language.word_order.grammar import word_set

_NEVER_SUBJECTS = word_set("""
    mich dich ihn sich mir dir ihm ihnen uns euch einander jemanden niemanden jemandem niemandem""")
_BARE_ARTICLES = word_set("ein kein mein dein sein ihr unser euer")
_SOMEONE = (lexicon.PRONOUNS - {"es"}) | word_set("jemand niemand jeder alle keiner")


def with_subject(
    words: Words, front: Phrase | None, middle: list[Phrase], finite: str, main_verb: str
) -> tuple[Phrase | None, list[Phrase]]:
    """The same phrases, with the roles of subject and predicate given out."""
    able = [own for own in (front, *middle) if own and _may_be_subject(words, own, finite)]
    subject = _likeliest(words, able, main_verb)

    def cast(phrase: Phrase) -> Phrase:
        if phrase is subject:
            is_pronoun = words[phrase.start] in lexicon.PRONOUNS and phrase.head is None
            return replace(phrase, role=Role.SUBJECT_PRONOUN if is_pronoun else Role.SUBJECT)
        if main_verb in lexicon.COPULAS and phrase in able and phrase.role is not Role.PRONOUN:
            return replace(phrase, role=Role.PREDICATE)
        return phrase

    return front and cast(front), list(map(cast, middle))


def is_oblique(words: Words, phrase: Phrase) -> bool:
    """Whether its form alone shows that it is no subject."""
    first = words[phrase.start]
    if first not in lexicon.DETERMINERS:
        return first in _NEVER_SUBJECTS
    is_feminine = phrase.head is not None and words.is_mostly(phrase.head, "fem")
    return first.endswith(("en", "em")) or (first.endswith("er") and is_feminine)


def is_nominative(words: Words, phrase: Phrase) -> bool:
    """Whether its form alone shows that it is the subject: "er", "der Hund", "mein Vater"."""
    first = words[phrase.start]
    if phrase.head is None:
        return first in lexicon.NOMINATIVE_PRONOUNS
    is_masculine = words.is_mostly(phrase.head, "masc") and not words.may_be(phrase.head, "neut")
    return first in ("der", "dieser", "jeder") or (is_masculine and first in _BARE_ARTICLES)


def is_dative(words: Words, phrase: Phrase) -> bool:
    first = words[phrase.start]
    return is_oblique(words, phrase) and first.endswith(("em", "er"))


def is_person(words: Words, phrase: Phrase) -> bool:
    if phrase.head is None:
        return words[phrase.end - 1] in _SOMEONE
    return words.is_person(phrase.end - 1 if words.is_owner(phrase.head) else phrase.head)


def _may_be_subject(words: Words, phrase: Phrase, finite: str) -> bool:
    if phrase.role not in OBJECTS or is_oblique(words, phrase):
        return False
    if phrase.role is Role.PRONOUN and words[phrase.start] == "ihr":
        return finite.endswith(("t", "seid")) and finite not in ("ist", "hat", "gefällt", "geht")
    return True


def _likeliest(words: Words, able: list[Phrase], main_verb: str) -> Phrase | None:
    for phrase in able:
        if words[phrase.start] in lexicon.NOMINATIVE_PRONOUNS:
            return phrase
    if able and words[able[0].start] == "es" and main_verb in lexicon.THERE_IS:
        return able[0]  # Hier gibt es zehn Kühe.
    things = [own for own in able if not is_person(words, own)]
    if things and main_verb.startswith(lexicon.PLEASING):
        return things[0]  # Tom gefällt das.
    if len(able) > 1 and able[1].start <= able[0].end + 1 and not is_person(words, able[0]):
        first, second = able[:2]
        if second.role is Role.PRONOUN and words[second.start] in ("sie", "ihr"):
            return second  # Das weiß sie.
        is_thing = first.role is Role.PRONOUN and main_verb not in lexicon.COPULAS
        if is_thing and is_person(words, second):
            return second  # Hat es Tom gesehen?
    return able[0] if able else None
