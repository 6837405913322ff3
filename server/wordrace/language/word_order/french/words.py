"""The French words whose part of speech depends on their neighbours."""

import re

from wordrace.language.word_order.french.lexicon import FRENCH, QUANTITIES
from wordrace.language.word_order.grammar import Line, word_set
from wordrace.language.word_order.romance.lexicon import Tag, VerbForm
from wordrace.language.word_order.romance.phrases import is_among
from wordrace.language.word_order.romance.words import (
    ADVERBS,
    BEFORE_VERB,
    NOMINAL,
    NOTHING,
    VERBAL,
    Word,
    Words,
    looked_up,
    settle,
)

_ENCLITICS = re.compile(
    r"(.+?)(?:-t)?-((?:je|tu|ils?|elles?|on|[nv]ous|ce|[mt]oi|l[ae]|les|lui|leur|y|en|[mt]'en)\b.*)"
)
_ANSWERS = word_set("non bon merci pardon désolé désolée si hein")
_BEFORE_NOUN = (Tag.DETERMINER, Tag.PREPOSITION, Tag.WH)
_INVERTED = word_set("je tu il elle on nous vous ils elles ce")
_MAY_BE_CLITICS = word_set("le la les leur en nous vous")
_LONGEST_DURATION = 4  # words, as in "plus de dix ans"


def tagged(line: Line) -> Words:
    words = looked_up(line, FRENCH)
    for at, word in enumerate(words):
        if word.text != "rendez-vous" or not at:
            _cut_enclitics(word)
    _join_expressions(words)
    settle(words, FRENCH, _corrected)
    return words


def _cut_enclitics(word: Word) -> None:
    cut = "-" in word.text and word.tag in (Tag.NOUN, Tag.NAME) and _ENCLITICS.fullmatch(word.text)
    if cut:
        verb = FRENCH.verb_forms.get(cut[1], VerbForm(cut[1], "f"))
        word.tag, word.verb, word.enclitic = Tag.NOUN, VerbForm(verb.infinitive, "f"), cut[2]


def _join_expressions(words: Words) -> None:
    """Those that are only sometimes one word: "il y a" as "ago", and "n'est-ce pas" as a tag."""
    texts = [word.text for word in words]
    for at in reversed(range(len(words) - 2)):
        three = texts[at : at + 3]
        if three == ["il", "y", "a"] and _means_ago(words, at):
            tag = Tag.PREPOSITION
        elif at and three == ["ne", "est-ce", "pas"] and at + 3 == len(texts):
            tag = Tag.INTERJECTION
        else:
            continue
        tiles = tuple(tile for word in words[at : at + 3] for tile in word.tiles)
        words[at : at + 3] = [Word("_".join(three), tag, tiles, words[at].after_comma)]


def _means_ago(words: Words, at: int) -> bool:
    after = words[at + 3 :]
    timed = any(
        is_among(word.text, FRENCH.nouns.time) or word.text == "longtemps"
        for word in after[:_LONGEST_DURATION]
    )
    other_verb = any(w.may_be_finite and not w.may_be_noun for w in (*words[:at], *after))
    return timed and other_verb and not any(word.text == "que" for word in after)


def _corrected(words: Words, at: int) -> Tag | None:
    word, after = words[at], words.at(at + 1)
    text = word.text
    if text in _ANSWERS and (word.after_comma or not at) and words.ends_part(at):
        return Tag.INTERJECTION
    if text in ("le", "la", "les", "leur", "en"):
        return Tag.CLITIC if _is_clitic(words, at) else None
    if text in ("nous", "vous", "elle", "elles", "lui"):
        return _personal(words, at)
    if text == "ce":
        if after.tag in (Tag.THAT, Tag.WH):
            return Tag.PRONOUN
        verb = after.verb.infinitive in ("être", "devoir") and after.may_be_finite
        return Tag.WEAK_SUBJECT if verb or after.text in ("ne", "en") else None
    if text in ("de", "du", "des") and _is_partitive(words, at):
        return Tag.DETERMINER
    if text in QUANTITIES:
        return _quantity(words, at)
    if text.endswith("ment") and word.tag is Tag.NOUN and not word.verb.readings:
        before = words.at(at - 1)
        qualified = is_among(before.text, FRENCH.before_only | FRENCH.either_side)
        if before.tag not in _BEFORE_NOUN and not qualified:
            word.tag = Tag.MANNER  # or a degree, which the shared rules decide
    return _by_neighbours(words, at)


