"""The word that one round hides."""

from collections.abc import Collection
from random import Random
from typing import ClassVar

from msgspec import Struct

from wordrace.game.mode import Item
from wordrace.language.school_filter import suits_school
from wordrace.modes.word.alphabet import cells_of
from wordrace.modes.word.lists import word_list
from wordrace.modes.word.puzzle import WordPuzzle
from wordrace.protocol.events import Claim
from wordrace.protocol.settings import RoomSettings


class WordItem(Struct, tag="word", frozen=True, omit_defaults=True):
    mode: ClassVar[str] = "word"

    answer: str  # as it is spelt
    language: str
    also_valid: tuple[str, ...] = ()  # the host's words of this length that the list lacks

    @property
    def translations(self) -> None:
        return None

    @property
    def asked(self) -> tuple[str, ...]:
        return (self.answer,)

    @property
    def tags(self) -> dict[str, tuple[str, ...]]:
        return {}

    def accepting(self, claims: Collection[Claim]) -> "WordItem":
        return self

    def declining(self, claims: Collection[Claim]) -> "WordItem":
        return self

    def deal(self, settings: RoomSettings, rng: Random) -> WordPuzzle:
        return WordPuzzle(
            spelling=self.answer,
            cells=cells_of(self.answer, self.language),
            language=self.language,
            tries=settings.tries,
            hard_mode=settings.hard_mode,
            also_valid=self.also_valid,
            hides_rude_guesses=settings.rules.guarded or bool(settings.school_filter),
        )

    def for_review(self, missed: Collection[str]) -> "WordItem":
        return self


def warm(item: Item) -> None:
    word_list(item.language, len(cells_of(item.answer, item.language)))
    suits_school(item.answer, item.language)  # reads the filter that the reveal uses
