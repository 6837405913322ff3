"""Doubts about what an adverbial crosses on its way."""

from wordrace.language.word_order.grammar import Trust, word_set
from wordrace.language.word_order.romance.doubts.placing import (
    EARLY,
    LIKELY,
    SAFE,
    SCENE,
    WRONG,
    Doubts,
    Placing,
)
from wordrace.language.word_order.romance.lexicon import Slot, Tag
from wordrace.language.word_order.romance.phrases import Phrase, Role

_FAR = 4  # words; a short adverb behind more is an afterthought
_ONGOING = word_set("depuis desde desde_hace pendant durant durante por tout toute todo toda")
_WELL_OR_BADLY = word_set("bien mal")


def scope(placing: Placing) -> Doubts:
    """An adverb that crosses a negation, a verb or another adverb may say something else."""
    phrase, clause = placing.phrase, placing.clause
    low, high = min(placing.gap, phrase.end), max(placing.gap, phrase.start)
    crossed = [other for other in clause.phrases if low <= other.start < high]
    crosses_verb, negated = clause.verbs[0] in crossed, placing.parse.negated(clause)
    if phrase.kind is Tag.NEVER and crosses_verb:
        ever = clause.relative and placing.parse.words[clause.verbs[0].start].tag is not Tag.NOT
        yield SAFE if ever and phrase.start > placing.gap else WRONG  # "no" would come or go
    scoped = negated and placing.short and phrase.head.text in placing.parse.lexicon.scoped
    if scoped and (crosses_verb or any(other.kind is Tag.FIXED for other in crossed)):
        yield WRONG  # no siempre, pas vraiment
    if negated and placing.french and placing.short and phrase.kind in (Tag.LINK, Tag.OFTEN):
        yield SAFE if placing.slot in (Slot.FRONT, Slot.END) else WRONG  # it precedes "pas"
    if negated and crosses_verb and _ONGOING.intersection((phrase.preposition, phrase.determiner)):
        yield LIKELY  # il n'habite pas ici depuis longtemps
    if (
        placing.parse.words.at(phrase.start - 1).text == "no"
        and placing.slot is not Slot.AFTER_VERB
    ):
        yield WRONG
    far = sum(other.size for other in crossed if other.start > clause.verbs[-1].start) > _FAR
    if far and phrase.kind in (Tag.ALREADY, Tag.OFTEN, Tag.MANNER) and placing.gap > phrase.end:
        yield LIKELY
    for other in crossed:
        detached = placing.parse.words[other.start].after_comma and other.kind in (None, Tag.FIXED)
        if detached and other.start > clause.verbs[0].start and placing.gap > phrase.end:
            yield LIKELY  # a tag stays last: …, pas vrai ?
        yield from _crossing(placing, other)


def _crossing(placing: Placing, other: Phrase) -> Doubts:
    kind = placing.phrase.kind
    limits = other.kind is Tag.FIXED and other.head.text != "pas"
    if other.role in (Role.TAIL, Role.CIRCUMSTANCE, Role.QUESTION):
        yield LIKELY if kind in (*SCENE, Tag.LINK) else WRONG
    elif other.kind is kind or placing.parse.is_focused(other) or (limits and kind not in SCENE):
        yield LIKELY
    elif other.role is Role.VERB and other.head.tag is Tag.INFINITIVE:
        inside = placing.phrase.start > placing.clause.verbs[0].start
        own_event = other.preposition in ("de", "en") and (inside or kind is not Tag.TIME)
        scoped = kind is Tag.MANNER or placing.phrase.head.text == "siempre"
        if scoped or (own_event and other.start > placing.phrase.start):
            yield LIKELY  # siempre trata de ganar
    elif other.role is Role.SUBJECT and kind is Tag.ALSO and other.start > placing.phrase.start:
        yield SAFE if placing.slot is Slot.BEFORE_VERB else LIKELY
    elif other.role is Role.SUBJECT and other.end == placing.phrase.start:
        describes = other.head.tag is Tag.NOUN and other.start > placing.clause.verbs[0].start
        if describes and kind in (Tag.PLACE, Tag.MANNER):
            yield LIKELY  # el viaje en tren
    elif kind is Tag.PLACE and other.role is not Role.VERB and placing.slot not in EARLY:
        yield _place_crossing(placing, other)
    elif other.role is not Role.OBJECT and placing.phrase.head.text in _WELL_OR_BADLY:
        yield LIKELY
    elif (kind is Tag.MANNER and other.kind is Tag.TIME and other.start > placing.phrase.start) or (
        other.role is Role.COMPLEMENT and kind is Tag.MANNER
    ):
        yield LIKELY if placing.french else SAFE


def _place_crossing(placing: Placing, other: Phrase) -> Trust:
    """A goal, or a mere "here", lets only a time come between it and the verb."""
    if other.start < placing.phrase.start:
        event = other.kind is Tag.TIME and other.head.tag is Tag.NOUN
        return LIKELY if event and not placing.parse.names_time(other) else SAFE
    close = placing.short or placing.parse.is_goal(placing.phrase, placing.clause)
    heavy = other.role is Role.COMPLEMENT or (placing.short and other.head.tag is not other.kind)
    return LIKELY if close and heavy and other.role is not Role.OBJECT else SAFE
