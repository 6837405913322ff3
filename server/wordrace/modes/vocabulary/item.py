"""The words that one round asks."""

from random import Random
from typing import ClassVar, Self

from msgspec.structs import replace

from wordrace.modes.questions.item import QuestionRun
from wordrace.modes.vocabulary.card import WordCard
from wordrace.modes.vocabulary.puzzle import VocabularyPuzzle
from wordrace.protocol.settings import RoomSettings


class WordRun(QuestionRun[WordCard], tag="vocabulary", frozen=True):
    mode: ClassVar[str] = "vocabulary"

    @property
    def language(self) -> str:
        return self.cards[0].language

    @property
    def answer(self) -> str:
        """In the language being learnt, whichever way they are asked."""
        return ", ".join(card.headword for card in self.cards)

    @property
    def tags(self) -> dict[str, tuple[str, ...]]:
        return {card.label: card.tags for card in self.cards if card.tags}

    def without_chance(self) -> Self:
        return replace(self, cards=tuple(replace(card, wrong={}) for card in self.cards))

    def deal(self, settings: RoomSettings, rng: Random) -> VocabularyPuzzle:
        offered = [[card.answers[0], *card.wrong.get(card.through, ())] for card in self.cards]
        return VocabularyPuzzle.dealt(
            self.cards,
            [rng.sample(choices, len(choices)) for choices in offered],
            settings,
            loose_accents=settings.loose_accents,
            articles=settings.articles,
        )
