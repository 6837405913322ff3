"""Sizes tiles so that a board holds them twice: in the tray, and as a sentence above it.

Nothing here depends on the order of the words, so no measure of a board hints at the answer.
"""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil

from msgspec import Struct
from msgspec.structs import replace
from wcwidth import wcswidth

from wordrace.modes.sentence.board import Frame

MOST_TILES = 30  # in a host's own sentence; `onlookers` has a cell and a space for each
TALLEST_BOARD = 920


class Size(Struct, frozen=True):
    letter: int
    padding: int
    widest: int  # the client shrinks the text of a longer word


# From the roomiest down. Each cap lets one more tile into a row.
SIZES = {
    "wide": (
        Size(17, 36, 576),
        Size(15, 30, 380),
        Size(13, 26, 280),
        Size(13, 26, 220),
        Size(12, 22, 180),
        Size(11, 20, 132),
    ),
    "tall": (
        Size(13, 26, 376),
        Size(12, 22, 376),
        Size(11, 18, 240),
        Size(10, 16, 184),
        Size(9, 14, 184),
        Size(9, 14, 120),
    ),
}


class Fit(Struct):
    frame: Frame
    widths: list[int]
    tray_top: int


def fit(texts: Sequence[str], frame: Frame) -> Fit | None:
    """The roomiest tiles that fit. A tall board grows if it must; nothing if that is not enough."""
    board = frame.board
    lengths = [_length(text) for text in texts]
    for size in SIZES[board.shape]:
        natural = (size.padding + size.letter * length for length in lengths)
        widths = [min(max(width, board.tile_height), size.widest) for width in natural]
        rows = _most_rows(widths, frame)
        height = 2 * frame.margin + 2 * rows * frame.row_pitch - frame.gap
        if height <= board.height:
            return Fit(frame, widths, _tray_top(frame, rows, spare=board.height - height))
    if board.shape == "wide" or height > TALLEST_BOARD:
        return None
    grown = replace(frame, board=replace(board, height=height))
    return Fit(grown, widths, _tray_top(frame, rows, spare=0))


def _length(text: str) -> int:
    """In Latin letters, of which a Chinese character takes two."""
    columns: int = wcswidth(text)
    return columns if columns > 0 else len(text)


def _most_rows(widths: Sequence[int], frame: Frame) -> int:
    """No order of these tiles needs more tidy rows."""
    room = frame.row_width + frame.gap
    widest_first = sorted((width + frame.gap for width in widths), reverse=True)
    fewest_in_a_row = sum(filled <= room for filled in accumulate(widest_first))

    # A row breaks only if it and the next tile overflow. Summed over the breaks, that takes all
    # the tiles but one, and once more each tile that opens a row: the widest, at worst.
    before_last = sum(widest_first[:-1])
    breaks = 0
    for openers in accumulate(widest_first[:-1]):
        if before_last + openers <= (breaks + 1) * room:
            break
        breaks += 1
    return min(breaks + 1, ceil(len(widths) / fewest_in_a_row))


def _tray_top(frame: Frame, rows: int, spare: int) -> int:
    # An empty row under the sentence keeps it from wrapping onto a tile that is still in the tray.
    needed = frame.margin + rows * frame.row_pitch + min(spare, frame.row_pitch)
    return max(needed, frame.margin + 3 * frame.row_pitch)
