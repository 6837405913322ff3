"""Doubts about what an adverbial leaves behind."""

from wordrace.language.word_order.grammar import word_set
from wordrace.language.word_order.romance.doubts.placing import (
    LIKELY,
    SAFE,
    WRONG,
    Doubts,
    Placing,
)
from wordrace.language.word_order.romance.lexicon import Tag
from wordrace.language.word_order.romance.phrases import Phrase, Role, is_among
from wordrace.language.word_order.romance.words import NOMINAL

_AROUND = word_set("avant après antes_de después_de")
_GRADING = word_set("muy très más un_poco un_peu demasiado bastante")
_RATES = word_set("par por")
_EXCEPT = word_set("sauf excepto salvo")
_OFTEN_DESCRIBING = word_set("de_noche de_día de_niño de_niña de_vuelta")


def leaving(placing: Placing) -> Doubts:
    """The phrase may be one with a neighbour that would stay behind."""
    phrase, clause, parse = placing.phrase, placing.clause, placing.parse
    following, before = clause.following(phrase), parse.words.at(phrase.start - 1)
    if following and not parse.words[following.start].after_comma:
        yield WRONG if _belongs_with(placing, following) else SAFE
    if before.tag is Tag.NOUN and phrase.head.text in _OFTEN_DESCRIBING:
        yield LIKELY  # la mesita de noche
    if phrase.kind is Tag.TIME and clause.verb in parse.lexicon.verbs.timing:
        yield LIKELY if clause.after_verb[-1:] == [phrase] and before.verb.readings else SAFE
    if before.tag is Tag.DEGREE or before.text in _GRADING:
        yield WRONG  # muy cerca de la estación
    if phrase.preposition in ("para", "pour") and before.tag in NOMINAL:
        yield LIKELY  # el pronóstico para mañana
    if _is_tangled(placing):
        yield LIKELY
    measured = is_among(before.text, parse.lexicon.nouns.time) and before.tag is Tag.NOUN
    rate = (
        phrase.preposition == "al"
        and phrase.head.text in ("día", "mes", "año")
        and phrase.size == 2
    )
    if rate or (phrase.preposition and measured):
        yield LIKELY  # dix heures par jour
    if phrase.end <= clause.verbs[0].start:
        if before.tag is Tag.INFINITIVE:
            yield WRONG  # jugar fuera es divertido
        if phrase.kind is Tag.MANNER:
            yield LIKELY  # so early, it is seldom a manner
        if (
            placing.french
            and phrase.end == clause.verbs[0].start
            and not parse.has_weak_subject(clause)
        ):
            yield LIKELY  # son départ soudain, lundi sera pluvieux


def _belongs_with(placing: Placing, following: Phrase) -> bool:
    phrase, parse = placing.phrase, placing.parse
    of = following.preposition in parse.lexicon.prepositions.of
    if following.preposition in _EXCEPT or following.head.text == "environ":
        return True
    if (
        following.bare
        and not following.preposition
        and parse.words.at(phrase.start - 1).tag is Tag.NOUN
        and phrase.start > placing.clause.verbs[0].start
    ):
        return True  # un fait à présent oublié
    if placing.short:  # más tarde de lo normal, parfaitement en retard
        grades = phrase.kind is Tag.MANNER and phrase.head.text.endswith(("ment", "mente"))
        completed = grades and (
            following.bare or following.preposition in parse.lexicon.prepositions.to
        )
        return (
            completed
            or (of and "_" in phrase.head.text)
            or (following.kind is Tag.FIXED and phrase.kind is Tag.PLACE)
        )
    if following.role is Role.OBJECT and parse.of(phrase)[-1].text in ("veces", "fois"):
        return True  # dos veces su tamaño
    if following.role is Role.OBJECT:  # l'hôpital le plus proche
        return phrase.kind is Tag.PLACE or following.bare or following.head.tag is Tag.DETERMINER
    event = phrase.preposition in _AROUND or (
        phrase.kind is Tag.TIME and not parse.names_time(phrase)
    )
    placed = event and bool(following.preposition)  # après son départ à l'étranger
    return of or placed or following.role is Role.TAIL or following.kind is Tag.FIXED


def _is_tangled(placing: Placing) -> bool:
    """Whether the clause shows that this phrase may not be the free adverbial that it seems."""
    phrase, clause, parse = placing.phrase, placing.clause, placing.parse
    if parse.words.at(phrase.start - 1).text in ("bien", "plus", "justement", "un", "une", "uno"):
        return True  # the two may be one: l'un après l'autre
    if (
        is_among(parse.words.at(phrase.start - 1).text, parse.lexicon.nouns.time)
        and parse.words[phrase.start].tag is Tag.DEGREE
    ):
        return True  # quinze minutes plus tôt
    if phrase.kind is not Tag.TIME:
        return False
    neighbours = (
        other for other in clause.phrases if phrase.end == other.start or other.end == phrase.start
    )
    if any(Tag.TIME in (other.kind, other.head.tag) for other in neighbours):
        return True  # two times may be one, or one may be no time at all
    if phrase.head.tag in (Tag.PRONOUN, Tag.NAME) and not parse.names_time(phrase):
        return True  # después de mí
    if any(word.tag is Tag.DEGREE for word in parse.of(phrase)[2:]):
        return True  # diez veces más palabras
    nouns = [word.text for word in parse.of(phrase) if word.tag is Tag.NOUN]
    unit = len(nouns) > 1 and nouns[0].endswith("s") and nouns[-1] in ("heure", "hora")
    return unit or (phrase.preposition in _RATES and phrase.bare)  # cent kilomètres heure
