"""Verbs. A wrong choice has the wrong person or is the wrong part, never just another tense."""

from collections.abc import Iterable
from typing import cast

from wordrace.language.word_order.grammar import word_set
from wordrace.modes.gap.grammar import agreement
from wordrace.modes.gap.grammar.determiners import is_after_determiner
from wordrace.modes.gap.grammar.forms import Paradigm
from wordrace.modes.gap.grammar.prepositions import PREPOSITIONS
from wordrace.modes.gap.grammar.reading import Reading
from wordrace.modes.gap.grammar.subjects import (
    CLITICS,
    LIKE_GUSTAR,
    PERSONS,
    comes_first,
    possible_persons,
    pronoun_of,
)
from wordrace.modes.gap.grammar.words import Words
from wordrace.protocol.gap import Note

MUCH_RARER = 20  # times the rank; such a namesake is passed over, as "suivre" is for "suis"

_NOT_FINITE = ("participle", "gerund", "zu", "imperative")
_HAVE = word_set("haben have haber avoir")
_BE = word_set("sein werden be ser estar être")
_GERMAN_MODALS = word_set("können müssen wollen sollen dürfen mögen werden lassen")
_ENGLISH_MODALS = word_set(
    """to can could will would shall should must may might do does did let's don't doesn't didn't
    can't cannot couldn't won't wouldn't shouldn't mustn't"""
)
_ENGLISH_ROLES = {"base": "infinitive", **{own: own for own in ("finite", "participle", "gerund")}}
_PERCEIVING = word_set("see hear watch feel notice help have")
# More often another kind of word
_LOOKALIKES = {
    "de": word_set("bitte danke einen meine meinen verschieden"),
    "en": word_set("please"),
    "es": word_set("como una uno unas nada bajo cerca fuera tarde solo sola eso este mismo medio"),
    "fr": word_set("plus puis cela lui tu maintenant soit juste plu nuit demain"),
}
_ADDRESSED = {
    "de": {1: "du", 4: "ihr"},
    "fr": {1: "tu", 3: "nous", 4: "vous"},
    "es": dict(enumerate(("yo", "tú", "él/ella/usted", "nosotros", "vosotros", "ellos/ustedes"))),
}


def read(words: Words, at: int) -> Reading | None:
    verbs = words.as_a("verb", at)
    if not verbs or not _is_verb(words, at):
        return None
    verb, *others = verbs
    if any(other.rank < MUCH_RARER * (verb.rank + 1) for other in others):
        return Reading("verbs")
    by_role = {
        "finite": _finite,
        "infinitive": _infinitive,
        "participle": _participle,
        "gerund": _gerund,
    }
    role = _role(words, at, verb)
    found = by_role[role](words, at, verb)
    wrong = dict.fromkeys(form for form in found.wrong if form and form != words[at])
    return found._replace(
        kind="verbs", role=role, base=verb.base, wrong=tuple(wrong), forms=verb.forms
    )


def _is_verb(words: Words, at: int) -> bool:
    language, word, previous = words.language, words[at], words[at - 1]
    if language == "en":
        return words.english_classes[at] in _ENGLISH_ROLES and word not in _LOOKALIKES["en"]
    if word in _LOOKALIKES[language]:
        return previous in ("ich", "yo")
    if language == "de":
        may_describe = words.as_a("adjective", at) or previous in ("ein", "eine", "einen", "dem")
        is_attribute = may_describe and words.has_own_capital(at + 1)
        is_noun = words.as_a("noun", at) and words.verbs_among([words[at + 1]])
        is_possessive = word == "sein" and not words.ends_clause(at)
        rows = {name for verb in words.as_a("verb", at) for name, _ in verb.places(word)}
        if rows == {"imperative"} and not comes_first(words, at):
            return False  # Bist du sicher?
        return not (is_attribute or is_noun or is_possessive)
    if is_after_determiner(words, at):
        return False
    if (
        word.endswith("r")
        and words.as_a("adjective", at - 1)
        and is_after_determiner(words, at - 1)
    ):
        return False  # le petit déjeuner
    if previous in PERSONS[language] or previous in CLITICS[language] - {"en"}:
        return True
    earlier = words.verbs_among(words.before(at))
    if words.as_a("adjective", at):
        return bool(earlier & _HAVE) and not earlier & _BE and not words.as_a("noun", at - 1)
    is_participle = word in words.as_a("verb", at)[0].rows.get("participle", ())
    if is_participle and words.verbs_among(words.before(at)[-2:]) & (_HAVE | _BE):
        return True
    if words.as_a("noun", at) and word != words.as_a("verb", at)[0].base:
        is_governed = previous in PREPOSITIONS[language] or previous in ("d'", "du")
        is_auxiliary = bool(words.verbs_among([word]) & (_HAVE | _BE))
        return not is_governed and (
            is_auxiliary or not (earlier or words.as_a("adjective", at - 1))
        )
    return True


