"""What a race has done since its room's last snapshot, in steps that can be taken again.

Only drags, the clock and each tick's judging are logged. Whatever else changes a room sets
`unsaved`.
"""

from collections.abc import Iterable

from msgspec import Struct

from wordrace.game import phases
from wordrace.game.appeals import lodging
from wordrace.game.clock import Clock
from wordrace.game.room import Dragged, Room
from wordrace.game.round import Round


class Step(Struct, array_like=True, gc=False):
    drags: list[Dragged]
    clock: Clock  # after them
    judged: bool  # a tick then checked the boards
    bars: bytes = b""  # of a heat, run by run, so that its hall need not take the steps again


def judge(room: Room, round_: Round) -> bool:
    """A winner or a finish still waits to be stored, but follows from the log with no snapshot."""
    unsaved = room.unsaved
    moved = phases.judge(room, round_)
    room.unsaved, room.judged = unsaved, True
    return moved


def take_step(room: Room) -> Step:
    """All since the last. Encode it at once, as it shares the room's clock."""
    step = Step(room.dragged, room.clock, room.judged)
    room.dragged, room.judged = [], False
    if room.event and (round_ := room.live_round):
        step.bars = bytes(
            100 if run.over else run.check.activity if room.settings.exam else run.check.progress
            for run in round_.runs.values()
        )
    return step


def retrace(room: Room, steps: Iterable[Step]) -> None:
    """Brings a room from its snapshot to where these steps left it."""
    for step in steps:
        room.clock = step.clock
        if (round_ := room.live_round) is None:
            continue
        for player, drag, at in step.drags:
            run = round_.runs[player]
            round_.puzzle.apply(run.attempt, drag, at)
            run.changed = True
        if step.judged:
            phases.judge(room, round_)
            lodging.notice_unknown(room, round_)
    room.take_effects()  # they were told at the time
