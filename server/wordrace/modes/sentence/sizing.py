"""Sizes tiles so that a board holds them twice: in the tray, and as a sentence above it.

Nothing here depends on the order of the words, so no measure of a board hints at the answer.
"""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from wordrace.modes.sentence.board import Frame
from wordrace.modes.sentence.text_width import width_in_ems

MOST_TILES = 30  # in a host's own sentence; `onlookers` has a cell and a space for each
LEGIBLE_EM = 19  # 16 px on a phone that is 360 px wide
# The wide board holds these twice. So does that phone, at 44 px a tile, under a browser's bars.
USUAL_ROWS = 4
FEWEST_LINES = 3
SMALLEST_EM = 16  # of a chunk, which the client sets on two lines if need be
BREAK_EMS = 2  # its lines are never of equal length
FEWEST_TRAY_ROWS = {"wide": 2, "tall": 4}


class Size(Struct, frozen=True):
    em: int  # of the type
    padding: int
    widest: int  # the client shrinks the text of a longer word
    most_rows: int = USUAL_ROWS


# From the roomiest down. Each cap lets one more tile into a row.
SIZES = {
    "wide": (
        Size(31, 36, 576),
        Size(27, 30, 380),
        Size(24, 26, 280),
        Size(24, 26, 220),
        Size(22, 22, 180),
        Size(20, 20, 132),
    ),
    "tall": (
        Size(26, 26, 376),
        Size(24, 22, 376),
        Size(22, 18, 376),
        Size(21, 16, 376),
        Size(LEGIBLE_EM, 14, 376),
        Size(LEGIBLE_EM, 14, 376, most_rows=6),
        Size(16, 14, 184, most_rows=7),
        Size(14, 14, 120, most_rows=7),
    ),
}


class Fit(Struct):
    frame: Frame
    widths: list[int]
    tray_top: int
    tray_bottom: int


def fit(texts: Sequence[str], frame: Frame) -> Fit | None:
    """The roomiest tiles that fit, if any do. A tall board grows if it must."""
    words = [width_in_ems(text) for text in texts]
    narrowest = [_on_two_lines(text, frame) if " " in text else 0 for text in texts]
    for size in SIZES[frame.board.shape]:
        widths = [
            max(_tile_width(ems, size, frame), least)
            for ems, least in zip(words, narrowest, strict=True)
        ]
        rows = _most_rows(widths, frame)
        if rows <= size.most_rows:
            return _with_tray(frame, widths, rows)
    return None


def _tile_width(ems: float, size: Size, frame: Frame) -> int:
    """A word that would fill over half a row gives way first, so that the others need not."""
    half_a_row = (frame.row_width - frame.gap) // 2
    natural, legible = (ceil(size.padding + em * ems) for em in (size.em, LEGIBLE_EM))
    return max(min(natural, max(half_a_row, legible), size.widest), frame.board.tile_height)


def _on_two_lines(chunk: str, frame: Frame) -> int:
    ems = width_in_ems(chunk)
    width = ceil(SMALLEST_EM * min(ems, ems / 2 + BREAK_EMS))
    return min(width, SIZES[frame.board.shape][0].widest)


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


def _with_tray(frame: Frame, widths: list[int], rows: int) -> Fit:
    """The tray is no deeper than it need be, so that a small screen can leave out what is below."""
    board, pitch = frame.board, frame.row_pitch
    # An empty row under the sentence keeps it from wrapping onto a tile that is still in the tray.
    lines = max(FEWEST_LINES, rows + 1) if rows < USUAL_ROWS else rows
    top = frame.margin + lines * pitch + frame.margin // 4
    scatter = pitch // 3 if lines == FEWEST_LINES else 0
    depth = max(rows, FEWEST_TRAY_ROWS[board.shape]) * pitch - frame.gap + scatter
    bottom = top + depth + frame.margin
    grown = replace(frame, board=replace(board, height=max(board.height, bottom)))
    return Fit(grown, widths, top, bottom)
