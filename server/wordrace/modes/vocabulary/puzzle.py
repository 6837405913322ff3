"""What makes a run of questions a vocabulary race: its verdicts, and each player's own language."""

from typing import Any

from msgspec import structs

from wordrace.language.codes import direction
from wordrace.language.school_filter import is_rude_name
from wordrace.modes.questions.attempt import QuestionAttempt
from wordrace.modes.questions.letter_keys import letter_keys
from wordrace.modes.questions.puzzle import QuestionPuzzle
from wordrace.modes.questions.spelling import folded, lowered, tidied
from wordrace.modes.vocabulary.articles import article_named
from wordrace.modes.vocabulary.card import WordCard
from wordrace.modes.vocabulary.grading import Verdict, judge
from wordrace.protocol.requests import Answer, Move
from wordrace.protocol.settings import ArticleRule
from wordrace.protocol.vocabulary import (
    Slip,
    VocabularyGraded,
    VocabularyQuestion,
    VocabularyRound,
    VocabularySolution,
)

_FORGIVEN: dict[ArticleRule, frozenset[Slip]] = {
    "required": frozenset(),
    "optional": frozenset({"no_article"}),
    "ignored": frozenset({"no_article", "article"}),
}


class VocabularyAttempt(QuestionAttempt, tag="vocabulary"):
    language: str | None = None  # that its player wants meanings in


class VocabularyPuzzle(QuestionPuzzle[WordCard], tag="vocabulary", kw_only=True):
    attempt_type = VocabularyAttempt

    loose_accents: bool
    articles: ArticleRule

    def translate(self, attempt: VocabularyAttempt, language: str | None) -> None:
        attempt.language = language

    def card_for(self, attempt: QuestionAttempt, place: int) -> WordCard:
        assert isinstance(attempt, VocabularyAttempt)
        card = self.cards[place].in_language(attempt.language)
        lacks_choices = (
            card.reverse and not self.is_typed(attempt) and not card.wrong.get(card.through)
        )
        return self.cards[place] if lacks_choices else card

    def choices_for(self, attempt: QuestionAttempt, place: int) -> list[str]:
        card, dealt = self.card_for(attempt, place), self.choices[place]
        if not card.reverse or card is self.cards[place]:
            return dealt
        choices = list(card.wrong.get(card.through, ()))
        where = dealt.index(self.cards[place].answers[0]) % (len(choices) + 1)
        choices.insert(where, card.answers[0])
        return choices

    def apply(self, attempt: QuestionAttempt, move: Move, at: float) -> VocabularyGraded:
        graded = super().apply(attempt, move, at)
        assert isinstance(graded, VocabularyGraded)
        assert isinstance(move, Answer)
        if not self.sealed:
            card = self.card_for(attempt, attempt.replies[-1].card)
            graded.slips = self._verdict(card, self.tidy(move.text)).slips
        return graded

    def tidy(self, text: str) -> str:
        return tidied(text)

    def is_right(self, card: WordCard, text: str) -> bool:
        return self._verdict(card, text).right

    def as_kept(self, card: WordCard, text: str) -> str:
        """With the list's capitals and that of a German noun, and no others."""
        language = card.answer_language
        known = [card.answers[0], *(own for wrong in card.wrong.values() for own in wrong)]
        words = (word for own in reversed(known) for word in own.split())
        spelt = {lowered(word, language): word for word in words}
        typed = lowered(text, language).split()
        if typed[-1] not in spelt:  # a phone puts a stop after a double space
            typed[-1] = typed[-1].rstrip(".") or typed[-1]
        if language == "de" and len(typed) == 2 and article_named(typed[0], language):
            spelt.setdefault(typed[1], typed[1].title())
        return " ".join(spelt.get(word, word) for word in typed)

    def as_asked(self, card: WordCard) -> str:
        return card.prompt

    def as_heard(self, card: WordCard) -> str:
        """The word, whether it is then to be spelt or its meaning given."""
        return card.headword

    def for_listener(self, question: VocabularyQuestion, line: int) -> VocabularyQuestion:
        return structs.replace(question, prompt="", line=line)

    def may_show(self, card: WordCard, text: str) -> bool:
        """A wrong choice, or the right word with a slip."""
        if any(text in wrong for wrong in card.wrong.values()):
            return True
        is_plain = all(letter.isalpha() or letter in " '-" for letter in text)
        return is_plain and bool(self._verdict(card, text).slips) and not is_rude_name(text)

    def may_appeal(self, card: WordCard, text: str) -> bool:
        return any(map(str.isalnum, text)) and not is_rude_name(text)

    def question(self, card: WordCard, item: int, choices: list[str] | None) -> VocabularyQuestion:
        language = card.answer_language
        return VocabularyQuestion(
            item=item,
            prompt=card.prompt,
            prompt_language=card.prompt_language,
            answer_language=language,
            direction=direction(language),
            letters="" if choices else letter_keys(language),
            choices=choices,
        )

    def round_event(self, **shared: Any) -> VocabularyRound:
        return VocabularyRound(articles=self.articles, loose_accents=self.loose_accents, **shared)

    def graded_event(self, card: WordCard | None, **shared: Any) -> VocabularyGraded:
        if card is None:
            return VocabularyGraded(**shared)
        return VocabularyGraded(answer=card.answers[0], printed=card.wanted, **shared)

    def solution(self, winner: QuestionAttempt | None) -> VocabularySolution:
        return VocabularySolution([card.entry() for card in self.cards])

    def _verdict(self, card: WordCard, text: str) -> Verdict:
        if text == card.answers[0]:
            return Verdict(right=True)
        language = card.answer_language
        if card.granted and folded(text, language) in [
            folded(own, language) for own in card.granted
        ]:
            return Verdict(right=True)
        forgiven = _FORGIVEN[self.articles]
        if self.loose_accents:
            forgiven |= {"accent"}
        return judge(text, card.forms, language, forgiven)
