"""The lower half of the parser: a place in the words, and the phrases that hold no verb."""

from wordrace.language.word_order.grammar import word_set
from wordrace.language.word_order.romance.lexicon import Tag
from wordrace.language.word_order.romance.phrases import Clause, Parse, Phrase, Role, is_among
from wordrace.language.word_order.romance.words import (
    ADVERBS,
    BEFORE_NOUN,
    NOMINAL,
    NOTHING,
    Word,
)

OPENS_NOUN_PHRASE = NOMINAL | BEFORE_NOUN
_PEOPLE = word_set("mí ti él ella ellos nosotros usted moi toi lui elle eux nous vous")
_AFTER_PRONOUNS = word_set(
    "mismo misma mismos mismas interesante importante especial solo sola nuevo bueno malo"
)


class NounReader:
    def __init__(self, parse: Parse) -> None:
        self.parse = parse
        self.lexicon = parse.lexicon
        self.at = parse.start

    def _word(self, ahead: int = 0) -> Word:
        at = self.at + ahead
        return self.parse.words.at(at) if at < self.parse.end else NOTHING

    def _take(self) -> Word:
        self.at += 1
        return self.parse.words[self.at - 1]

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
                if after.tag not in OPENS_NOUN_PHRASE | {Tag.PLACE, Tag.TIME}:
                    break
                self._take()
                last = self._adverb() or self._simple_noun_phrase()
            elif word.tag is Tag.AND and after.tag in OPENS_NOUN_PHRASE:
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
