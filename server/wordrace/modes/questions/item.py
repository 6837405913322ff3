"""The cards that one round asks."""

from collections.abc import Collection
from typing import Generic, Self

from msgspec import Struct, structs

from wordrace.modes.questions.card import C, also_accepting
from wordrace.protocol.events import Claim


class QuestionRun(Struct, Generic[C], frozen=True):
    """A mode adds its tag, `mode`, `language` and `deal`, to make it an `Item`."""

    cards: tuple[C, ...]

    @property
    def answer(self) -> str:
        return ", ".join(card.answers[0] for card in self.cards)

    @property
    def asked(self) -> tuple[str, ...]:
        return tuple(card.label for card in self.cards)

    @property
    def tags(self) -> dict[str, tuple[str, ...]]:
        """By label. A mode whose cards have a level, topics or grammar points gives them here."""
        return {}

    @property
    def translations(self) -> None:
        """A hint belongs to one question, and travels with it."""

    def accepting(self, claims: Collection[Claim]) -> Self:
        cards = tuple(
            also_accepting(card, (claim.text for claim in claims if claim.item == card.label))
            for card in self.cards
        )
        return self if cards == self.cards else structs.replace(self, cards=cards)

    def declining(self, claims: Collection[Claim]) -> Self:
        return self

    def for_review(self, missed: Collection[str]) -> Self:
        cards = tuple(card for card in self.cards if card.label in missed)
        return structs.replace(self, cards=cards or self.cards)

    def without_chance(self) -> Self:
        """Without what another draw of the same cards would pick differently."""
        return self
