"""What makes a run of questions a plural race: how a form is judged, and what is sent of a noun."""

from typing import Any

from msgspec import field

from wordrace.language.school_filter import is_rude_name, suits_school
from wordrace.modes.plural.noun import Noun, could_be_plural, is_stem_and_ending
from wordrace.modes.plural.spelling import bare_form, is_plural_of
from wordrace.modes.questions.attempt import QuestionAttempt
from wordrace.modes.questions.puzzle import QuestionPuzzle
from wordrace.protocol.plural import Graded, PluralRound, PluralSolution, Question


class PluralAttempt(QuestionAttempt, tag="plural"):
    pass


class PluralPuzzle(QuestionPuzzle[Noun], tag="plural", kw_only=True):
    attempt_type = PluralAttempt

    cards: list[Noun] = field(name="nouns")  # as snapshots name them
    loose_spelling: bool

    def tidy(self, text: str) -> str:
        return bare_form(text)

    def is_right(self, card: Noun, text: str) -> bool:
        return is_plural_of(card, text, loose=self.loose_spelling)

    def as_kept(self, card: Noun, text: str) -> str:
        return text.title()

    def may_show(self, card: Noun, text: str) -> bool:
        return is_stem_and_ending(text, card.singular) and suits_school(text, "de")

    def may_appeal(self, card: Noun, text: str) -> bool:
        one_word = text.replace("-", "").isalpha()
        return one_word and could_be_plural(text, card.singular) and not is_rude_name(text)

    def question(self, card: Noun, item: int, choices: list[str] | None) -> Question:
        return Question(item, card.article, card.singular, choices, card.hint)

    def round_event(self, **shared: Any) -> PluralRound:
        return PluralRound(loose_spelling=self.loose_spelling, **shared)

    def graded_event(self, card: Noun | None, **shared: Any) -> Graded:
        return Graded(plural=card.explained() if card else None, **shared)

    def solution(self, winner: QuestionAttempt | None) -> PluralSolution:
        return PluralSolution([noun.explained() for noun in self.cards])
