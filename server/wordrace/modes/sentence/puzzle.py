"""One dealt sentence, as a room plays it. `game/mode.py` says what each method owes the room."""

from collections.abc import Sequence
from math import floor, inf
from operator import eq
from random import Random
from typing import ClassVar, Literal

from msgspec import field

from wordrace.game.mode import Check, Part
from wordrace.language.commas import order_as_text
from wordrace.language.licences import licence_of
from wordrace.language.sentence import Sentence, Tiles
from wordrace.modes.sentence import coaching, replay_log
from wordrace.modes.sentence.answer_key import AnswerKey
from wordrace.modes.sentence.attempt import STALE_HOLD_SECONDS, SentenceAttempt
from wordrace.modes.sentence.board import Layout, Spot
from wordrace.modes.sentence.board_switch import carry
from wordrace.modes.sentence.bots import SKILLS, Bot
from wordrace.modes.sentence.checker import grade
from wordrace.modes.sentence.claims import SentenceClaims
from wordrace.modes.sentence.marks import Mark, face_of
from wordrace.modes.sentence.nearest import trace
from wordrace.modes.sentence.onlookers import blank_glimpse
from wordrace.modes.sentence.own_deal import OwnDeal, as_common, deal_own, shown_line
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Claim, Comparison, Help
from wordrace.protocol.requests import BoardShape, Challenge, Drag, Move, Strength
from wordrace.protocol.sentence import (
    Replay,
    SentenceGlimpse,
    SentenceRound,
    SentenceSolution,
    Tile,
)

FULL_ACTIVITY = 90  # with every tile moved


