"""The sentences that one round asks."""

from random import Random
from typing import ClassVar

from wordrace.modes.gap.cloze import Cloze
from wordrace.modes.gap.puzzle import GapPuzzle
from wordrace.modes.questions.item import QuestionRun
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
            # A teacher may have ruled one of them right.
            accepted = {answer.lower() for answer in card.answers}
            offered = [card.answers[0], *(own for own in card.wrong if own.lower() not in accepted)]
            choices.append(rng.sample(offered, len(offered)))
        return GapPuzzle.dealt(
            self.cards,
            choices,
            settings,
            language=self.language,
            loose_accents=settings.loose_accents,
        )