def _by_neighbours(words: Words, at: int) -> Tag | None:
    word, before, after = words[at], words.at(at - 1), words.at(at + 1)
    in_verb = before.tag in VERBAL | ADVERBS
    match word.text:
        case "tous" | "toutes" if after.tag is not Tag.DETERMINER:
            return Tag.FIXED if in_verb else Tag.PRONOUN
        case "si" if in_verb and after.tag in ADVERBS | {Tag.NOUN}:
            return Tag.DEGREE
        case "quand" if words.ends_part(at) or any(map(_asks, words[at + 1 : at + 4])):
            return Tag.WH
        case "personne" | "même" | "juste" | "pas" | "point" if before.tag is Tag.DETERMINER:
            return Tag.NOUN
        case "un_jour" | "soudain" if _is_noun_phrase(words, at):
            return Tag.NOUN
        case "mal" if after.text == "de" or before.tag is Tag.DETERMINER:
            return Tag.NOUN
        case "avant" | "après" | "depuis" if words.ends_part(at):
            return Tag.TIME
        case "de_ici" if after.tag is not Tag.DETERMINER and after.text not in FRENCH.nouns.time:
            return Tag.FIXED
        case "alors" | "donc" if word.after_comma and not words.ends_part(at):
            return Tag.BUT
        case "voici" | "voilà":
            word.verb = VerbForm(word.text, "f")
            return Tag.FINITE
        case "je_vous_prie" | "je_te_prie" if after.text == "de":
            word.verb = VerbForm("prier", "f")
            return Tag.FINITE
    return None


def _is_noun_phrase(words: Words, at: int) -> bool:
    """As in "un jour férié", "c'est un jour" or "un départ soudain"."""
    if words[at].text == "soudain":
        return words.at(at - 1).tag is Tag.NOUN and not words[at].after_comma
    return words.at(at - 1).verb.infinitive == "être" or words.at(at + 1).text in ("de", "où")


def _asks(word: Word) -> bool:
    return word.text == "est-ce_que" or word.enclitic in _INVERTED


def _leads_to_verb(words: Words, at: int) -> bool:
    after = words.at(at + 1)
    if after.tag in (Tag.CLITIC, Tag.NOT) or after.text in _MAY_BE_CLITICS:
        return not after.after_comma and (
            after.tag is Tag.NOT
            or _leads_to_verb(words, at + 1)
            or after.text in ("me", "te", "se")
        )
    return not after.after_comma and (after.may_be_finite or after.verb.readings == "i")


def _is_clitic(words: Words, at: int) -> bool:
    before, after = words.at(at - 1), words.at(at + 1)
    if not _leads_to_verb(words, at):
        return False
    if after.verb.readings == "i":
        return after.text not in ("dîner", "déjeuner", "pouvoir", "devoir", "sourire", "souper")
    return before.tag in BEFORE_VERB or not (after.may_be_noun or before.tag is Tag.PREPOSITION)


def _personal(words: Words, at: int) -> Tag:
    word, before, after = words[at], words.at(at - 1), words.at(at + 1)
    infinitive = after.verb.readings == "i" or words.at(at + 2).verb.readings == "i"
    if not _leads_to_verb(words, at) or (before.tag is Tag.PREPOSITION and not infinitive):
        return Tag.PRONOUN
    after_noun = before.tag in NOMINAL and not word.after_comma and word.text in ("nous", "vous")
    if after_noun and not any(
        later.text.endswith(("ons", "ez", "êtes", "mes")) for later in words[at:][:4]
    ):
        return Tag.CLITIC  # ce bureau vous conviendra
    if word.text == "lui" or before.tag in BEFORE_VERB or after.verb.readings == "i":
        return Tag.CLITIC
    return Tag.WEAK_SUBJECT


def _is_partitive(words: Words, at: int) -> bool:
    """As in "du pain" or "pas de pain", where it opens an object."""
    before, after = words.at(at - 1), words.at(at + 1)
    if after.verb.readings == "i" or before.tag in NOMINAL or before.tag is Tag.WH:
        return False
    if words[at].text == "de":
        negated = before.text in ("pas", "plus", "jamais") and after.tag is Tag.NOUN
        return negated or (after.text in ("la", "le") and before.tag in VERBAL)
    return True


def _quantity(words: Words, at: int) -> Tag:
    word, before, after = words[at], words.at(at - 1), words.at(at + 1)
    text, governor = word.text, words.verb_before(at)
    determines = after.tag is Tag.DETERMINER or after.text in ("ça", "cela", "moment", "instant")
    if text == "tout" and determines:
        return Tag.DETERMINER
    if text == "bien" and after.text == "très":
        return Tag.FIXED
    if text == "plus" and before.tag in VERBAL and any(w.tag is Tag.NOT for w in words[:at]):
        return Tag.FIXED
    verb = after.verb.readings and not after.may_be_noun and "p" not in after.verb.readings
    verb = verb or ("p" in after.verb.readings and governor.verb.infinitive == "avoir")
    graded = after.tag in (Tag.NOUN, Tag.DEGREE, Tag.MANNER, Tag.ALREADY) or after.text == "mal"
    if text == "aussi" and not any(later.text == "que" for later in words[at:]):
        if after.tag is Tag.MANNER or after.text == "bien":
            return Tag.DEGREE
        return Tag.FIXED if before.tag is Tag.PRONOUN or (graded and not verb) else Tag.ALSO
    if graded and not verb and not after.after_comma:
        return Tag.DEGREE
    return (
        Tag.PRONOUN
        if (text == "tout" and governor is NOTHING) or before.tag is Tag.PREPOSITION
        else Tag.FIXED
    )
