"""The bundled answers and accepted guesses of one language and length."""

import gzip
from bisect import bisect_left
from functools import cache

from wordrace.modes.word.alphabet import cells_of
from wordrace.package_paths import BUNDLED

LENGTHS = range(4, 9)


class WordList:
    def __init__(self, language: str, letters: int) -> None:
        folder = BUNDLED / "words" / language
        answers = (folder / f"answers-{letters}.txt").read_text(encoding="utf-8")
        self.answers = tuple(answers.split())  # as spelt, the commonest first
        self.answer_cells = tuple(cells_of(answer, language) for answer in self.answers)
        # Sorted lines of one width are searched where they lie, in a tenth of a set's memory.
        self._guesses = gzip.decompress(
            (folder / f"guesses-{letters}.txt.gz").read_bytes()
        ).decode()
        self._letters = letters
        self._starts = range(0, len(self._guesses), letters + 1)

    def accepts(self, cells: str) -> bool:
        index = bisect_left(self._starts, cells, key=self._guess_at)
        return index < len(self._starts) and self._guess_at(self._starts[index]) == cells

    def _guess_at(self, start: int) -> str:
        return self._guesses[start : start + self._letters]


@cache
def word_list(language: str, letters: int) -> WordList:
    """Reads files the first time, so the first call belongs off the event loop."""
    return WordList(language, letters)
