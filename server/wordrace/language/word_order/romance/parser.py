"""Groups tagged words into phrases and clauses, in one pass from left to right."""

from itertools import pairwise

from wordrace.language.word_order.grammar import word_set
from wordrace.language.word_order.romance.circumstances import kind_of, run_together
from wordrace.language.word_order.romance.lexicon import Lexicon, Tag
from wordrace.language.word_order.romance.phrases import Clause, Parse, Phrase, Role, is_among
from wordrace.language.word_order.romance.words import (
    ADVERBS,
    BEFORE_NOUN,
    BEFORE_VERB,
    JOINERS,
    NOMINAL,
    NON_FINITE,
    NOTHING,
    OPENERS,
    VERBAL,
    Word,
    Words,
)

_OPENS_NOUN_PHRASE = NOMINAL | BEFORE_NOUN
_OUTSIDE = frozenset({Tag.PLEASE, Tag.INTERJECTION})
_TAKE_A_NOUN = ("qué", "cuánt", "cuál", "quel", "combien", "lequel", "laquelle")
_ONLY_SUBJECTS = word_set("yo tú él ella usted ustedes ellos ellas nosotros uno tout tous rien")
_PEOPLE = word_set("mí ti él ella ellos nosotros usted moi toi lui elle eux nous vous")
_AFTER_PRONOUNS = word_set(
    "mismo misma mismos mismas interesante importante especial solo sola nuevo bueno malo"
)


def parsed(words: Words, lexicon: Lexicon, question: bool) -> Parse:
    start, end = 0, len(words)
    while start < end - 1 and (size := _aside(words, start, end, lexicon, opening=True)):
        start += size
    while start < end - 1 and (size := _aside(words, start, end, lexicon, opening=False)):
        end -= size
    parse = Parse(words, lexicon, question, start, end)
    _Parser(parse).read()
    return parse


def _aside(words: Words, start: int, end: int, lexicon: Lexicon, *, opening: bool) -> int:
    """The length of a "please", a "yes" or a form of address at one end, or 0."""
    if words[start if opening else end - 1].tag in _OUTSIDE:
        return 1
    commas = [at for at in range(start + 1, end) if words[at].after_comma]
    if not commas:
        return 0
    part = words[start : commas[0]] if opening else words[commas[-1] : end]
    in_list = len(commas) > 1 or (opening and any(w.tag is Tag.AND for w in words[start:][:5]))
    named = part[-1].tag is Tag.NAME or is_among(part[-1].text, lexicon.nouns.person)
    plain = all(
        word.tag in (Tag.NAME, Tag.NOUN) or word.text in ("mi", "mon", "ma") for word in part
    )
    apposed = not opening and words[commas[-1] - 1].tag is Tag.NAME  # Austin, Texas
    return len(part) if named and plain and not (in_list or apposed) else 0


class _Parser:
    def __init__(self, parse: Parse) -> None:
        self.parse = parse
        self.lexicon = parse.lexicon
        self.at = parse.start

    def read(self) -> None:
        while self.at < self.parse.end:
            opener = self._take() if self._word().tag in JOINERS else NOTHING
            if self.parse.main and opener is NOTHING and not self._word().after_comma:
                self.parse.understood = False
            self.parse.main.append(self._clause(opener, embedded=False))

    def _word(self, ahead: int = 0) -> Word:
        at = self.at + ahead
        return self.parse.words.at(at) if at < self.parse.end else NOTHING

    def _take(self) -> Word:
        self.at += 1
        return self.parse.words[self.at - 1]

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
        if word.tag in _OPENS_NOUN_PHRASE:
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

    def _adverb(self) -> Phrase | None:
        degrees = 0
        while self._word(degrees).tag is Tag.DEGREE:
            degrees += 1
        word = self._word(degrees)
        if word.tag not in ADVERBS:
            return None
        start, self.at = self.at, self.at + degrees + 1
        return Phrase(Role.ADVERBIAL, start, self.at, word, kind=word.tag)

    def _noun_phrase(self, clause: Clause) -> Phrase:
        """A noun with its adjectives, its "of" phrases, and the nouns joined to it."""
        phrase = last = self._simple_noun_phrase()
        while not self._word().after_comma:
            word, after = self._word(), self._word(1)
            named = bool(clause.verbs) and (
                last.head.tag is Tag.NAME or last.head.text in _PEOPLE
            )  # aleja a Tom de aquí
            if (
                word.text in self.lexicon.prepositions.of
                and word.tag is Tag.PREPOSITION
                and not named
            ):
                if after.tag not in _OPENS_NOUN_PHRASE | {Tag.PLACE, Tag.TIME}:
                    break
                self._take()
                last = self._adverb() or self._simple_noun_phrase()
            elif word.tag is Tag.AND and after.tag in _OPENS_NOUN_PHRASE:
                if clause.verbs and self.parse.words.verb_follows(self.at):
                    break
                self._take()
                first, last = last, self._simple_noun_phrase()
                self.parse.pairs.append((first, last))
            else:
                break
        return Phrase(Role.OBJECT, phrase.start, self.at, phrase.head, "", phrase.determiner)

    def _simple_noun_phrase(self) -> Phrase:
        start, head, determiner = self.at, NOTHING, ""
        while self._word().tag in BEFORE_NOUN and not (
            self.at > start and self._word().after_comma
        ):
            head = self._take()
            if head.tag is Tag.DETERMINER and not determiner:
                determiner = head.text
        if self._word().tag in NOMINAL and not (self.at > start and self._word().after_comma):
            head = self._take()
            while self._continues_noun(head, bool(determiner)):
                self._take()
        return Phrase(Role.OBJECT, start, self.at, head, "", determiner)

    def _continues_noun(self, head: Word, determined: bool) -> bool:
        word = self._word()
        if word.after_comma:
            return False
        if word.tag is Tag.NAME:
            titled = (
                determined
                and head.tag is Tag.NOUN
                and not is_among(head.text, self.lexicon.nouns.time)
            )
            return head.tag is Tag.NAME or titled
        if head.tag is not Tag.NOUN:
            return word.text in _AFTER_PRONOUNS
        nouns = self.lexicon.nouns
        if (
            head.text in nouns.day_part
            and word.text not in nouns.dating
            and (word.text in self.lexicon.adjectives or "p" in word.verb.readings)
        ):
            return False  # toda la noche despierto
        if word.text in nouns.calendar - nouns.day_part and head.text in nouns.place:
            return False  # à la maison dimanche
        if head.text in ("temps", "tiempo") and self._word(-3).text in ("tout", "todo"):
            return False
        if word.text[:1].isdigit():
            return self._word(1).tag is not Tag.NOUN  # la página 20
        return word.tag is Tag.NOUN or (word.tag is Tag.DEGREE and self._word(1).tag is Tag.NOUN)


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
