"""What the run needs to know of one question. How it is worded is up to the mode."""

from collections.abc import Iterable
from typing import Protocol, Self, TypeVar


class Card(Protocol):
    """A frozen struct, stored in snapshots."""

    @property
    def label(self) -> str:
        """Names it in reports and appeals."""

    @property
    def topic(self) -> str:
        """Accuracy is totalled by this, if set."""

    @property
    def answers(self) -> tuple[str, ...]:
        """All that are right, the usual one first."""

    def with_answers(self, answers: tuple[str, ...]) -> Self: ...


C = TypeVar("C", bound=Card)


def also_accepting(card: C, texts: Iterable[str]) -> C:
    return card.with_answers(tuple(dict.fromkeys((*card.answers, *texts))))
