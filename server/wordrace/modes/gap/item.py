"""The sentences that one round asks."""

from operator import eq
from random import Random
from typing import ClassVar

from wordrace.modes.gap.cloze import Cloze
from wordrace.modes.gap.puzzle import GapPuzzle
from wordrace.modes.questions.item import QuestionRun
from wordrace.modes.questions.spelling import folded, same_but_for_accents
from wordrace.protocol.settings import RoomSettings


class ClozeRun(QuestionRun[Cloze], tag="gap", frozen=True):
    mode: ClassVar[str] = "gap"

    language: str

    @property
    def answer(self) -> str:
        return " ".join(card.text for card in self.cards)

    @property
    def tags(self) -> dict[str, tuple[str, ...]]:
        return {card.label: card.tags for card in self.cards}

    def deal(self, settings: RoomSettings, rng: Random) -> GapPuzzle:
        choices = []
        for card in self.cards:
            offered = [card.answers[0], *self._failing(card, loose=settings.loose_accents)]
            choices.append(rng.sample(offered, len(offered)))
        return GapPuzzle.dealt(
            self.cards,
            choices,
            settings,
            language=self.language,
            loose_accents=settings.loose_accents,
        )

    def _failing(self, card: Cloze, *, loose: bool) -> list[str]:
        """A ruling may have made a wrong form right, and loose accents let "mange" be "mangé"."""
        is_same = same_but_for_accents if loose else eq
        passing = [folded(answer, self.language) for answer in card.answers]
        return [
            form
            for form in card.wrong
            if not any(is_same(folded(form, self.language), answer) for answer in passing)
        ]
