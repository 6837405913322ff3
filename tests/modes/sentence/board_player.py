"""A player at a board, who knows only what the socket would tell them."""

from random import Random
from unittest.mock import patch

from hypothesis import strategies as st

from wordrace.language.codes import direction
from wordrace.language.sentence import Sentence
from wordrace.modes.sentence.item import SentenceItem
from wordrace.protocol.requests import Drag, Shift
from wordrace.protocol.settings import RoomSettings

SHAPES = ("wide", "tall")
SWIM = "we want to learn to swim"

seeds = st.integers(0, 2**32)
shapes = st.sampled_from(SHAPES)
words = st.text("abcdefgh", min_size=1, max_size=16)
sentences = st.lists(words, min_size=3, max_size=14, unique=True).map(" ".join)
spots = st.tuples(st.floats(0, 1200), st.floats(0, 700))


def some_of(values, most):
    """One or more, in any order."""
    return st.tuples(st.permutations(values), st.integers(1, most)).map(
        lambda own: own[0][: own[1]]
    )


def dealt(text, *, seed=0, language="en", also=(), decoys=()):
    orders = tuple(tuple(order.split()) for order in also)
    sentence = Sentence(language, text, tuple(text.split()), orders, decoys=tuple(decoys))
    # Tests of right-to-left boards are easier to read with Latin words on the tiles.
    with patch("wordrace.modes.sentence.item.direction", lambda code, _: direction(code)):
        return SentenceItem(sentence).deal(RoomSettings(difficulty="hard"), Random(seed))


def seated(text, shape="wide", **deal):
    return BoardPlayer(dealt(text, **deal), shape)


class BoardPlayer:
    def __init__(self, puzzle, shape="wide"):
        self.puzzle = puzzle
        self.attempt = puzzle.begin(shape)
        self.now = 0.0
        self.turn(shape)

    def turn(self, shape):
        self.puzzle.settle(self.attempt, shape)
        self.round = self.puzzle.view(self.attempt, readable=True)
        self.board = self.round.board

    @property
    def tiles(self):
        return self.puzzle.view(self.attempt, readable=True).tiles

    @property
    def check(self):
        return self.puzzle.check(self.attempt)

    @property
    def solved(self):
        return self.check.solved_at is not None

    def pick(self, words):
        """A different tile for each word."""
        unused = list(self.round.tiles)
        picked = []
        for word in words.split() if isinstance(words, str) else words:
            picked.append(unused.pop([tile.text for tile in unused].index(word)))
        return picked

    def drag(self, tile, x, y, *, held=False, shifted=()):
        self.now += 0.25
        shifts = tuple(Shift(other.id, *spot) for other, spot in shifted)
        self.puzzle.apply(self.attempt, Drag(1, tile.id, [(x, y)], held, shifts), self.now)

    def put(self, words, spots):
        for tile, spot in zip(self.pick(words), spots, strict=True):
            self.drag(tile, *spot)
        return self

    def lay(self, words, *, start=12, y=12, step=None, gap=None, pitch=None):
        """In reading order, `step` from start to start or `gap` apart, wrapping at the edge."""
        for tile in self.pick(words):
            if start + tile.width > self.board.width:
                start, y = 12, y + (pitch or self.round.row_pitch)
            rtl = self.round.direction == "rtl"
            self.drag(tile, self.board.width - start - tile.width if rtl else start, y)
            start += step or tile.width + (gap or self.round.gap)
        return self

    def visible(self):
        """The moved tiles of level rows, as an eye reads them."""
        along = -1 if self.round.direction == "rtl" else 1
        moved = [tile for tile in self.tiles if tile.moved]
        return [tile.text for tile in sorted(moved, key=lambda tile: (tile.y, along * tile.x))]

    def overlaps(self):
        tiles = sorted(self.tiles, key=lambda tile: tile.x)
        return any(
            b.x < a.x + a.width and abs(a.y - b.y) < self.board.tile_height
            for index, a in enumerate(tiles, 1)
            for b in tiles[index:]
        )
