"""The nouns that one round asks."""

from random import Random
from typing import ClassVar

from msgspec import field

from wordrace.modes.plural.noun import Noun
from wordrace.modes.plural.puzzle import PluralPuzzle
from wordrace.modes.plural.wrong_choices import deal_choices
from wordrace.modes.questions.item import QuestionRun
from wordrace.protocol.settings import RoomSettings


class NounRun(QuestionRun[Noun], tag="plural", frozen=True):
    mode: ClassVar[str] = "plural"
    language: ClassVar[str] = "de"

    cards: tuple[Noun, ...] = field(name="nouns")  # as snapshots name them

    @property
    def answer(self) -> str:
        if len(self.cards) == 1:
            return f"{self.cards[0].label}, die {self.cards[0].plural}"
        return super().answer

    def deal(self, settings: RoomSettings, rng: Random) -> PluralPuzzle:
        choices = [deal_choices(noun, rng) for noun in self.cards]
        return PluralPuzzle.dealt(
            self.cards, choices, settings, loose_spelling=settings.loose_spelling
        )