def _role(words: Words, at: int, verb: Paradigm) -> str:
    word = words[at]
    rows = {name for name, _ in verb.places(word)}
    is_finite = bool(rows - {"participle", "gerund", "zu"})
    near = words.before(at)[-3:]
    is_last = False
    if words.language == "de":
        near = words.before(at) + words.after(at)
        is_last = words.ends_clause(at) or len(words.after(at)) == len(
            words.verbs_among(words.after(at))
        )
    helpers = words.verbs_among(near)
    if "gerund" in rows:
        return "gerund"
    if "participle" in rows:
        if words.language == "en":
            is_helped = helpers & (_HAVE | _BE) or any(own.endswith(("'ve", "'s")) for own in near)
            is_helped = is_helped or words.english_classes[at] == "participle"
            is_helped = is_helped and words[at - 1] != "to"
        else:
            is_helped = helpers & (_HAVE | _BE) and (is_last or words.language != "de")
        if not is_finite or is_helped:
            return "participle"
    if word == verb.base or "zu" in rows:
        if words.language == "en":
            is_governed = bool(_ENGLISH_MODALS & {*near}) or any(
                own.endswith("'ll") for own in near
            )
            is_finite &= not is_governed and bool(pronoun_of(words, at, {0, 1, 3, 5}))
        elif words.language == "de":
            is_with_zu = words[at - 1] == "zu" or (
                words[at + 1] == "zu" and words[at + 2] in _GERMAN_MODALS
            )
            is_finite &= not (is_with_zu or (is_last and helpers & _GERMAN_MODALS))
        if not is_finite:
            return "infinitive"
    return "finite"


def _finite(words: Words, at: int, verb: Paradigm) -> Reading:
    language, word = words.language, words[at]
    places = verb.places(word)
    persons = _persons(verb, word)
    pronoun = pronoun_of(words, at, persons)
    tenses = [name for name, _ in places if name not in _NOT_FINITE]
    follows_and = (language, words[at - 1]) in (("es", "y"), ("fr", "et"))
    has_no_subject = not pronoun and (follows_and or comes_first(words, at))
    commands = [place for name, place in places if name == "imperative"]
    may_command = bool(commands) or (language == "es" and "subjunctive" in tenses)
    if words[at + 1] == "-" and words[at + 2] in ("vous", "nous") and "?" not in words.all:
        has_no_subject = True  # Asseyez-vous.
    if may_command and (not tenses or (has_no_subject and "?" not in words.all)):
        return _command(
            words, verb, commands, is_certain=not tenses or not (language == "es" or follows_and)
        )

    possible = possible_persons(words, at, persons, verb.base)
    parts = [verb.base, *_first(verb, "participle"), *_first(verb, "gerund")]
    if language == "es" and "¿" in words.all:
        parts.remove(verb.base)  # ¿Qué hacer?
    offered = [*_nearest_first(word, verb.rows[tenses[0]]), *verb.rows.get("present", ()), *parts]
    if language != "en":
        offered = [form for form in offered if form in (*verb.rows[tenses[0]], *parts)]
    wrong = [form for form in offered if not _persons(verb, form) & possible]
    if language == "de" and 2 in possible:  # Er sagt, er habe Zeit.
        wrong = [form for form in wrong if form != verb.base.removesuffix("n")]
    tense = _tense(words, tenses)
    person = ""
    if language == "es" and not pronoun and len(persons) == 1 and verb.base not in LIKE_GUSTAR:
        is_named = not has_no_subject and persons <= {2, 5}
        person = "" if is_named else _ADDRESSED["es"][min(persons)]
    return Reading(notes=tense, person=person, wrong=tuple(wrong), settled=bool(tense))


