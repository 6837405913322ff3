"""Doubts about an adverbial that lands before the verb."""

from wordrace.language.word_order.grammar import Trust
from wordrace.language.word_order.romance.doubts.placing import (
    LIKELY,
    NEXT_TO_VERB,
    POSSIBLE,
    SAFE,
    SCENE,
    WRONG,
    Doubts,
    Placing,
)
from wordrace.language.word_order.romance.lexicon import Slot, Tag
from wordrace.language.word_order.romance.phrases import Role

_FITS_BEFORE_VERB = 3  # words


def before_verb(placing: Placing) -> Doubts:
    if placing.phrase.kind in SCENE:
        yield from _scene_first(placing)
    elif placing.french and (placing.parse.asks(placing.clause) or placing.clause.embedded):
        yield POSSIBLE
    if placing.phrase.kind is Tag.PLACE and not placing.parse.exists(placing.clause):
        yield _place_first(placing)
    question = placing.clause.first(Role.QUESTION)
    if placing.slot is Slot.BEFORE_VERB and question and question.head.text != "por_qué":
        yield WRONG if placing.phrase.kind in SCENE else POSSIBLE
    if placing.phrase.kind is Tag.LINK and not placing.short:
        yield POSSIBLE if placing.slot is Slot.BEFORE_VERB or placing.clause.embedded else SAFE
    if (
        placing.slot is Slot.BEFORE_VERB
        and placing.parse.words.at(placing.gap - 1).tag in NEXT_TO_VERB
    ):
        yield POSSIBLE
    if placing.clause.opener.tag is Tag.AND and placing.gap == placing.clause.start:
        yield LIKELY  # Tomás y | yo estuvimos casados
    if placing.slot is Slot.FRONT and placing.clause.front_is_taken(placing.phrase):
        yield LIKELY


def _scene_first(placing: Placing) -> Doubts:
    phrase, clause, late = placing.phrase, placing.clause, placing.parse.lexicon.late
    if clause.relative or (clause.embedded and clause.opener.tag not in (Tag.THAT, Tag.BECAUSE)):
        fits = placing.short and not placing.french and clause.opener.tag is not Tag.WH
        yield SAFE if fits and phrase.kind is Tag.TIME else POSSIBLE
    if placing.french and not placing.short and clause.opener.text:
        yield LIKELY
    if placing.slot is Slot.BEFORE_VERB:
        stranded = clause.after_verb == [phrase]  # la clase a las nueve empieza
        brief = phrase.kind is Tag.TIME and phrase.size <= _FITS_BEFORE_VERB and not stranded
        yield SAFE if brief or phrase.head.tag is Tag.TIME else POSSIBLE
    if placing.parse.asks(clause) and (phrase.preposition or phrase.kind is Tag.PLACE):
        yield LIKELY
    rate = phrase.preposition == "por" and phrase.bare  # por día
    count = phrase.head.text in ("vez", "veces", "fois") and phrase.size == 2
    if rate or count or phrase.head.text in late or phrase.preposition in late:
        yield LIKELY


def _place_first(placing: Placing) -> Trust:
    if placing.parse.is_goal(placing.phrase, placing.clause):
        return WRONG
    scene = placing.phrase.head.tag is not Tag.PLACE and placing.parse.is_setting(placing.phrase)
    scene &= placing.phrase.preposition not in placing.parse.lexicon.prepositions.to
    scene &= (
        not placing.french or bool(placing.clause.before_verb) or placing.clause.verbs[0].size > 1
    )
    return SAFE if scene and placing.clause.first(Role.OBJECT) else LIKELY
