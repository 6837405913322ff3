"""Scatters tiles over the tray."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from random import Random

from wordrace.modes.sentence.answer_key import AnswerKey
from wordrace.modes.sentence.board import TALL, WIDE, Layout, Spot, wrap
from wordrace.modes.sentence.checker import grade
from wordrace.modes.sentence.marks import Mark
from wordrace.modes.sentence.sizing import MOST_TILES, Fit, fit
from wordrace.protocol.requests import BoardShape

ROOM_FOR_A_SIGN = "►"  # a marked tile has one beside its word


def fits(texts: Sequence[str], marks: Mapping[int, Mark]) -> list[Fit]:
    """On both boards, or else on none."""
    if len(texts) > MOST_TILES:
        return []
    faces = list(texts)
    for tile, mark in marks.items():
        faces[tile] = mark.face + ROOM_FOR_A_SIGN
    # On a board that is full to the brim, marked words are set smaller instead.
    wide, tall = (fit(faces, frame) or fit(texts, frame) for frame in (WIDE, TALL))
    return [wide, tall] if wide and tall else []


def deal_boards(
    texts: Sequence[str], marks: Mapping[int, Mark], key: AnswerKey, rng: Random, *, rtl: bool
) -> dict[BoardShape, Layout]:
    return {own.frame.board.shape: deal(own, key, rng, rtl=rtl) for own in fits(texts, marks)}


def deal(fit: Fit, key: AnswerKey, rng: Random, *, rtl: bool) -> Layout:
    """Some order of the words must be wrong, or no deal might do."""
    while True:
        spots = _scatter(fit, rng)
        layout = Layout(fit.frame, rtl, fit.tray_top, fit.widths, spots, fit.tray_bottom)
        if grade(layout, key, layout.dealt).progress == 0:
            return layout


def _scatter(fit: Fit, rng: Random) -> list[Spot]:
    """Each line of tiles gets a band of the tray, and each tile a random place in its line."""
    frame = fit.frame
    depth = fit.tray_bottom - frame.margin - fit.tray_top + frame.gap
    lines = _even_lines(fit, depth // frame.row_pitch, rng)
    band = depth // len(lines)
    spots: list[Spot] = [(0, 0)] * len(fit.widths)
    for number, line in enumerate(lines):
        slack = frame.row_width + frame.gap - sum(fit.widths[tile] + frame.gap for tile in line)
        cuts = sorted(rng.randint(0, slack) for _ in line)
        x = frame.margin
        for tile, (previous, cut) in zip(line, pairwise([0, *cuts]), strict=True):
            x += cut - previous
            spots[tile] = (x, fit.tray_top + number * band + rng.randint(0, band - frame.row_pitch))
            x += fit.widths[tile] + frame.gap
    return spots


def _even_lines(fit: Fit, most: int, rng: Random) -> list[list[int]]:
    frame = fit.frame
    tiles = rng.sample(range(len(fit.widths)), len(fit.widths))
    for limit in range(sum(fit.widths) // most, frame.row_width, frame.board.tile_height):
        lines = wrap(tiles, fit.widths, frame.gap, limit)
        if len(lines) <= most:
            return lines
    return wrap(tiles, fit.widths, frame.gap, frame.row_width)
