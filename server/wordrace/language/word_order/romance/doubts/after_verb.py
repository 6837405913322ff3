"""Doubts about an adverbial that lands after the verb, or between two."""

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
from wordrace.language.word_order.romance.phrases import Phrase, Role


def after_verb(placing: Placing) -> Doubts:
    phrase, clause = placing.phrase, placing.clause
    others = [other for other in clause.phrases if other is not phrase]
    left = next(other for other in reversed(others) if other.end <= placing.gap)
    right = next((other for other in others if other.start >= placing.gap), None)
    subject = clause.first(Role.SUBJECT)
    if (
        phrase.kind is Tag.PLACE
        and subject
        and phrase.start < clause.verbs[0].start < subject.start
    ):
        yield LIKELY  # aquí viene el tren
    if right is None or right.role is Role.CIRCUMSTANCE:
        yield LIKELY if left.kind is phrase.kind else SAFE
    elif placing.slot is Slot.IN_VERB:
        crowded = left.role is Role.ADVERBIAL and left.head.text != "pas"
        yield POSSIBLE if crowded and placing.french else _between_verbs(placing, right)
    elif right.role is Role.TAIL:
        follows_verb = left is clause.verbs[0] or left.head.tag is Tag.PARTICIPLE
        if right.preposition:
            yield LIKELY  # j'ai prévu demain de partir
        yield WRONG if right.clause is None else SAFE if follows_verb else WRONG
    elif _is_too_light(placing, right):
        yield WRONG
    elif phrase.kind is Tag.LINK:
        simple = len(clause.verbs) == 1 or (right.preposition and not placing.french)
        yield SAFE if simple and placing.short and not right.bare else POSSIBLE
    elif right.role is Role.COMPLEMENT and left.role is not Role.VERB:
        yield _before_second_complement(placing, right)
    elif phrase.kind in SCENE:
        yield _scene_before(placing, right)


def _is_too_light(placing: Placing, right: Phrase) -> bool:
    """Whether what follows is too slight to be parted from the verb."""
    if right.head.tag in (Tag.PRONOUN, Tag.PLACE) and right.size == 1:
        return not placing.short or placing.phrase.size > 1 or "_" in placing.phrase.head.text
    if right.role is not Role.OBJECT:
        return False
    idiom = right.bare and placing.phrase.kind is Tag.MANNER
    adverb = placing.phrase.size == 1 and placing.phrase.head.text.endswith(
        ("ment", "mente", "bien")
    )
    return (placing.french and right.determiner == "de") or (idiom and not adverb)


def _between_verbs(placing: Placing, verb: Phrase) -> Trust:
    text, kind = placing.phrase.head.text, placing.phrase.kind
    if verb.head.tag is Tag.PARTICIPLE and not placing.french:
        return WRONG  # nothing parts haber from its participle
    if not placing.short or verb.preposition:
        return WRONG if placing.french or kind is Tag.PLACE else POSSIBLE
    if kind is Tag.TIME:
        return SAFE if text in placing.parse.lexicon.light else WRONG
    if kind is Tag.MANNER or text == "longtemps":
        fits = verb.head.tag is Tag.PARTICIPLE and text.endswith(("ment", "vite", "longtemps"))
        return SAFE if fits else POSSIBLE
    return SAFE


def _before_second_complement(placing: Placing, complement: Phrase) -> Trust:
    """It may belong to the noun before it, and then nothing parts them."""
    free = placing.parse.is_receiver(complement, placing.clause) or (
        complement.preposition in placing.parse.lexicon.prepositions.company
    )
    return SAFE if free and not complement.bare and placing.phrase.kind is not Tag.PLACE else LIKELY


def _scene_before(placing: Placing, right: Phrase) -> Trust:
    copula = placing.clause.verb in placing.parse.lexicon.verbs.copula
    if right.kind in NEXT_TO_VERB:
        return WRONG
    if right.role is Role.OBJECT and copula and "p" in right.head.verb.readings:
        return POSSIBLE  # será dado de alta
    if right.role is Role.OBJECT and copula:
        return WRONG if placing.phrase.kind is Tag.PLACE else SAFE if placing.short else POSSIBLE
    if right.role is Role.OBJECT:
        return _scene_before_object(placing, right)
    if right.preposition and right.bare and (right.kind is None or placing.french):
        light = not placing.french or placing.phrase.head.text in placing.parse.lexicon.light
        goal = right.preposition in placing.parse.lexicon.prepositions.to and not copula
        goal &= not placing.phrase.preposition  # va todos los días a misa
        fits = (placing.short and light) or (goal and placing.phrase.kind is Tag.TIME)
        return SAFE if fits else POSSIBLE
    if placing.phrase.kind is Tag.PLACE and right.role is Role.COMPLEMENT:
        return LIKELY
    return POSSIBLE if right.kind is Tag.PLACE and copula and not placing.short else SAFE


def _scene_before_object(placing: Placing, noun: Phrase) -> Trust:
    """A light object stays next to its verb, and in French so does any but a long one."""
    exists = placing.parse.exists(placing.clause)
    if noun.bare or noun.head.tag is Tag.PRONOUN:
        return LIKELY if exists or placing.short else WRONG
    slight = noun.size == 2 and noun.determiner in ("le", "la", "les")  # avoir le temps
    if placing.french and slight and placing.phrase.head.text not in placing.parse.lexicon.light:
        return LIKELY
    if placing.phrase.kind is Tag.PLACE and not (placing.short or exists):
        return LIKELY  # it may be the noun's: les participants à ce cours
    if placing.short or exists:
        return SAFE
    longer_by = placing.phrase.size - noun.size
    return SAFE if longer_by < (1 if placing.french else 2) else LIKELY
