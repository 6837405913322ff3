"""Groups tagged words into phrases and clauses, in one pass from left to right."""

from itertools import pairwise

from wordrace.language.word_order.grammar import word_set
from wordrace.language.word_order.romance.asides import between_asides
from wordrace.language.word_order.romance.circumstances import kind_of, run_together
from wordrace.language.word_order.romance.lexicon import Lexicon, Tag
from wordrace.language.word_order.romance.noun_reader import OPENS_NOUN_PHRASE, NounReader
from wordrace.language.word_order.romance.phrases import Clause, Parse, Phrase, Role
from wordrace.language.word_order.romance.words import (
    BEFORE_VERB,
    JOINERS,
    NON_FINITE,
    NOTHING,
    OPENERS,
    VERBAL,
    Word,
    Words,
)

_TAKE_A_NOUN = ("qué", "cuánt", "cuál", "quel", "combien", "lequel", "laquelle")
_ONLY_SUBJECTS = word_set("yo tú él ella usted ustedes ellos ellas nosotros uno tout tous rien")


def parsed(words: Words, lexicon: Lexicon, question: bool) -> Parse:
    parse = Parse(words, lexicon, question, *between_asides(words, lexicon))
    _Parser(parse).read()
    return parse


class _Parser(NounReader):
    def read(self) -> None:
        while self.at < self.parse.end:
            opener = self._take() if self._word().tag in JOINERS else NOTHING
            if self.parse.main and opener is NOTHING and not self._word().after_comma:
                self.parse.understood = False
            self.parse.main.append(self._clause(opener, embedded=False))

    def _verb_ahead(self, ahead: int = 0) -> Word:
        """The verb that begins here, perhaps with clitics."""
        while self._word(ahead).tag in BEFORE_VERB or (
            self._word(ahead).text == "pas" and self._word(ahead - 1).tag is Tag.NOT
        ):
            ahead += 1
        return self._word(ahead) if self._word(ahead).tag in VERBAL else NOTHING

    def _clause(self, opener: Word, *, embedded: bool, relative: bool = False) -> Clause:
        clause = Clause(self.at, opener, embedded, relative)
        while self.at < self.parse.end and not self._ends(clause):
            self._add(clause, self._phrase(clause))
        clause.end = self.at
        if clause.finite:
            self._find_subject(clause)
        self.parse.understood &= not _has_stray_words(clause)
        return clause

    def _ends(self, clause: Clause) -> bool:
        word = self._word()
        if not clause.verbs:
            return bool(clause.phrases) and word.tag is Tag.BUT
        if word.tag in JOINERS or self._verb_ahead().tag is Tag.FINITE:
            return True
        if not word.after_comma:
            return False
        return clause.embedded or (
            word.tag not in OPENERS and self.parse.words.verb_follows(self.at)
        )

    def _add(self, clause: Clause, phrase: Phrase) -> None:
        last = clause.phrases[-1] if clause.phrases else None
        if last and not self.parse.words[phrase.start].after_comma:
            describes_subject = not clause.verbs and last.role is Role.OBJECT
            if run_together(last, phrase, self.lexicon) or (
                describes_subject and _describes(last, phrase)
            ):
                last.end, last.clause = phrase.end, phrase.clause or last.clause
                return
        clause.phrases.append(phrase)
        if phrase.role is Role.VERB:
            clause.verbs.append(phrase)

    def _find_subject(self, clause: Clause) -> None:
        nouns = [
            phrase
            for phrase in clause.before_verb
            if phrase.role is Role.OBJECT or (phrase.role is Role.TAIL and not phrase.preposition)
        ]
        if nouns:
            nouns[-1].role = Role.SUBJECT
        if len(nouns) > 1:
            self.parse.understood = False

    def _phrase(self, clause: Clause) -> Phrase:
        start, word = self.at, self._word()
        if (verb := self._verb_ahead()) is not NOTHING:
            return self._verbal(clause, verb, "")
        if word.tag in OPENERS:
            return self._opened(clause, start, "")
        if word.tag is Tag.PREPOSITION:
            return self._prepositional(clause)
        if adverb := self._adverb():
            return adverb
        if word.tag in OPENS_NOUN_PHRASE:
            phrase = self._noun_phrase(clause)
            return self._classed(phrase, clause)
        self.parse.understood &= word.tag is Tag.PLEASE
        return Phrase(Role.ADVERBIAL, start, start + 1, self._take(), kind=Tag.FIXED)

    def _verbal(self, clause: Clause, verb: Word, preposition: str) -> Phrase:
        """A verb of this clause, or a new clause around an infinitive or gerund."""
        start = self.at - bool(preposition)
        circumstance = preposition in self.lexicon.prepositions.circumstance or (
            preposition in self.lexicon.prepositions.time
        )
        if clause.verbs:
            between = {phrase.role for phrase in clause.after_verb} - {Role.ADVERBIAL}
            chained = verb.tag is Tag.PARTICIPLE or (
                clause.verb in self.lexicon.verbs.modal
                and not circumstance
                and (clause.verb != "être" or preposition == "en_train_de")
                and (not between or self._only_subject_after_verb(clause))
            )
        else:
            chained = verb.tag is Tag.FINITE or (clause.embedded and not clause.phrases)
        if chained:
            while self._take() is not verb:
                pass
            return Phrase(Role.VERB, start, self.at, verb, preposition)
        inner = self._clause(NOTHING, embedded=True)
        circumstance |= verb.tag is Tag.GERUND and (bool(preposition) or not clause.verbs)
        role = Role.CIRCUMSTANCE if circumstance else Role.TAIL
        return Phrase(role, start, self.at, verb, preposition, clause=inner)

    def _only_subject_after_verb(self, clause: Clause) -> bool:
        """As in "¿Puede Tom nadar?", or "nous allons tous partir"."""
        phrase, *more = clause.after_verb
        alone = not more and phrase.role is Role.OBJECT
        return alone and (phrase.head.tag is Tag.NAME or phrase.head.text in _ONLY_SUBJECTS)

    def _opened(self, clause: Clause, start: int, preposition: str) -> Phrase:
        opener = self._take()
        last = clause.phrases[-1] if clause.phrases else None
        after_noun = last is not None and last.role in (Role.OBJECT, Role.COMPLEMENT)
        if opener.tag is Tag.WH:
            self._rest_of_question_phrase(clause, opener)
            asks = not clause.verbs and (
                not after_noun or self.parse.words[start].after_comma or self.parse.question
            )
            if asks or not any(w.tag in VERBAL for w in self.parse.words[self.at : self.parse.end]):
                return Phrase(Role.QUESTION, start, self.at, opener, preposition)
        elif opener.tag is Tag.THAT and not clause.phrases and not clause.embedded:
            return Phrase(Role.QUESTION, start, self.at, opener, preposition)  # que veux-tu
        said = last is not None and last.role is Role.OBJECT and last.bare and bool(clause.verbs)
        said = said and clause.verb in self.lexicon.verbs.copula  # estoy seguro que…
        relative = after_noun and not said and opener.tag in (Tag.THAT, Tag.WH)
        inner = self._clause(opener, embedded=True, relative=relative)
        self.parse.understood &= bool(inner.verbs)
        role = Role.CIRCUMSTANCE if opener.tag is Tag.WHEN and not preposition else Role.TAIL
        return Phrase(role, start, self.at, opener, preposition, clause=inner)

    def _rest_of_question_phrase(self, clause: Clause, opener: Word) -> None:
        if opener.text.startswith(_TAKE_A_NOUN):
            if self._word().text in self.lexicon.prepositions.of:
                self._take()
                self._noun_phrase(clause)
            elif self._word().tag in (Tag.NOUN, Tag.DEGREE):
                self._noun_phrase(clause)

    def _prepositional(self, clause: Clause) -> Phrase:
        start, preposition = self.at, self._take().text
        if (verb := self._verb_ahead()).tag in NON_FINITE:
            return self._verbal(clause, verb, preposition)
        if self._word().tag in OPENERS:
            return self._opened(clause, start, preposition)
        while self._word().tag is Tag.PREPOSITION:
            self._take()
        phrase = self._adverb() or self._noun_phrase(clause)
        phrase.role, phrase.start, phrase.preposition = Role.COMPLEMENT, start, preposition
        if preposition in ("que", "como", "comme"):
            phrase.role, phrase.kind = Role.TAIL, None
            return phrase
        return self._classed(phrase, clause)

    def _classed(self, phrase: Phrase, clause: Clause) -> Phrase:
        phrase.kind = kind_of(phrase, self.parse, clause)
        if phrase.kind:
            phrase.role = Role.ADVERBIAL
        return phrase


def _has_stray_words(clause: Clause) -> bool:
    """Words that fit nowhere show that an expression was cut in two: camino | a casa."""
    if any(phrase.preposition and phrase.head is NOTHING for phrase in clause.phrases):
        return True
    for left, right in pairwise(clause.after_verb if clause.verbs else ()):
        after_noun = left.head.tag is Tag.NOUN and left.role is not Role.SUBJECT
        after_idiom = left.kind is Tag.MANNER and "_" in left.head.text
        if right.role is Role.OBJECT and right.bare and (after_noun or after_idiom):
            return True
        if (
            left.role is Role.OBJECT
            and left.head.tag is Tag.DETERMINER
            and right.kind is Tag.MANNER
        ):
            return True
    return False


def _describes(noun: Phrase, phrase: Phrase) -> bool:
    """Whether a phrase between a noun and the verb belongs to the noun."""
    if phrase.role is Role.TAIL:
        return True
    placed = phrase.role is Role.COMPLEMENT or phrase.kind is Tag.PLACE
    return placed and noun.head.tag is Tag.NOUN
