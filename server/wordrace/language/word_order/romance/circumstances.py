"""Tells the phrases that say when, where or how from those that complete a verb or a noun."""

from wordrace.language.word_order.grammar import word_set
from wordrace.language.word_order.romance.lexicon import Lexicon, Tag
from wordrace.language.word_order.romance.phrases import Clause, Parse, Phrase, Role, is_among
from wordrace.language.word_order.romance.words import ADVERBS

_NO_LINK = word_set("al para pour en_vez_de en_lugar_de au_lieu_de au_lieu_du")
_SELDOM_SAY_WHEN = word_set("vacances vacaciones futuro pasado avenir")
_TIMES = word_set("vez veces fois por_primera_vez pour_la_première_fois")
_EARLY_OR_LATE = word_set("temprano tarde más_tarde tôt tard plus_tard")
_EARLIER_OR_LATER = word_set("antes después más_tarde plus_tard auparavant")


def kind_of(phrase: Phrase, parse: Parse, clause: Clause) -> Tag | None:
    """The kind of adverb that the phrase behaves like."""
    prepositions, preposition = parse.lexicon.prepositions, phrase.preposition
    if not preposition:
        return Tag.TIME if _says_when(phrase, parse, clause) else None
    if preposition in prepositions.time_or_other and _names_time(phrase, parse):
        return Tag.TIME
    if preposition in prepositions.time:
        stuff = phrase.bare and not parse.names_time(phrase)  # a partir de arena
        other = stuff or parse.is_person(phrase) or _names_place(phrase, parse)
        return None if other else Tag.TIME
    if preposition in prepositions.circumstance and preposition not in prepositions.company:
        return None if preposition in _NO_LINK else Tag.LINK
    if preposition in prepositions.place and not phrase.bare:
        return Tag.PLACE
    if preposition in prepositions.place | prepositions.place_or_other:
        exists = bool(clause.verbs) and parse.exists(clause) and parse.is_definite(phrase)
        where = exists and preposition in ("en", "sur")
        return Tag.PLACE if where or _names_place(phrase, parse) else None
    return None


def run_together(first: Phrase, second: Phrase, lexicon: Lexicon) -> bool:
    """Whether two phrases move as one: ayer por la tarde, de lundi à vendredi, aquí en Boston."""
    if (
        second.kind is Tag.TIME
        and second.preposition
        and first.head.text in _TIMES | _EARLY_OR_LATE
    ):
        return True  # deux fois par an, tard dans la nuit
    if second.head.text in _EARLIER_OR_LATER and is_among(first.head.text, lexicon.nouns.time):
        first.role, first.kind = Role.ADVERBIAL, Tag.TIME
        return True  # dos días después
    if first.kind is Tag.TIME and second.kind is Tag.TIME:
        return is_among(second.head.text, lexicon.nouns.day_part) or first.preposition == "desde"
    if first.kind is Tag.TIME and first.head.tag is Tag.TIME:
        return second.role is Role.OBJECT and second.head.text in lexicon.nouns.day_part
    if first.kind is Tag.PLACE and second.kind is Tag.PLACE:
        return first.head.tag is Tag.PLACE
    return False


def _core(phrase: Phrase, parse: Parse) -> list[str]:
    """The words up to any "of" phrase."""
    core: list[str] = []
    for word in parse.of(phrase)[bool(phrase.preposition) :]:
        if word.tag is Tag.PREPOSITION and core:
            break
        core.append(word.text)
    return core


def _names_time(phrase: Phrase, parse: Parse) -> bool:
    head = phrase.head
    if head.text in _SELDOM_SAY_WHEN and (phrase.bare or phrase.preposition not in ("en", "dans")):
        return False
    if head.tag in ADVERBS:
        return head.tag is Tag.TIME
    owned = phrase.determiner[:1] in ("m", "t", "s") and phrase.determiner in parse.lexicon.definite
    undated = phrase.bare and head.text not in parse.lexicon.nouns.day_part
    if (
        phrase.preposition in parse.lexicon.prepositions.to
        and len(phrase.preposition) == 1
        and (owned or undated)
    ):
        return False  # reporté à jeudi, me recuerda a mi infancia
    if head.tag is Tag.DETERMINER:  # a las tres, en 1990
        number = head.text[0].isdigit() and not head.text.endswith(("%", "€", "$"))
        vague = phrase.preposition == "à" and head.text.isdigit()  # à 99 %, whose sign is no tile
        return (number and not vague) or phrase.determiner in ("la", "las")
    return any(is_among(word, parse.lexicon.nouns.time) for word in _core(phrase, parse))


def _names_place(phrase: Phrase, parse: Parse) -> bool:
    if phrase.head.tag is Tag.PLACE or (phrase.head.tag is Tag.NAME and phrase.preposition == "en"):
        return True
    return any(is_among(word, parse.lexicon.nouns.place) for word in _core(phrase, parse))


def _says_when(phrase: Phrase, parse: Parse, clause: Clause) -> bool:
    """For a noun without a preposition: "cada día" says when, but "un buen día" does not."""
    nouns, core = parse.lexicon.nouns, _core(phrase, parse)
    if not any(is_among(word, nouns.time) for word in core):
        return False
    if parse.words.at(phrase.end).tag in (Tag.THAT, Tag.WH) and not clause.verbs:
        return False
    if clause.verbs and clause.verb in parse.lexicon.verbs.timing and not clause.after_verb:
        return False
    if phrase.size == 1:
        return parse.lexicon.code == "fr" and core[0] in nouns.calendar - nouns.day_part
    if len(core) == 2 and is_among(core[1], nouns.calendar):
        return (parse.is_definite(phrase) and core[0][0] not in "mtsnv") or core[0] in nouns.dating
    return not nouns.dating.isdisjoint(core)
