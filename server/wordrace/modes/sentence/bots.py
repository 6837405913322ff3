"""An opponent that builds the sentence word by word, slips, notices and mends.

It has no memory: each move is worked out from its board.
"""

from random import Random

from msgspec import Struct

from wordrace.modes.sentence.answer_key import AnswerKey
from wordrace.modes.sentence.attempt import SentenceAttempt
from wordrace.modes.sentence.board import Layout, Spot
from wordrace.protocol.requests import Drag, Shift, Strength

PATH_POINTS = 12


class Skill(Struct, frozen=True):
    reading_seconds: float
    # Chances: of reaching for a tile at a tick, of taking any tile, of seeing an earlier slip
    pace: float
    slips: float
    notices: float


SKILLS: dict[Strength, Skill] = {
    "easy": Skill(5, pace=0.17, slips=0.3, notices=0.3),
    "medium": Skill(3.5, pace=0.3, slips=0.18, notices=0.5),
    "hard": Skill(2, pace=0.55, slips=0.07, notices=0.8),
}


class Bot:
    def __init__(self, layout: Layout, key: AnswerKey, attempt: SentenceAttempt) -> None:
        self.layout = layout
        self.key = key
        self.spots = attempt.spots
        self.held = next(iter(attempt.held), None)
        resting = [tile for tile in range(len(self.spots)) if tile != self.held]
        self.waiting = [tile for tile in resting if self.spots[tile] == layout.dealt[tile]]
        laid = [tile for tile in resting if tile not in self.waiting]
        self.line = sorted(laid, key=self._reading_order)
        self.answer = key.orders[0]
        self.right = 0  # how many tiles at the start of the line are right
        while self.right < len(self.line) and self._comes_next(self.line[self.right]):
            self.right += 1

    def move(self, skill: Skill, at: float, rng: Random) -> Drag | None:
        if self.held is not None:
            place = self.right if self._comes_next(self.held) else len(self.line)
            return self._drop(self.held, [*self.line[:place], self.held, *self.line[place:]])
        if at < skill.reading_seconds or rng.random() > skill.pace:
            return None

        has_slipped = self.right < len(self.line)
        words_left = [tile for tile in self.waiting if not self.key.is_decoy(tile)]
        if has_slipped and (not words_left or rng.random() < skill.notices):
            return self._mend()
        if not words_left:
            return None
        if rng.random() < skill.slips:
            return self._lift(rng.choice(self.waiting))
        still_to_come = self.answer[self.right :]
        return self._lift(min(words_left, key=lambda t: still_to_come.index(self.key.words[t])))

    def _reading_order(self, tile: int) -> tuple[float, float]:
        x, y = self.spots[tile]
        return y, -x if self.layout.rtl else x

    def _comes_next(self, tile: int) -> bool:
        return self.right < len(self.answer) and self.key.words[tile] == self.answer[self.right]

    def _mend(self) -> Drag:
        for tile in self.line:
            if self.key.is_decoy(tile):
                return self._drop(tile, [other for other in self.line if other != tile])
        return self._lift(next(filter(self._comes_next, self.line[self.right :] + self.waiting)))

    def _lift(self, tile: int) -> Drag:
        x, y = self.spots[tile]
        end_x, end_y = self.layout.tidy([*self.line[: self.right], tile])[tile]
        halfway = ((x + end_x) / 2, (y + end_y + self.layout.frame.row_pitch) / 2)
        return Drag(round=0, tile=tile, path=_sweep((x, y), halfway), held=True)

    def _drop(self, tile: int, line: list[int]) -> Drag:
        """Tidies the tiles into this line. A dropped tile that is not in it returns to the tray."""
        spots = self.layout.tidy(line)
        target = spots.pop(tile, self.layout.dealt[tile])
        shifted = [
            Shift(other, *spot) for other, spot in spots.items() if spot != self.spots[other]
        ]
        path = _sweep(self.spots[tile], target)
        return Drag(round=0, tile=tile, path=path, held=False, shifted=tuple(shifted))


def _sweep(start: Spot, end: Spot) -> list[Spot]:
    """For those who follow the bot: a hand rises first, and then swings across."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    shares = (step / PATH_POINTS for step in range(1, PATH_POINTS))
    curve = [(round(x + across * s * s), round(y + down * s * (2 - s))) for s in shares]
    return [*curve, end]
