"""What the sentence race sends. Positions are a tile's top-left corner, in board units."""

from typing import Literal

from msgspec import Struct

from wordrace.protocol.events import Round
from wordrace.protocol.requests import BoardShape


class Board(Struct, frozen=True):
    shape: BoardShape
    width: int
    height: int
    tile_height: int


class Tile(Struct):
    id: int
    text: str
    x: float
    y: float
    width: int
    moved: bool  # false while it lies where it was dealt
    end: Literal["first", "last"] | None = None  # if it is marked as beginning or ending
    face: str | None = None  # how a marked tile reads: with its capital, or its stop


class SentenceRound(Round, tag="round", kw_only=True):
    direction: Literal["ltr", "rtl"]
    board: Board
    tiles: list[Tile]  # empty for onlookers who may not read the words
    # Tiles are dealt below this line, which leaves the top free for tapping a sentence together.
    tray_top: int
    tray_bottom: int  # and above this one, so a small screen may leave out the rest of the board
    gap: int  # between neighbours in a tidy row
    row_pitch: int  # from one tidy row to the next
    # The tiles that `help` has shown this player, the latest last, each with its place
    helped: list[tuple[int, int | None]]
    decoys: int = 0  # at most so many of the tiles do not belong


class SentenceGlimpse(Struct):
    board: Board
    # Id, x, y and width. An id that the onlooker's `round` does not list is a blank tile.
    tiles: list[tuple[int, int, int, int]]
    tray_top: int = 0  # 0 on a board of blanks, which has no tray
    held: list[int] = []  # the tiles that are in the air
    moved: list[int] = []  # those that are no longer where they were dealt


class Step(Struct, array_like=True):
    """A tile reaching a spot, so many seconds into the round."""

    seconds: float
    tile: int
    x: int
    y: int


class Replay(Struct):
    board: Board
    tiles: list[Tile]  # where they started
    steps: list[Step]


class Licence(Struct, frozen=True):
    name: str
    url: str


class SentenceSolution(Struct):
    direction: Literal["ltr", "rtl"]
    also: list[str]  # the other accepted orders
    also_written: list[str]  # the same as sentences, with a capital and a stop
    translations: dict[str, str]
    credit: str
    replay: Replay | None  # of the winner's drags
    licence: Licence | None = None  # to be named and linked beside the credit
    note: str = ""  # the teacher's
