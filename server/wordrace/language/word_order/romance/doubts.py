"""The reasons not to trust an adverbial in a slot that its kind usually takes."""

from collections.abc import Iterator
from dataclasses import dataclass

from wordrace.language.word_order.grammar import Trust, word_set
from wordrace.language.word_order.romance.lexicon import Slot, Tag
from wordrace.language.word_order.romance.phrases import Clause, Parse, Phrase, Role, is_among

SAFE, LIKELY, POSSIBLE = Trust.SAFE, Trust.LIKELY, Trust.POSSIBLE
WRONG = None
Doubts = Iterator[Trust | None]

_SCENE = (Tag.TIME, Tag.PLACE)
_EARLY = (Slot.FRONT, Slot.BEFORE_VERB)
_NEXT_TO_VERB = (Tag.COMMENT, Tag.MANNER, Tag.AMOUNT, Tag.ALREADY, Tag.OFTEN, Tag.FIXED, Tag.NEVER)
_FAR = 4  # words; a short adverb behind more is an afterthought
_WELL_OR_BADLY = word_set("bien mal")


@dataclass(frozen=True, slots=True)
class Placing:
    phrase: Phrase
    slot: Slot
    gap: int
    clause: Clause
    parse: Parse

    def trust(self, usual: Trust) -> Trust | None:
        """The lowest that any doubt allows, or None if the order is wrong."""
        early = self.slot in _EARLY
        landing = self._before_verb() if early else self._after_verb()
        for doubt in (*self._leaving(), *self._scope(), *landing):
            if doubt is WRONG:
                return None
            usual = max(usual, doubt)
        return usual

    @property
    def _short(self) -> bool:
        """A true adverb, which fits where a phrase does not."""
        return self.phrase.head.tag is self.phrase.kind and not self.phrase.preposition

    @property
    def _french(self) -> bool:
        return self.parse.lexicon.code == "fr"

    def _leaving(self) -> Doubts:
        """The phrase may be one with a neighbour that would stay behind."""
        phrase, clause, parse = self.phrase, self.clause, self.parse
        following, before = clause.following(phrase), parse.words.at(phrase.start - 1)
        if following and not self._short and not parse.words[following.start].after_comma:
            event = phrase.kind is Tag.TIME and not parse.names_time(phrase)
            described = following.preposition in parse.lexicon.prepositions.of or (
                following.preposition and (event or following.role is Role.TAIL)
            )
            if described or following.kind is Tag.FIXED:
                yield LIKELY  # après son départ à l'étranger, el día en que murió
        measured = is_among(before.text, parse.lexicon.nouns.time) and before.tag is Tag.NOUN
        rate = (
            phrase.preposition == "al"
            and phrase.head.text in ("día", "mes", "año")
            and phrase.size == 2
        )
        if rate or (phrase.preposition and measured):
            yield LIKELY  # dix heures par jour
        if phrase.end <= clause.verbs[0].start:
            if phrase.kind is Tag.MANNER:
                yield LIKELY  # so early, it is seldom a manner
            if (
                self._french
                and phrase.end == clause.verbs[0].start
                and not parse.has_weak_subject(clause)
            ):
                yield LIKELY  # son départ soudain, lundi sera pluvieux

    def _scope(self) -> Doubts:
        """An adverb that crosses a negation, a verb or another adverb may say something else."""
        phrase, clause = self.phrase, self.clause
        low, high = min(self.gap, phrase.end), max(self.gap, phrase.start)
        crossed = [other for other in clause.phrases if low <= other.start < high]
        crosses_verb, negated = clause.verbs[0] in crossed, self.parse.negated(clause)
        if phrase.kind is Tag.NEVER and crosses_verb:
            ever = clause.relative and self.parse.words[clause.verbs[0].start].tag is not Tag.NOT
            yield SAFE if ever and phrase.start > self.gap else WRONG  # "no" would come or go
        scoped = negated and self._short and phrase.head.text in self.parse.lexicon.scoped
        if scoped and (crosses_verb or any(other.kind is Tag.FIXED for other in crossed)):
            yield WRONG  # no siempre, pas vraiment
        if self.parse.words.at(phrase.start - 1).text == "no" and self.slot is not Slot.AFTER_VERB:
            yield WRONG
        far = sum(other.size for other in crossed if other.start > clause.verbs[-1].start) > _FAR
        if far and phrase.kind in (Tag.ALREADY, Tag.OFTEN, Tag.MANNER) and self.gap > phrase.end:
            yield LIKELY
        for other in crossed:
            yield from self._crossing(other)

    def _crossing(self, other: Phrase) -> Doubts:
        kind = self.phrase.kind
        limits = other.kind is Tag.FIXED and other.head.text != "pas"
        if other.role in (Role.TAIL, Role.CIRCUMSTANCE, Role.QUESTION):
            yield LIKELY if kind in (*_SCENE, Tag.LINK) else WRONG
        elif other.kind is kind or (limits and kind not in _SCENE):
            yield LIKELY
        elif other.role is Role.VERB and other.head.tag is Tag.INFINITIVE:
            inside = self.phrase.start > self.clause.verbs[0].start
            own_event = other.preposition in ("de", "en") and (inside or kind is not Tag.TIME)
            if kind is Tag.MANNER or (own_event and other.start > self.phrase.start):
                yield LIKELY  # siempre trata de ganar
        elif other.role is Role.SUBJECT and kind is Tag.ALSO and other.start > self.phrase.start:
            yield SAFE if self.slot is Slot.BEFORE_VERB else LIKELY
        elif other.role is Role.SUBJECT and other.end == self.phrase.start:
            describes = other.head.tag is Tag.NOUN and other.start > self.clause.verbs[0].start
            yield (
                LIKELY if describes and kind in (Tag.PLACE, Tag.MANNER) else SAFE
            )  # el viaje en tren
        elif kind is Tag.PLACE and other.role is not Role.VERB and self.slot not in _EARLY:
            yield self._place_crossing(other)
        elif other.role is not Role.OBJECT and self.phrase.head.text in _WELL_OR_BADLY:
            yield LIKELY
        elif other.role is Role.COMPLEMENT and kind is Tag.MANNER:
            yield LIKELY if self._french else SAFE

    def _place_crossing(self, other: Phrase) -> Trust:
        """A goal, or a mere "here", lets only a time come between it and the verb."""
        if other.start < self.phrase.start:
            event = other.kind is Tag.TIME and other.head.tag is Tag.NOUN
            return LIKELY if event and not self.parse.names_time(other) else SAFE
        close = self._short or self.parse.is_goal(self.phrase, self.clause)
        heavy = other.role is Role.COMPLEMENT or (self._short and other.head.tag is not other.kind)
        return LIKELY if close and heavy and other.role is not Role.OBJECT else SAFE

    def _before_verb(self) -> Doubts:
        if self.phrase.kind in _SCENE:
            yield from self._scene_first()
        elif self._french and (self.parse.asks(self.clause) or self.clause.embedded):
            yield POSSIBLE
        if self.phrase.kind is Tag.PLACE and not self.parse.exists(self.clause):
            yield self._place_first()
        if self.phrase.kind is Tag.LINK and not self._short:
            yield POSSIBLE if self.slot is Slot.BEFORE_VERB or self.clause.embedded else SAFE
        if self.slot is Slot.BEFORE_VERB and self.parse.words.at(self.gap - 1).tag in _NEXT_TO_VERB:
            yield POSSIBLE
        if self.slot is Slot.FRONT and self.clause.front_is_taken(self.phrase):
            yield LIKELY

    def _scene_first(self) -> Doubts:
        phrase, clause, late = self.phrase, self.clause, self.parse.lexicon.late
        question = clause.first(Role.QUESTION)
        if clause.relative or (
            clause.embedded and clause.opener.tag not in (Tag.THAT, Tag.BECAUSE)
        ):
            fits = self._short and not self._french and clause.opener.tag is not Tag.WH
            yield SAFE if fits and phrase.kind is Tag.TIME else POSSIBLE
        if self._french and not self._short and clause.opener.text:
            yield LIKELY
        if self.slot is Slot.BEFORE_VERB:
            if question and question.head.text != "por_qué":
                yield WRONG
            yield SAFE if phrase.head.tag is Tag.TIME else POSSIBLE
        if self.parse.asks(clause) and (phrase.preposition or self._french):
            yield LIKELY
        rate = phrase.preposition == "por" and phrase.bare  # por día
        if rate or phrase.head.text in late or phrase.preposition in late:
            yield LIKELY

    def _place_first(self) -> Trust:
        if self.parse.is_goal(self.phrase, self.clause):
            return POSSIBLE
        scene = self.phrase.head.tag is not Tag.PLACE and self.parse.is_setting(self.phrase)
        scene &= self.phrase.preposition not in self.parse.lexicon.prepositions.to
        return SAFE if scene and self.clause.first(Role.OBJECT) else LIKELY

    def _after_verb(self) -> Doubts:
        phrase, clause = self.phrase, self.clause
        others = [other for other in clause.phrases if other is not phrase]
        left = next(other for other in reversed(others) if other.end <= self.gap)
        right = next((other for other in others if other.start >= self.gap), None)
        subject = clause.first(Role.SUBJECT)
        if (
            phrase.kind is Tag.PLACE
            and subject
            and phrase.start < clause.verbs[0].start < subject.start
        ):
            yield LIKELY  # aquí viene el tren
        if right is None or right.role is Role.CIRCUMSTANCE:
            yield LIKELY if left.kind is phrase.kind else SAFE
        elif self.slot is Slot.IN_VERB:
            yield self._between_verbs(right)
        elif right.role is Role.TAIL:
            follows_verb = left is clause.verbs[0] or left.head.tag is Tag.PARTICIPLE
            yield WRONG if right.clause is None else SAFE if follows_verb else POSSIBLE
        elif self._is_too_light(right):
            yield POSSIBLE
        elif phrase.kind is Tag.LINK:
            yield SAFE if len(clause.verbs) == 1 and self._short else POSSIBLE
        elif right.role is Role.COMPLEMENT and left.role is not Role.VERB:
            yield self._before_second_complement(right)
        elif phrase.kind in _SCENE:
            yield self._scene_before(right)

    def _is_too_light(self, right: Phrase) -> bool:
        """Whether what follows is too slight to be parted from the verb."""
        if right.head.tag in (Tag.PRONOUN, Tag.PLACE) and right.size == 1:
            return not self._short or self.phrase.size > 1 or "_" in self.phrase.head.text
        if self._french and right.role is Role.OBJECT:
            return right.determiner == "de" or (
                right.bare and self.phrase.kind is Tag.MANNER and self.phrase.size > 1
            )
        return False

    def _between_verbs(self, verb: Phrase) -> Trust | None:
        text, kind = self.phrase.head.text, self.phrase.kind
        if verb.head.tag is Tag.PARTICIPLE and not self._french:
            return WRONG  # nothing parts haber from its participle
        if not self._short or verb.preposition:
            return POSSIBLE
        if kind is Tag.TIME:
            return SAFE if text in self.parse.lexicon.light else POSSIBLE
        if kind is Tag.MANNER or text == "longtemps":
            fits = verb.head.tag is Tag.PARTICIPLE and text.endswith(("ment", "vite", "longtemps"))
            return SAFE if fits else POSSIBLE
        return SAFE

    def _before_second_complement(self, complement: Phrase) -> Trust:
        """It may belong to the noun before it, and then nothing parts them."""
        free = self.parse.is_receiver(complement, self.clause) or (
            complement.preposition in self.parse.lexicon.prepositions.company
        )
        return (
            SAFE if free and not complement.bare and self.phrase.kind is not Tag.PLACE else LIKELY
        )

    def _scene_before(self, right: Phrase) -> Trust:
        copula = self.clause.verb in self.parse.lexicon.verbs.copula
        if right.kind in _NEXT_TO_VERB:
            return POSSIBLE
        if right.role is Role.OBJECT and copula:
            return SAFE if self._short and self.phrase.kind is Tag.TIME else POSSIBLE
        if right.role is Role.OBJECT:
            return self._scene_before_object(right)
        if right.preposition and right.bare and (right.kind is None or self._french):
            return SAFE if self._short else POSSIBLE
        if self.phrase.kind is Tag.PLACE and right.role is Role.COMPLEMENT:
            return LIKELY
        return POSSIBLE if right.kind is Tag.PLACE and copula and not self._short else SAFE

    def _scene_before_object(self, noun: Phrase) -> Trust:
        """A light object stays next to its verb, and in French so does any but a long one."""
        exists = self.parse.exists(self.clause)
        if noun.bare or noun.head.tag is Tag.PRONOUN:
            return LIKELY if exists or self._short else POSSIBLE
        if self._short or exists:
            return SAFE
        longer_by = self.phrase.size - noun.size
        if self._french:
            return SAFE if longer_by < (self.phrase.kind is Tag.TIME) else LIKELY
        idiom = self.phrase.kind is Tag.PLACE and self.parse.is_definite(noun)  # darse la vuelta
        return SAFE if longer_by < (1 if idiom else 2) else LIKELY
