"""What makes a run of questions a gap race: how a fill is judged, and what is sent of it."""

from functools import lru_cache
from typing import Any

from msgspec import structs

from wordrace.language.codes import direction
from wordrace.language.school_filter import is_rude_name, suits_school
from wordrace.modes.gap.cloze import Cloze
from wordrace.modes.questions.attempt import QuestionAttempt
from wordrace.modes.questions.letter_keys import letter_keys
from wordrace.modes.questions.puzzle import QuestionPuzzle
from wordrace.modes.questions.spelling import folded, same_but_for_accents, tidied
from wordrace.protocol.gap import GapGraded, GapQuestion, GapRound, GapSolution
from wordrace.protocol.requests import Move

SPARE_WORDS = 2  # that an appeal may have beyond the answer's

_folded = lru_cache(maxsize=4096)(folded)


class GapAttempt(QuestionAttempt, tag="gap"):
    pass


class GapPuzzle(QuestionPuzzle[Cloze], tag="gap", kw_only=True):
    attempt_type = GapAttempt

    language: str
    loose_accents: bool

    def apply(self, attempt: QuestionAttempt, move: Move, at: float) -> GapGraded:
        graded = super().apply(attempt, move, at)
        assert isinstance(graded, GapGraded)
        reply = attempt.replies[-1]
        may_tell = self.is_typed(attempt) and not self.sealed
        if may_tell and self._slips(self.cards[reply.card], reply.text):
            graded.slip = "accent"
        return graded

    def tidy(self, text: str) -> str:
        return tidied(text)

    def is_right(self, card: Cloze, text: str) -> bool:
        if _folded(text, self.language) in self._passing(card):
            return True
        return self.loose_accents and self._slips(card, text)

    def as_kept(self, card: Cloze, text: str) -> str:
        given = _folded(text, self.language)
        known = (
            own for own in (*card.answers, *card.wrong) if _folded(own, self.language) == given
        )
        return next(known, given or text)

    def as_asked(self, card: Cloze) -> str:
        return card.with_fills("___" for _ in card.fills)

    def as_heard(self, card: Cloze) -> str:
        return card.text

    def for_listener(self, question: GapQuestion, line: int) -> GapQuestion:
        """The cues stay, as "allé" and "allée" sound alike."""
        return structs.replace(question, translations={}, line=line)

    def may_show(self, card: Cloze, text: str) -> bool:
        given = _folded(text, self.language)
        is_a_form = any(_folded(own, self.language) == given for own in (*card.wrong, *card.forms))
        return (is_a_form or self._slips(card, text)) and suits_school(text, self.language)

    def may_appeal(self, card: Cloze, text: str) -> bool:
        is_short = len(text.split()) <= len(card.answers[0].split()) + SPARE_WORDS
        is_clean = suits_school(text, self.language) and not is_rude_name(text)
        return is_short and is_clean and any(map(str.isalnum, text))

    def question(self, card: Cloze, item: int, choices: list[str] | None) -> GapQuestion:
        blanks = [structs.replace(own, letters="") if choices else own for own in card.blanks]
        return GapQuestion(item, list(card.parts), blanks, card.translations, choices)

    def round_event(self, **shared: Any) -> GapRound:
        return GapRound(
            direction=direction(self.language, self.cards[0].text),
            keys=letter_keys(self.language),
            loose_accents=self.loose_accents,
            **shared,
        )

    def graded_event(self, card: Cloze | None, **shared: Any) -> GapGraded:
        return GapGraded(sentence=card.filled() if card else None, **shared)

    def solution(self, winner: QuestionAttempt | None) -> GapSolution:
        sentences = [card.filled() for card in self.cards]
        return GapSolution(sentences, direction(self.language, self.cards[0].text))

    def _passing(self, card: Cloze) -> list[str]:
        return [_folded(own, self.language) for own in (*card.answers, card.in_full) if own]

    def _slips(self, card: Cloze, text: str) -> bool:
        given, passing = _folded(text, self.language), self._passing(card)
        return given not in passing and any(same_but_for_accents(given, own) for own in passing)