def _tense(words: Words, tenses: list[str]) -> tuple[Note, ...]:
    """Nothing where the form has two, and the sentence may mean either."""
    likely = set(tenses) - {"historic"} or {"historic"}
    if len(likely) > 1 and not {"que", "qu'"} & {*words.all}:
        likely.discard("subjunctive")
    if likely == {"past", "conditional"}:
        likely.discard("conditional")
    if words.language == "de" and likely == {"conditional"}:
        likely = {"subjunctive"}
    return (cast(Note, likely.pop()),) if len(likely) == 1 else ()


def _command(words: Words, verb: Paradigm, persons: list[int], *, is_certain: bool) -> Reading:
    """Any other command would do as well, and so would a statement where subjects are left out."""
    language = words.language
    wrong = [*_first(verb, "gerund"), *_first(verb, "participle")]
    if language != "es":
        wrong = [*verb.rows["present"][1:3], verb.rows["present"][5], *wrong]
    taken = {verb.base, *verb.rows.get("imperative", ())}
    wrong = [form for form in wrong if form not in taken]
    if not (is_certain and persons):
        return Reading(wrong=tuple(wrong))
    person = _ADDRESSED[language][persons[0]]
    return Reading(notes=("imperative",), person=person, wrong=tuple(wrong), settled=True)


def _infinitive(words: Words, at: int, verb: Paradigm) -> Reading:
    language, present = words.language, verb.rows.get("present", ("",) * 6)
    helpers = words.verbs_among(words.before(at) + words.after(at))
    wrong = [present[2]]
    if language == "en":
        if _ENGLISH_MODALS & {*words.before(at)[-3:]}:
            wrong += [*_first(verb, "gerund"), *_first(verb, "past")]
    elif not words.before(at):
        wrong = []  # it may be an order, or a heading
    else:
        wrong += [present[1], present[0]]
        if not helpers & (_HAVE | _BE) or words[at - 1] in PREPOSITIONS[language]:
            wrong = [*_first(verb, "participle"), *wrong]
    return Reading(wrong=tuple(wrong), settled=True)


def _participle(words: Words, at: int, verb: Paradigm) -> Reading:
    language, present = words.language, verb.rows.get("present", ("",) * 6)
    helpers = words.verbs_among(words.before(at) + (words.after(at) if language == "de" else []))
    wrong = [verb.base, present[2], present[0]]
    if language == "de" and (helpers & _GERMAN_MODALS or verb.base in _GERMAN_MODALS):
        wrong.remove(verb.base)  # Er wird gefragt, or fragen.
    if language == "en":
        is_perfect = "have" in helpers and "be" not in helpers
        wrong += [*_first(verb, "past"), *_first(verb, "gerund")] if is_perfect else []
    if not helpers and language != "en":
        wrong = []
    found = Reading(notes=() if helpers & _HAVE else ("participle",))
    if language in ("es", "fr"):
        nearest = words.verbs_among(words.before(at)[-3:])
        is_active = bool(nearest & _HAVE) and not nearest & _BE
        found = agreement.of(words, at, verb.rows["participle"], is_active=is_active)
        if language == "es" and not is_active:
            found = found._replace(notes=("participle", *found.notes))
    wrong = [form for form in wrong if form not in verb.rows["participle"]]
    return found._replace(
        wrong=(*found.wrong[:1], *wrong[:1], *found.wrong[1:], *wrong), settled=True
    )


def _gerund(words: Words, at: int, verb: Paradigm) -> Reading:
    helpers = words.verbs_among(words.before(at))
    if not helpers & _BE and words[at - 1] != "en" and "'" not in words[at - 1]:
        return Reading()  # I saw him running, or run.
    present = verb.rows.get("present", ("",) * 6)
    wrong = [verb.base, present[2], present[0]] if not helpers & _PERCEIVING else []
    return Reading(notes=("gerund",), wrong=tuple(wrong), settled=True)


def _persons(verb: Paradigm, form: str) -> set[int]:
    return {place for name, place in verb.places(form) if name not in _NOT_FINITE}


def _first(verb: Paradigm, row: str) -> tuple[str, ...]:
    return verb.rows.get(row, ())[:1]


def _nearest_first(word: str, forms: Iterable[str]) -> list[str]:
    return sorted(forms, key=lambda form: abs(len(form) - len(word)))
