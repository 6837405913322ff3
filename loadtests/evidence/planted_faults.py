"""Faults to plant in a server, to show that the evidence can fail.

`python -m loadtests.evidence.planted_faults NAME serve` is `wordrace serve` with that fault.
"""

import sys
import time
from collections import deque
from collections.abc import Callable
from typing import Any
from unittest.mock import patch

Original = Callable[..., Any]


def _wrap(target: str, wrapper: Original) -> None:
    """From now on, calls of `target` go to `wrapper`, with the original as its first argument."""
    original, _ = patch(target).get_original()
    patch(target, lambda *given, **named: wrapper(original, *given, **named)).start()


def early_replies() -> None:
    """Guesses and answers are acknowledged at once, and stored with the next snapshot."""

    def move(original: Original, room: Any, *rest: Any) -> None:
        original(room, *rest)
        room.effects.commit = False

    _wrap("wordrace.game.player_actions.move", move)


def forgotten_winner() -> None:
    """A room that is loaded forgets who has solved its round."""

    def load(original: Original, room: Any) -> None:
        original(room)
        if round_ := room.live_round:
            round_.winner, round_.solvers = None, []

    _wrap("wordrace.game.join_and_leave.everyone_dropped", load)


def unsaved_drags() -> None:
    """Only what has to be acknowledged is stored."""

    def save(original: Original, *given: Any, urgently: bool) -> None:
        if urgently:
            original(*given, urgently=True)

    _wrap("wordrace.live.saver.Saver.save", save)


def running_clock() -> None:
    """A room's clock runs on while its server is down."""

    def load(original: Original, room: Any) -> None:
        if room.clock.last_read is not None:
            room.clock.advance(time.monotonic())
        original(room)

    _wrap("wordrace.game.join_and_leave.everyone_dropped", load)


def late_hand_ins() -> None:
    """An attempt at homework is moved on two seconds after its answers are stored."""
    waiting: deque[tuple[float, Any]] = deque()

    def note(original: Original, connection: Any, records: Any) -> None:
        waiting.append((time.monotonic() + 2, records))
        while waiting[0][0] < time.monotonic():
            original(connection, waiting.popleft()[1])

    _wrap("wordrace.store.attempts.note_progress", note)


def dropping_is_leaving() -> None:
    """A seat's token stops working when its socket closes."""

    def drop(original: Original, room: Any, viewer: Any, now: float) -> None:
        original(room, viewer, now)
        if seat := room.roster.seats.get(viewer.seat):
            seat.token = ""

    _wrap("wordrace.game.join_and_leave.drop", drop)


def second_seats() -> None:
    """A join whose welcome was lost takes another seat when it is repeated."""

    def join(original: Original, room: Any, request: Any, *rest: Any, **named: Any) -> Any:
        request.new_token = None
        return original(room, request, *rest, **named)

    _wrap("wordrace.game.join_and_leave.join", join)


def unchecked_tile() -> None:
    """A drag's tile is looked up before its id is checked."""

    def apply(original: Original, puzzle: Any, attempt: Any, move: Any, at: float) -> Any:
        attempt.spots[getattr(move, "tile", 0)]
        return original(puzzle, attempt, move, at)

    _wrap("wordrace.modes.sentence.puzzle.SentencePuzzle.apply", apply)


def trusted_text() -> None:
    """Request bodies are taken to be UTF-8."""

    async def read(original: Original, *given: Any) -> Any:
        return (await original(*given)).decode().encode()

    _wrap("wordrace.web.bodies.read_bytes", read)


def trusted_archives() -> None:
    """Only an `OSError` counts as a damaged archive."""
    patch("wordrace.formats.unpacking.BROKEN_ARCHIVE", OSError).start()


def slow_frames() -> None:
    """A long frame takes time in proportion, on the event loop."""

    def decode(original: Original, frame: bytes | str) -> Any:
        time.sleep(len(frame) / 10_000 if len(frame) > 10_000 else 0)
        return original(frame)

    _wrap("wordrace.protocol.wire.decode", decode)


def leaking_frames() -> None:
    """Every frame leaves a megabyte behind."""
    kept = []

    def decode(original: Original, frame: bytes | str) -> Any:
        kept.append(b"x" * 1_000_000)
        return original(frame)

    _wrap("wordrace.protocol.wire.decode", decode)


FAULTS = {
    command: {fault.__name__: fault for fault in faults}
    for command, faults in {
        "kills": [early_replies, forgotten_winner, unsaved_drags, running_clock, late_hand_ins],
        "network": [dropping_is_leaving, second_seats],
        "garbage": [unchecked_tile, trusted_text, trusted_archives, slow_frames, leaking_frames],
    }.items()
}


def plant(name: str) -> None:
    next(faults[name] for faults in FAULTS.values() if name in faults)()


if __name__ == "__main__":
    from wordrace.cli import main

    plant(sys.argv.pop(1))
    main()
