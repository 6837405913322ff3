"""French and Spanish articles and their like, which show a noun's gender and number."""

import re
from typing import NamedTuple

from wordrace.language.word_order.grammar import word_set
from wordrace.modes.gap.grammar.reading import Reading
from wordrace.modes.gap.grammar.subjects import CLITICS, PERSONS
from wordrace.modes.gap.grammar.words import Words
from wordrace.protocol.gap import Note


class Family(NamedTuple):
    forms: tuple[str, ...]  # masculine and feminine, then their plurals
    note: Note | None


def _families(*rows: str) -> dict[str, Family]:
    notes: dict[int, Note] = {0: "definite", 1: "indefinite"}
    return {
        form: Family(tuple(row.split()), notes.get(place))
        for place, row in enumerate(rows)
        for form in row.split()
    }


FAMILY_OF = {
    "es": _families(
        "el la los las",
        "un una unos unas",
        "mi mi mis mis",
        "tu tu tus tus",
        "su su sus sus",
        "nuestro nuestra nuestros nuestras",
        "este esta estos estas",
        "ese esa esos esas",
    ),
    "fr": _families(
        "le la les les",
        "un une des des",
        "mon ma mes mes",
        "ton ta tes tes",
        "son sa ses ses",
        "notre notre nos nos",
        "votre votre vos vos",
        "ce cette ces ces",
    ),
}
_OTHERS = {"es": word_set("al del"), "fr": word_set("l' au aux du cet leurs")}
# Nouns that take either gender, or that mean something else with the other
_EITHER_GENDER = {
    "es": re.compile(
        """.*(ista|ante|ente|ota|eta|atra)|joven|jóven|mar|radio|capital|policía|orden|cura|guía
        |modelo|piloto|testigo|colega|soldado|juez|bebé|líder|rival|menor|mayor|mejor|peor|más|que
        |de|azúcar|sartén|final|corte|parte|pez|coma|cólera|médico|miembro|espía|criminal""",
        re.VERBOSE,
    ),
    "fr": re.compile(
        """.*(iste|aire|ogue|graphe)|enfant|élève|collègue|camarade|adulte|prof|professeur|ministre
        |juge|guide|pilote|malade|jeune|livre|tour|poste|mode|voile|manche|mémoire|page|gosse|chef
        |médecin|après|plus|moins|même|autre|athlète|interprète|touriste|responsable|physique""",
        re.VERBOSE,
    ),
}


def is_determiner(words: Words, at: int) -> bool:
    language, word = words.language, words[at]
    if word not in FAMILY_OF[language] and word not in _OTHERS[language]:
        return False
    if word == "ce" or word in CLITICS[language]:  # also a pronoun
        is_nominal = words.as_a("noun", at + 1) or words.as_a("adjective", at + 1)
        leads_to_verb = words[at - 1] in PERSONS[language] or words[at - 1] in CLITICS[language]
        is_verb = words.as_a("verb", at + 1) and (leads_to_verb or not is_nominal)
        return not (is_verb or words[at + 1] in (*CLITICS[language], "que", "qu'", "qui"))
    return True


def shows_gender(words: Words, at: int) -> bool:
    forms = FAMILY_OF[words.language][words[at]].forms
    # "Mon amie" and "el agua" are feminine.
    is_for_sound = words[at] in ("mon", "ton", "son") and words[at + 1][:1] in "aeéiouh"
    return forms.count(words[at]) == 1 and not is_for_sound


def read(words: Words, at: int) -> Reading | None:
    family = FAMILY_OF[words.language].get(words[at])
    if not family or words.has_own_capital(at) or words[at - 1] == "-":
        return None
    nouns = words.as_a("noun", at + 1)
    if not (is_determiner(words, at) and nouns):
        return Reading()
    forms, place = family.forms, family.forms.index(words[at])
    # An adjective may come first, and the noun after it.
    heads = [noun.base for step in (1, 2) for noun in words.as_a("noun", at + step)]
    heads = heads if words.as_a("adjective", at + 1) else heads[:1]
    has_gender = not any(map(_EITHER_GENDER[words.language].fullmatch, heads))
    has_number = all(len(noun.forms) > 1 for noun in nouns) and len(nouns) == 1
    fitting = {
        form
        for other, form in enumerate(forms)
        if (other % 2 == place % 2 or not has_gender)
        and (other // 2 == place // 2 or not has_number)
    }
    wrong = tuple(dict.fromkeys(form for form in forms if form not in fitting))
    notes: tuple[Note, ...] = ()
    if not has_gender and forms.count(words[at]) == 1:
        notes = ("feminine" if place % 2 else "masculine",)
    if family.note is None:
        role = "" if forms[0] in ("ce", "este", "ese") else "possessive"
        return Reading(None, role, forms[0], notes, wrong=wrong, forms=forms, settled=has_number)
    if words[at] == "des":  # as often "de" and "les" in one
        return Reading(wrong=wrong, forms=forms)
    return Reading(
        "articles", notes=(family.note, *notes), wrong=wrong, forms=forms, settled=has_number
    )
