"""A board for those who may not read it: how many tiles are in each row, and nothing more."""

from wordrace.modes.sentence.attempt import SentenceAttempt
from wordrace.modes.sentence.board import TALL, WIDE, Layout
from wordrace.modes.sentence.rows import place, read_rows
from wordrace.protocol.sentence import SentenceGlimpse

FIRST_BLANK_ID = 100  # past every real tile's
_GRIDS = {"wide": (WIDE, 10, 8), "tall": (TALL, 6, 10)}  # frame, columns, lines


def blank_glimpse(attempt: SentenceAttempt, layout: Layout) -> SentenceGlimpse:
    """Blanks wait in the last cells of a grid, and rise in turn to fill it from the first.

    The first tile laid is always the first blank, whichever word it is.
    """
    frame, columns, lines = _GRIDS[attempt.shape]
    placed = place(layout, attempt.spots)
    laid = [tile for tile in placed if tile.moved and tile.tile not in attempt.held]

    cells: list[int] = []
    free = 0
    for row in read_rows(laid, frame.board.tile_height):
        cells += range(free, free + len(row.tiles))
        free += len(row.tiles) + 1
    waiting = len(placed) - len(laid)
    cells += range(columns * lines - waiting, columns * lines)

    pitch = (frame.row_width + frame.gap) // columns
    width = pitch - frame.gap
    blanks = []
    for number, cell in enumerate(cells):
        line, column = divmod(cell, columns)
        x, y = frame.margin + column * pitch, frame.margin + line * frame.row_pitch
        if attempt.held and number == len(laid):  # in the air, halfway to the rows
            x, y = (frame.board.width - width) // 2, y // 2
        if layout.rtl:
            x = frame.board.width - x - width
        blanks.append((FIRST_BLANK_ID + number, x, y, width))
    return SentenceGlimpse(frame.board, blanks)
