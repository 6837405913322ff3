"""Prepositions. Another one is so often right too that none is ever offered as a wrong choice."""

from wordrace.language.word_order.grammar import word_set
from wordrace.modes.gap.grammar.reading import Reading
from wordrace.modes.gap.grammar.subjects import CLITICS, PERSONS
from wordrace.modes.gap.grammar.words import Words

PREPOSITIONS = {
    "de": word_set(
        """an am ans auf aus bei beim bis durch für gegen hinter in im ins mit nach neben ohne seit
        trotz um unter über von vom vor wegen zu zum zur zwischen"""
    ),
    "en": word_set(
        """about above across after against at before behind between by during for from in into
        near of on over since through to under until with without"""
    ),
    "es": word_set("a al con contra de del desde durante en entre hacia hasta para por sin sobre"),
    "fr": word_set(
        """à après au aux avant avec chez contre dans de depuis derrière devant en entre par pendant
        pour sans sous sur vers"""
    ),
    "it": word_set("a al alla con da dal dalla di fra in nel nella per senza su sul sulla tra"),
    "pt": word_set("à ao até com de desde do da em entre na no para pela pelo por sem sobre"),
}
# These hold an article, which has to suit the noun.
_OTHER_ARTICLE = {"zum": "zur", "zur": "zum", "au": "aux", "aux": "au"}


def read(words: Words, at: int) -> Reading | None:
    word, language = words[at], words.language
    if word not in PREPOSITIONS.get(language, ()) or words.has_own_capital(at):
        return None
    if language == "en" and words.english_classes[at] != "preposition":
        return Reading()
    if not words.after(at) or (word == "zu" and not _leads_to_noun(words, at)):
        return Reading()  # a verb's particle, or "too"
    if word in ("en", "entre") and words[at - 1] in {*PERSONS["fr"], *CLITICS["fr"]}:
        return Reading()
    other = _OTHER_ARTICLE.get(word)
    nouns = words.as_a("noun", at + 1) if other else []
    is_told = nouns and all(
        len(noun.rows["gender"]) == 1 if language == "de" else len(noun.forms) > 1 for noun in nouns
    )
    return Reading(
        "prepositions", notes=("preposition",), wrong=(other,) if other and is_told else ()
    )


def _leads_to_noun(words: Words, at: int) -> bool:
    return words.has_own_capital(at + 1) or words.has_own_capital(at + 2)
