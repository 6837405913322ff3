"""How an in-room bot guesses: from the common words, at a person's pace, overlooking clues."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from wordrace.modes.word.marking import Clues, mark
from wordrace.protocol.requests import Strength
from wordrace.protocol.word import Row

OPENING_HASTE = 2  # a first guess takes no working out
CHANCE_PER_TICK = 0.2  # once a bot has thought; adds two seconds on average and keeps bots apart


class Habits(NamedTuple):
    thinking_seconds: float
    carelessness: float  # the share of guesses that heed only one of the earlier rows


HABITS: dict[Strength, Habits] = {
    "easy": Habits(thinking_seconds=17, carelessness=0.8),
    "medium": Habits(thinking_seconds=12, carelessness=0.5),
    "hard": Habits(thinking_seconds=8, carelessness=0),
}


def is_ready(rows: Sequence[Row], thought: float, strength: Strength, rng: Random) -> bool:
    needed = HABITS[strength].thinking_seconds / (1 if rows else OPENING_HASTE)
    return thought >= needed and rng.random() < CHANCE_PER_TICK


def next_guess(
    rows: Sequence[Row],
    answer: str,
    common: Sequence[str],
    strength: Strength,
    hard_mode: bool,
    rng: Random,
) -> str:
    """A guess that the puzzle will accept."""
    start = rng.randrange(len(common))
    vocabulary = [*common[start:], *common[:start]]
    if rows and rng.random() < HABITS[strength].carelessness:
        binding = Clues(rows if hard_mode else ())
        guessed = {row.word for row in rows}
        for word in _fitting(vocabulary, [rng.choice(rows)]):
            if word != answer and word not in guessed and binding.are_used_by(word):
                return word
    # A host's own word need not be a common one; it comes to mind last.
    return next(_fitting(vocabulary, rows), answer)


def _fitting(words: Iterable[str], rows: Sequence[Row]) -> Iterator[str]:
    """The words that would have given these rows their marks."""
    clues = Clues(rows)
    for word in words:
        # The first two tests only save time: they are far cheaper than marking.
        if (
            clues.ruled_out.isdisjoint(word)
            and clues.are_used_by(word)
            and all(mark(row.word, word) == row.marks for row in rows)
        ):
            yield word
