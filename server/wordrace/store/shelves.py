"""A deck's items are sorted onto shelves, whose slots have no gaps, so a draw needs no scan."""

from collections.abc import Iterable
from typing import Any

import msgspec

from wordrace.language.sentence import Difficulty, Sentence

SHELF_SLOTS = 2**32  # so that a shelf grows without moving the next

Kind = tuple[bool, str, Difficulty, bool]


class Shelf(msgspec.Struct, array_like=True):
    """The items of one kind."""

    language: str
    difficulty: Difficulty
    suits_school: bool
    first: int
    count: int
    playable: bool

    @property
    def kind(self) -> Kind:
        return self.playable, self.language, self.difficulty, self.suits_school

    @property
    def number(self) -> int:
        return self.first // SHELF_SLOTS

    @property
    def end(self) -> int:
        return self.first + self.count


def kind_of(sentence: Sentence) -> Kind:
    return sentence.playable, sentence.language, sentence.difficulty, sentence.suits_school


def from_stored(stored: list[Any]) -> list[Shelf]:
    return msgspec.convert(stored, list[Shelf])


class Shelving:
    """Hands out slots and takes them back."""

    def __init__(self, shelves: Iterable[Shelf] = ()) -> None:
        self._shelves = {shelf.kind: shelf for shelf in shelves}

    def take(self, kind: Kind) -> int:
        if kind not in self._shelves:
            playable, language, difficulty, suits_school = kind
            first = max((own.first + SHELF_SLOTS for own in self._shelves.values()), default=0)
            self._shelves[kind] = Shelf(language, difficulty, suits_school, first, 0, playable)
        shelf = self._shelves[kind]
        shelf.count += 1
        return shelf.end - 1

    def number_of(self, kind: Kind) -> int:
        return self._shelves[kind].number

    def free(self, slots: Iterable[int]) -> dict[int, int]:
        """A shelf's last items fill its gaps. Returns the new slot of each that has to move."""
        freed = set(slots)
        moves: dict[int, int] = {}
        for shelf in self._shelves.values():
            end = shelf.end
            gaps = sorted(slot for slot in freed if shelf.first <= slot < end)
            shelf.count -= len(gaps)
            last = (slot for slot in range(shelf.end, end) if slot not in freed)
            moves.update(zip(last, gaps, strict=False))  # the other gaps are past the new end
        return moves

    def stored(self) -> list[Any]:
        filled = [shelf for _, shelf in sorted(self._shelves.items()) if shelf.count]
        return list(msgspec.to_builtins(filled))
