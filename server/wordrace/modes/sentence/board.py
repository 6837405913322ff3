"""The two boards, and how one sentence's tiles lie on them. All lengths are board units."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from wordrace.protocol.sentence import Board

Spot = tuple[float, float]  # a tile's top-left corner


class Frame(Struct, frozen=True):
    """A board and the measures of its tidy rows."""

    board: Board
    margin: int
    gap: int

    @property
    def row_pitch(self) -> int:
        return self.board.tile_height + self.gap

    @property
    def row_width(self) -> int:
        return self.board.width - 2 * self.margin


WIDE = Frame(Board("wide", 1200, 600, tile_height=60), margin=16, gap=12)
TALL = Frame(Board("tall", 400, 700, tile_height=56), margin=12, gap=8)


class Layout(Struct):
    """One deal on one board. The lists are indexed by tile id."""

    frame: Frame
    rtl: bool
    tray_top: int
    widths: list[int]
    dealt: list[Spot]
    tray_bottom: int | None = None  # without one, the tray fills the board

    def clamp(self, tile: int, x: float, y: float) -> Spot:
        board = self.frame.board
        right = board.width - self.widths[tile]
        bottom = board.height - board.tile_height
        # Every drag comes through here, and comparisons are much cheaper than min and max.
        if not 0 <= x <= right:
            x = right if x > right else 0
        if not 0 <= y <= bottom:
            y = bottom if y > bottom else 0
        return x, y

    def tidy(self, tiles: Iterable[int], first_row: int = 0) -> dict[int, Spot]:
        """Where these tiles lie when tapped into place, in this order."""
        frame = self.frame
        spots: dict[int, Spot] = {}
        for row, line in enumerate(wrap(tiles, self.widths, frame.gap, frame.row_width), first_row):
            start = frame.margin
            for tile in line:
                width = self.widths[tile]
                x = frame.board.width - start - width if self.rtl else start
                spots[tile] = (x, frame.margin + row * frame.row_pitch)
                start += width + frame.gap
        return spots


def wrap(tiles: Iterable[int], widths: Sequence[int], gap: int, limit: int) -> list[list[int]]:
    """Breaks tiles into lines as a word processor would."""
    lines: list[list[int]] = []
    room = 0
    for tile in tiles:
        if widths[tile] > room:
            lines.append([])
            room = limit
        lines[-1].append(tile)
        room -= widths[tile] + gap
    return lines
