"""What word guessing sends. Letters are lower case, one code point a cell."""

from typing import Literal

from msgspec import Struct

from wordrace.protocol.events import Event, Round

Mark = Literal["correct", "present", "absent"]


class Row(Struct):
    word: str
    marks: list[Mark]


class WordRound(Round, tag="round", kw_only=True):
    letters: int
    tries: int
    hard_mode: bool
    keyboard: list[str]  # rows of keys; any other accented letter counts as its base letter
    rows: list[Row]  # the player's own guesses so far


class Marks(Event, tag="marks"):
    marks: list[Mark]
    word: str
    row: int  # from 0


class WordGlimpse(Struct, omit_defaults=True):
    rows: list[list[Mark]]
    words: list[str] = []  # the guesses, only on the stage


class WordSolution(Struct):
    word: str  # as it is spelt, accents included
    rows: list[Row]  # the winner's guesses
