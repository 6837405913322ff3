"""What a round's outcomes and parts look like as rows, when first written and when rescored."""

from collections.abc import Iterator, Sequence
from typing import Any

from wordrace.game.mode import Part
from wordrace.protocol.events import Outcome

Row = dict[str, Any]

_SCORED = ("place", "seconds", "progress", "points")
_NOT_REACHED: Row = {"verdict": "not_reached", "given": "", "at": None, "moves": 0, "helps": 0}


def result_of(outcome: Outcome) -> Row:
    return {name: getattr(outcome, name) for name in _SCORED}


def answers_of(asked: Sequence[str], parts: list[Part]) -> Iterator[Row]:
    """One for each thing asked."""
    waiting = parts[::-1]  # they come in the order asked
    for text in asked:
        yield _answer(waiting.pop()) if waiting and waiting[-1].item == text else _NOT_REACHED


def _answer(part: Part) -> Row:
    return {
        "verdict": "right" if part.right else "wrong",
        "given": part.given,
        "at": None if part.at is None else round(part.at, 2),
        "moves": part.moves,
        "helps": part.helps,
    }
