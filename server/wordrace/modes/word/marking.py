"""Marks a guess, and works out what the marks so far have told a player."""

from collections.abc import Iterable

from wordrace.protocol.errors import Refused
from wordrace.protocol.word import Mark, Row


def mark(guess: str, answer: str) -> list[Mark]:
    """Each letter of the answer is credited once: in its place if it can be, else leftmost."""
    unmatched = [wanted for given, wanted in zip(guess, answer, strict=True) if given != wanted]
    marks: list[Mark] = []
    for given, wanted in zip(guess, answer, strict=True):
        if given == wanted:
            marks.append("correct")
        elif given in unmatched:
            unmatched.remove(given)
            marks.append("present")
        else:
            marks.append("absent")
    return marks


class Clues:
    def __init__(self, rows: Iterable[Row]) -> None:
        self.placed: dict[int, str] = {}  # by cell
        self.found: dict[str, int] = {}  # how often the answer has a letter, at least
        guessed: set[str] = set()
        for row in rows:
            guessed.update(row.word)
            credited = ""
            for cell, letter in enumerate(row.word):
                if row.marks[cell] == "correct":
                    self.placed[cell] = letter
                if row.marks[cell] != "absent":
                    credited += letter
            self._count(credited)
        self._count("".join(self.placed.values()))  # twins may be placed in different rows
        self.ruled_out = guessed.difference(self.found)

    def are_used_by(self, guess: str) -> bool:
        return self._moved(guess) is None and self._dropped(guess) is None

    def enforce(self, guess: str) -> None:
        """Hard mode: placed letters stay where they are, and found ones are used again."""
        cell = self._moved(guess)
        if cell is not None:
            letter = self.placed[cell]
            raise Refused("hard_mode", f"Letter {cell + 1} must be “{letter}”.", detail=letter)
        dropped = self._dropped(guess)
        if dropped is not None:
            times = f" {self.found[dropped]} times" if self.found[dropped] > 1 else ""
            raise Refused("hard_mode", f"The guess must use “{dropped}”{times}.", detail=dropped)

    def _count(self, letters: str) -> None:
        for letter in letters:
            self.found[letter] = max(self.found.get(letter, 0), letters.count(letter))

    def _moved(self, guess: str) -> int | None:
        for cell, letter in self.placed.items():
            if guess[cell] != letter:
                return cell
        return None

    def _dropped(self, guess: str) -> str | None:
        for letter, count in self.found.items():
            if guess.count(letter) < count:
                return letter
        return None