class SentencePuzzle(SentenceClaims, tag="sentence"):
    rivals_glimpse: ClassVar[bool] = False

    layouts: dict[BoardShape, Layout]
    marks: dict[int, Mark] = field(default_factory=dict)  # by tile id
    most_decoys: int = 0  # as players are told; a sentence may have fewer
    spare_decoys: Tiles = ()  # to stretch a pupil
    own_deals: dict[Challenge, OwnDeal] = field(default_factory=dict)

    def begin(self, board: BoardShape) -> SentenceAttempt:
        return SentenceAttempt(board, list(self.layouts[board].dealt))

    def adapt(self, attempt: SentenceAttempt, challenge: Challenge) -> None:
        if not (own := self.own_deals.get(challenge) or self._deal_own(challenge)):
            return
        self.own_deals[challenge] = own
        layout = own.layouts[attempt.shape]
        attempt.challenge, attempt.spots, attempt.unmoved = challenge, list(layout.dealt), None
        if challenge == "support" and len(own.texts) > 2:  # of two, one is the whole answer
            first, _ = coaching.next_tile(layout, self._dealt_to(attempt).key, own.marks, attempt)
            attempt.drop(first, layout.tidy([first])[first], at=0)

    def apply(self, attempt: SentenceAttempt, move: Move, at: float) -> None:
        if not isinstance(move, Drag):
            raise Refused("wrong_move", "This round is played by dragging tiles.")
        if not 0 <= move.tile < len(attempt.spots):
            raise _no_such_tile(move.tile)
        dealt = self.own_deals[attempt.challenge] if attempt.challenge else self
        layout = dealt.layouts[attempt.shape]
        x, y = move.path[-1]
        spot = layout.clamp(move.tile, x, y)
        if move.held:
            attempt.hold(move.tile, spot, at)
            return

        for shift in move.shifted:
            if not 0 <= shift.tile < len(attempt.spots):
                raise _no_such_tile(shift.tile)
        # A tile whose drop was lost must not keep the board from ever being solved.
        attempt.held.pop(move.tile, None)
        if attempt.held:
            attempt.let_go(silent_since=at - STALE_HOLD_SECONDS)
        for shift in move.shifted:
            attempt.drop(shift.tile, layout.clamp(shift.tile, shift.x, shift.y), at)
        attempt.drop(move.tile, spot, at)
        attempt.moves += 1

    def settle(self, attempt: SentenceAttempt, board: BoardShape) -> None:
        attempt.let_go(silent_since=inf)
        if board == attempt.shape:
            return
        dealt = self._dealt_to(attempt)
        layout, old, key = dealt.layouts[board], dealt.layouts[attempt.shape], dealt.key
        solved = self.check(attempt).solved_at is not None
        if solved:  # nothing is left to hide, and a decoy put aside must stay out of the way
            rows = grade(old, key, attempt.spots).rows
            carried = layout.tidy(placed.tile for row in rows for placed in row.tiles)
        else:
            carried = carry(attempt.spots, old, layout, len(key.orders[0]))
        last_drops = {step.tile: step.seconds for step in replay_log.steps(attempt.trail)}
        dropped_at = attempt.dropped_at
        attempt.shape, attempt.spots = board, list(layout.dealt)
        attempt.trail, attempt.graded, attempt.unmoved = bytearray(), None, None
        for tile in sorted(carried, key=lambda tile: last_drops.get(tile, 0)):
            attempt.drop(tile, carried[tile], last_drops.get(tile, 0))
        attempt.dropped_at = dropped_at  # the replay's times are rounded
        if not solved:  # only a drop finishes a sentence, however the tiles have landed
            attempt.graded = min(grade(layout, key, attempt.spots).progress, 99)

    def check(self, attempt: SentenceAttempt) -> Check:
        dealt = self._dealt_to(attempt) if attempt.challenge else self
        layout = dealt.layouts[attempt.shape]
        if (unmoved := attempt.unmoved) is None:
            unmoved = attempt.unmoved = sum(map(eq, attempt.dropped_spots, layout.dealt))
        tiles = len(self.texts)
        if attempt.challenge:  # the bar of an exam takes the same steps for everyone
            unmoved = max(tiles - min(len(attempt.spots) - unmoved, attempt.moves), 0)
        activity = FULL_ACTIVITY - FULL_ACTIVITY * unmoved // tiles
        if attempt.accepted_at is not None:
            return Check(100, activity, solved_at=attempt.accepted_at)
        if unmoved == tiles:
            attempt.lies_whole = False
            return Check()

        if attempt.graded is None:
            graded = grade(layout, dealt.key, attempt.dropped_spots)
            attempt.graded, attempt.lies_whole = graded.progress, False
            if graded.order and graded.progress < 100:
                attempt.remember(graded.order)
        if attempt.graded < 100:
            return Check(attempt.graded, activity)
        return Check(99, activity) if attempt.held else Check(100, activity, attempt.dropped_at)

    def view(self, attempt: SentenceAttempt | None, *, readable: bool) -> SentenceRound:
        dealt = self._dealt_to(attempt) if attempt else self
        layout = dealt.layouts[attempt.shape if attempt else "wide"]
        if attempt:
            tiles = dealt._tiles(layout, attempt.spots)
        else:
            tiles = self._tiles(layout, layout.dealt) if readable else []
        return SentenceRound(
            direction=self._direction,
            board=layout.frame.board,
            tiles=tiles,
            tray_top=layout.tray_top,
            tray_bottom=layout.tray_bottom or layout.frame.board.height,
            gap=layout.frame.gap,
            row_pitch=layout.frame.row_pitch,
            helped=list(attempt.helped.items()) if attempt else [],
            decoys=max(dealt.most_decoys, len(dealt.texts) - len(self.key.orders[0])),
        )

    def lines(self) -> list[str]:
        return [self.sentence.text]

    def set_listening(self, attempt: SentenceAttempt, *, listens: bool) -> None:
        """Its translation is the room's hint, and no part of a view."""

    def help(self, attempt: SentenceAttempt) -> tuple[Help, bool]:
        own = self._dealt_to(attempt)
        tile, place = coaching.next_tile(own.layouts[attempt.shape], own.key, own.marks, attempt)
        is_new = tile not in attempt.helped
        attempt.helped.pop(tile, None)
        attempt.helped[tile] = place
        return Help(0, tile, place), is_new

    def comparison(self, attempt: SentenceAttempt) -> Comparison:
        own = self._dealt_to(attempt)
        had, nearest = coaching.last_and_nearest(own.layouts[attempt.shape], own.key, attempt)
        if attempt.challenge and not attempt.moves:
            had = ()  # the given tile is not their work
        first, *middle, last = self.tiles_in(nearest)
        ends = face_of(first, "first", self.sentence), face_of(last, "last", self.sentence)
        written = [ends[0], *middle, ends[1]]
        return Comparison(0, list(own.tiles_in(had)), written, *trace(nearest, had))

    def glimpse(self, attempt: SentenceAttempt, *, readable: bool) -> SentenceGlimpse:
        layout = self.layouts[attempt.shape]
        if attempt.challenge:
            attempt = self._as_common(attempt)
        if not readable:
            return blank_glimpse(attempt, layout)
        tiles, moved, widths, dealt = [], [], layout.widths, layout.dealt
        for tile, spot in enumerate(attempt.spots):
            tiles.append((tile, floor(spot[0]), floor(spot[1]), widths[tile]))
            if spot != dealt[tile]:
                moved.append(tile)
        board, held = layout.frame.board, list(attempt.held)
        return SentenceGlimpse(board, tiles, layout.tray_top, held, moved)

    def exhibit(self, attempt: SentenceAttempt) -> SentenceGlimpse:
        return self.glimpse(attempt, readable=True)

    def shown_drag(self, attempt: SentenceAttempt, drag: Drag) -> Drag | None:
        if not attempt.challenge:
            return drag
        own = self.own_deals[attempt.challenge]
        if drag.held or not (line := shown_line(own, self.key, attempt)):
            return None
        spot = self.layouts[attempt.shape].tidy(line)[line[-1]]
        return Drag(drag.round, line[-1], [spot], held=False)

    def solution(self, winner: SentenceAttempt | None) -> SentenceSolution:
        replay = None
        if winner:
            layout = self.layouts[winner.shape]
            steps = sorted(
                replay_log.steps(self._as_common(winner).trail), key=lambda step: step.seconds
            )
            replay = Replay(layout.frame.board, self._tiles(layout, layout.dealt), steps)
        return SentenceSolution(
            direction=self._direction,
            also=[self._spell(order) for order in self.key.orders[1:]],
            also_written=[
                order_as_text(self.sentence, self.tiles_in(order)) for order in self.key.orders[1:]
            ],
            translations=hints(self.sentence),
            credit=self.sentence.credit,
            replay=replay,
            licence=licence_of(self.sentence.credit),
            note=self.sentence.note,
        )

    def parts(self, attempt: SentenceAttempt) -> list[Part]:
        solved_at = self.check(attempt).solved_at
        part = Part(self.sentence.text, solved_at is not None, at=solved_at, moves=attempt.moves)
        part.helps = len(attempt.helped)
        if wrong := [had for had in attempt.wrong if had.order not in self.key.orders]:
            part.given = self._spell(wrong[-1].order) if self.is_common(wrong[-1].order) else ""
            part.at = solved_at if part.right else wrong[-1].since
        return [part]

    def unknown(self, attempt: SentenceAttempt) -> Claim | None:
        return SentenceClaims.unknown(self._dealt_to(attempt), attempt)

    def imitate(
        self, attempt: SentenceAttempt, strength: Strength, at: float, rng: Random
    ) -> Drag | None:
        own = self._dealt_to(attempt)
        return Bot(own.layouts[attempt.shape], own.key, attempt).move(SKILLS[strength], at, rng)

    def _deal_own(self, challenge: Challenge) -> OwnDeal | None:
        """Stretch adds as many decoys as a phone's board holds, if it holds any."""
        spare, rtl = self.spare_decoys, self.layouts["wide"].rtl
        tries = [None] if challenge == "support" else [spare[:n] for n in range(len(spare), 0, -1)]
        deals = (deal_own(self.texts, self.key, self.marks, added, rtl=rtl) for added in tries)
        return next(filter(None, deals), None)

    def _dealt_to(self, attempt: SentenceAttempt) -> "SentencePuzzle":
        """With this player's tiles. It shares the orders that win, so a ruling reaches it."""
        if not attempt.challenge:
            return self
        own = self.own_deals[attempt.challenge]
        key = AnswerKey(own.words, self.key.orders)
        return SentencePuzzle(self.sentence, own.texts, key, own.layouts, own.marks)

    def _as_common(self, attempt: SentenceAttempt) -> SentenceAttempt:
        if not attempt.challenge:
            return attempt
        own = self.own_deals[attempt.challenge]
        return as_common(own, self.key, self.layouts[attempt.shape], attempt)

    @property
    def _direction(self) -> Literal["ltr", "rtl"]:
        return "rtl" if self.layouts["wide"].rtl else "ltr"

    def _tiles(self, layout: Layout, spots: Sequence[Spot]) -> list[Tile]:
        tiles = [
            Tile(tile, self.texts[tile], x, y, layout.widths[tile], (x, y) != layout.dealt[tile])
            for tile, (x, y) in enumerate(spots)
        ]
        for tile, mark in self.marks.items():
            tiles[tile].end, tiles[tile].face = mark.end, mark.face
        return tiles


def hints(sentence: Sentence) -> dict[str, str]:
    """Never in the language being played: a paraphrase would give the order away."""
    translations = sentence.translations.items()
    return {code: texts[0] for code, texts in translations if texts and code != sentence.language}


def _no_such_tile(tile: int) -> Refused:
    return Refused("wrong_move", "There is no such tile on this board.", detail=str(tile)[:20])
