"""The Spanish words whose part of speech depends on their neighbours."""

import re

from wordrace.language.word_order.grammar import Line, word_set
from wordrace.language.word_order.romance.lexicon import Tag, VerbForm
from wordrace.language.word_order.romance.phrases import is_among
from wordrace.language.word_order.romance.words import (
    ADVERBS,
    BEFORE_VERB,
    NOTHING,
    Word,
    Words,
    looked_up,
    settle,
)
from wordrace.language.word_order.spanish.lexicon import QUANTITIES, SPANISH

_ENCLITICS = re.compile(r"(.{2,}?)((?:me|te|se|nos|os)?(?:l[aeo]s?)?)")
_RARE_VERB = re.compile(r".{4,}([éó]|aron|ieron|aste|ará|áis|éis)")
_SHORT_COMMANDS = word_set("di da haz pon ten ve de ven")
_PLAIN_VOWELS = str.maketrans("áéíóú", "aeiou")
_ANSWERS = word_set("sí no bueno bien vale claro verdad gracias perdón cierto")
_AFTER_MODAL = word_set("tener haber")


def tagged(line: Line) -> Words:
    words = looked_up(line, SPANISH)
    for at, word in enumerate(words):
        if not word.verb.readings and (word.tag is Tag.NOUN or (word.tag is Tag.NAME and not at)):
            _read_open_word(word)
    settle(words, SPANISH, _corrected)
    return words


def _read_open_word(word: Word) -> None:
    if word.text.endswith("mente") and len(word.text) > len("demente"):
        word.tag = Tag.MANNER
    elif word.tag is Tag.NOUN and _RARE_VERB.fullmatch(word.text):
        word.verb = VerbForm(word.text, "s" if word.text.endswith("ó") else "f")
    elif (cut := _ENCLITICS.fullmatch(word.text)) and cut[2]:
        stem = cut[1].translate(_PLAIN_VOWELS)
        verb = SPANISH.verb_forms.get(stem) or SPANISH.verb_forms.get(cut[1])
        if verb and verb.readings[0] in "ig":
            word.verb = VerbForm(verb.infinitive, verb.readings[0])
        elif verb and (stem != cut[1] or stem in _SHORT_COMMANDS):
            word.verb = VerbForm(verb.infinitive, "f")
        else:
            return
        word.tag, word.enclitic = Tag.NOUN, cut[2]


def _corrected(words: Words, at: int) -> Tag | None:
    word, after = words[at], words.at(at + 1)
    if word.text in _ANSWERS and (word.after_comma or not at) and words.ends_part(at):
        return Tag.INTERJECTION
    if word.text in ("la", "las", "los", "lo"):
        if after.tag is Tag.THAT or after.text == "de":
            return Tag.PRONOUN
        return Tag.CLITIC if _is_clitic(words, at) else Tag.DETERMINER
    if words.at(at - 1).verb.infinitive == "haber" and word.text.endswith("ído"):
        word.verb = VerbForm(word.verb.infinitive or word.text, "p")  # he oído
        return Tag.PARTICIPLE
    if word.text in QUANTITIES:
        return _quantity(words, at)
    if word.text in ("todo", "todos", "todas", "uno"):
        determines = after.tag is Tag.DETERMINER or after.text in ("lo", "eso", "esto")
        return None if determines or after.text in ("partes", "lados") else Tag.PRONOUN
    return _near_verb(words, at) or _near_noun(words, at)


def _near_verb(words: Words, at: int) -> Tag | None:
    word, before, after = words[at], words.at(at - 1), words.at(at + 1)
    match word.text:
        case "no" if not (words.opens_verb(at + 1) or after.text in ("la", "las", "los", "como")):
            return Tag.FIXED
        case "hace" if _means_ago(words, at):
            return Tag.PREPOSITION
        case "que" if before.verb.infinitive in _AFTER_MODAL and after.verb.readings == "i":
            return Tag.PREPOSITION
        case "como" if before.tag in BEFORE_VERB or _means_eat(words, at):
            word.verb = VerbForm("comer", "f")
            return Tag.FINITE
        case "fuera" if words.verb_before(at) is not NOTHING:
            return Tag.PLACE
        case "conmigo" | "contigo" | "consigo" if before.tag not in BEFORE_VERB:
            return Tag.MANNER
    return None


def _near_noun(words: Words, at: int) -> Tag | None:
    """Adverbs that are nouns or adjectives here."""
    before = words.at(at - 1)
    after_noun = before.tag in (Tag.DETERMINER, Tag.NOUN)
    match words[at].text:
        case "solo" if words.opens_verb(at + 1):
            return None
        case "mejor" | "peor" | "solo" | "rápido" | "justo" | "primero":
            said = before.verb.infinitive in SPANISH.verbs.copula
            return Tag.NOUN if said or after_noun else None
        case "bajo" | "de_verdad" if after_noun and words.ends_part(at):
            return Tag.NOUN
        case "mal" if words.at(at + 1).tag is Tag.NOUN and not words.at(at + 1).verb.readings:
            return Tag.NOUN
        case "mañana" | "tarde" if before.tag is Tag.DETERMINER:
            return Tag.NOUN
    return None


def _means_eat(words: Words, at: int) -> bool:
    before = words.at(at - 1)
    opens_clause = before is NOTHING or before.text == "yo" or before.tag in ADVERBS
    return opens_clause and not any(word.may_be_finite and not word.may_be_noun for word in words)


def _is_clitic(words: Words, at: int) -> bool:
    before, after = words.at(at - 1), words.at(at + 1)
    if not after.may_be_finite or before.tag is Tag.PREPOSITION:
        return False
    if before.tag in BEFORE_VERB or not after.may_be_noun or words[at].text == "lo":
        return True
    later = any(word.may_be_finite for word in words[at + 2 :])
    return words.verb_before(at) is NOTHING and not later and before.tag is not Tag.AND


def _quantity(words: Words, at: int) -> Tag:
    word, after = words[at], words.at(at + 1)
    graded = after.tag in (Tag.NOUN, Tag.DEGREE) or after.tag in ADVERBS - {Tag.TIME, Tag.ALREADY}
    verb = after.verb.readings and not after.may_be_noun and "p" not in after.verb.readings
    if graded and not verb and not after.after_comma and after.text not in ("aquí", "allí"):
        return Tag.DEGREE
    if word.text == "algo":
        return Tag.PRONOUN
    return Tag.FIXED if word.text in ("más", "menos", "tanto") else Tag.AMOUNT


def _means_ago(words: Words, at: int) -> bool:
    """ "Llegó hace dos días", but not "hace dos días que llegó" or "hace buen tiempo"."""
    for ahead, word in enumerate(words[at + 1 : at + 5], at + 1):
        if is_among(word.text, SPANISH.nouns.time) or word.text in ("poco", "mucho"):
            others = (other for other in words if other is not words[at])
            that = any(other.text == "que" for other in words[ahead + 1 : ahead + 3])
            timed = word.text not in ("poco", "mucho") or words.at(ahead + 1).tag is not Tag.NOUN
            if timed:
                return not that and any(o.may_be_finite for o in others)
    return False
