"""What a language's rules are given, and what they give back."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from wordrace.language.sentence import End, Tiles

Order = tuple[int, ...]  # places in the sentence as it was written


class Line(NamedTuple):
    """One sentence. A text of several is given to the rules a sentence at a time."""

    tiles: Tiles
    words: Tiles  # the tiles in lower case, with straight apostrophes
    commas: frozenset[int]  # the places that have a comma, colon or dash before them
    quoted: bool  # it has quotation marks or brackets inside
    stop: str  # ".", "?", "!", or "" if it has none
    translations: Mapping[str, Sequence[str]]


class Trust(IntEnum):
    SAFE = 0  # wins, so its rule must be right at least 97% of the time
    LIKELY = 1  # is offered to the teacher, and ruled out by a mark until then
    POSSIBLE = 2  # the same, but is offered last
    NEVER = 3


def sure_if(condition: bool) -> Trust:
    return Trust.SAFE if condition else Trust.LIKELY


class Move(NamedTuple):
    order: Order
    rule: str
    trust: Trust = Trust.SAFE


# A grammar yields its moves, the most natural first. Where it does not understand a sentence
# well enough to list them, it yields the ends that an unknown right order would change.
Finding = Move | End
Grammar = Callable[[Line], Iterable[Finding]]


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())
