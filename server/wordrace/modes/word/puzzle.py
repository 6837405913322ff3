"""One round of word guessing, and a player's attempt at it."""

from random import Random
from typing import ClassVar

from msgspec import Struct

from wordrace.game.mode import Check, Part
from wordrace.language.school_filter import suits_school
from wordrace.modes.word import bots
from wordrace.modes.word.alphabet import KEYBOARDS, can_be_typed, cells_of
from wordrace.modes.word.lists import word_list
from wordrace.modes.word.marking import Clues, mark
from wordrace.protocol.errors import Refused
from wordrace.protocol.requests import BoardShape, Guess, Move, Strength
from wordrace.protocol.word import Marks, Row, WordGlimpse, WordRound, WordSolution

UNSOLVED_AT_MOST = 90  # of the bar: every letter can be placed without the word being guessed
MERIT_PER_MISS = 0.05
HIDDEN_LETTER = "•"


class WordAttempt(Struct, tag="word"):
    rows: list[Row] = []
    guessed_at: float = 0  # of the last row


class WordPuzzle(Struct, tag="word"):
    rivals_glimpse: ClassVar[bool] = True

    spelling: str
    cells: str
    language: str
    tries: int
    hard_mode: bool
    also_valid: tuple[str, ...]
    hides_rude_guesses: bool

    def begin(self, board: BoardShape) -> WordAttempt:
        return WordAttempt()

    def apply(self, attempt: WordAttempt, move: Move, at: float) -> Marks:
        if not isinstance(move, Guess):
            raise Refused("wrong_move", "This round is played by guessing a word.")
        if self._is_over(attempt):
            raise Refused("stale", "You have finished this round.")
        guess = cells_of(move.word, self.language)
        self._admit(guess, attempt)
        row = Row(word=guess, marks=mark(guess, self.cells))
        attempt.rows.append(row)
        attempt.guessed_at = at
        return Marks(marks=row.marks, word=guess, row=len(attempt.rows) - 1)

    def settle(self, attempt: WordAttempt, board: BoardShape) -> None:
        """Nothing is ever held, and the grid is the same on every screen."""

    def check(self, attempt: WordAttempt) -> Check:
        used = len(attempt.rows)
        activity = UNSOLVED_AT_MOST * used // self.tries
        if self._is_solved(attempt):
            merit = 1 - MERIT_PER_MISS * (used - 1)
            return Check(100, activity, solved_at=attempt.guessed_at, merit=merit)
        clues = Clues(attempt.rows)
        known = sum(clues.found.values()) + len(clues.placed)  # finding a letter is half the work
        progress = UNSOLVED_AT_MOST * known // (2 * len(self.cells))
        merit = 1 - MERIT_PER_MISS * used
        return Check(progress, activity, exhausted=used >= self.tries, merit=merit)

    def view(self, attempt: WordAttempt | None, *, readable: bool) -> WordRound:
        return WordRound(
            letters=len(self.cells),
            tries=self.tries,
            hard_mode=self.hard_mode,
            keyboard=list(KEYBOARDS[self.language]),
            rows=list(attempt.rows) if attempt else [],
        )

    def glimpse(self, attempt: WordAttempt, *, readable: bool) -> WordGlimpse:
        """Never with letters, even on open boards: a player could look on from a second tab."""
        return WordGlimpse(rows=[row.marks for row in attempt.rows])

    def exhibit(self, attempt: WordAttempt) -> WordGlimpse:
        rows = [self._fit_to_show(row) for row in attempt.rows]
        return WordGlimpse([row.marks for row in rows], [row.word for row in rows])

    def solution(self, winner: WordAttempt | None) -> WordSolution:
        rows = [self._fit_to_show(row) for row in winner.rows] if winner else []
        return WordSolution(word=self.spelling, rows=rows)

    def parts(self, attempt: WordAttempt) -> list[Part]:
        # A wrong guess is a probe, not a mistake for a class to learn from, so none is given.
        at = attempt.guessed_at if attempt.rows else None
        return [Part(self.spelling, self._is_solved(attempt), at=at, moves=len(attempt.rows))]

    def imitate(
        self, attempt: WordAttempt, strength: Strength, at: float, rng: Random
    ) -> Guess | None:
        thought = at - attempt.guessed_at
        if self._is_over(attempt) or not bots.is_ready(attempt.rows, thought, strength, rng):
            return None
        common = word_list(self.language, len(self.cells)).answer_cells
        word = bots.next_guess(attempt.rows, self.cells, common, strength, self.hard_mode, rng)
        return Guess(round=0, word=word)

    def _admit(self, guess: str, attempt: WordAttempt) -> None:
        letters = len(self.cells)
        if len(guess) != letters:
            raise Refused("wrong_length", f"The word has {letters} letters.", detail=str(letters))
        if not can_be_typed(guess, self.language):
            raise Refused("not_a_word", "A guess may hold only the letters on the keyboard.")
        if not self._is_a_word(guess):
            raise Refused("not_a_word", f"“{guess}” is not in the word list.", detail=guess)
        if any(row.word == guess for row in attempt.rows):
            raise Refused("already_guessed", f"You have already tried “{guess}”.", detail=guess)
        if self.hard_mode:
            Clues(attempt.rows).enforce(guess)

    def _is_a_word(self, guess: str) -> bool:
        # The answer is asked for by itself, in case a later release drops it from the list.
        if guess == self.cells or guess in self.also_valid:
            return True
        return word_list(self.language, len(self.cells)).accepts(guess)

    def _is_solved(self, attempt: WordAttempt) -> bool:
        return bool(attempt.rows) and attempt.rows[-1].word == self.cells

    def _is_over(self, attempt: WordAttempt) -> bool:
        return self._is_solved(attempt) or len(attempt.rows) >= self.tries

    def _fit_to_show(self, row: Row) -> Row:
        """The winner's guesses go up on the projector."""
        is_shown = not self.hides_rude_guesses or row.word == self.cells
        if is_shown or suits_school(row.word, self.language):
            return row
        return Row(word=HIDDEN_LETTER * len(row.word), marks=row.marks)
