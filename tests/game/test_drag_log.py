from collections import Counter
from random import Random

import msgspec
import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import invariant, precondition, rule

from tests.game.room_machine import RoomMachine, nth, played_rooms
from tests.game.rooms import racing
from wordrace.game.room import Room
from wordrace.modes import snapshot
from wordrace.protocol.requests import Drag, Shift


def plain(stored):
    room = msgspec.msgpack.decode(stored)
    room["clock"]["stops"].sort()
    del room["padding"]
    return room


class LoggedRoom(RoomMachine):
    """Stored after every step, and then compared with what would come back."""

    @precondition(lambda self: self.players and self.room.settings.mode in ("sentence", "mixed"))
    @rule(seed=st.integers(0, 99), frames=st.integers(1, 40))
    def drag_about(self, seed, frames):
        self._reach_a_round()
        rng = Random(seed)
        for _ in range(frames if self.players else 0):
            shifted = (Shift(rng.randrange(4), rng.uniform(0, 400), 16),) * (rng.random() < 0.2)
            path = [(rng.uniform(-50, 1300), rng.choice((16, 20, 300)))]
            drag = Drag(self.room.match.number, rng.randrange(4), path, rng.random() < 0.5, shifted)
            if self.players:
                self._send(nth(self.players, rng.randrange(12)), drag)
            self.game.wait(rng.choice((0, 0.05, 0.3, 2)))
            if rng.random() < 0.2:
                self.comes_back_as_it_is()

    @invariant()
    def comes_back_as_it_is(self):
        if self.game is None or (disk := self.game.disk).stalled:
            return
        self.game.actor.catch_up()
        disk.write(self.game.actor)
        if disk.log:
            back = plain(snapshot.folded(disk.snapshot, disk.log))
            assert back == plain(snapshot.take(self.room))
            self.counts["boards from a log"] += back["match"] != plain(disk.snapshot)["match"]


def test_a_snapshot_and_its_log_come_back_as_the_room_was():
    counts = Counter()
    for machine in played_rooms(most=100_000, machine=LoggedRoom):
        counts += machine.counts
        if counts["rooms"] >= settings().max_examples // 3 and counts["boards from a log"] >= 100:
            break
    assert counts["boards from a log"] >= 100


def test_a_move_that_is_left_out_of_the_log_is_caught(monkeypatch):
    monkeypatch.setattr(Room, "note_move", lambda *_: None)
    with pytest.raises(AssertionError):
        list(played_rooms(most=1000, machine=LoggedRoom, phases=[Phase.generate]))


def test_a_heats_bars_are_read_from_the_end_of_its_log():
    game, _, quick, slow = racing(2)
    game.room.origin.competition, game.room.settings.kind = "an event", "heat"
    game.solve(quick)
    game.wait()
    assert game.disk.log
    runs = snapshot.pulse(game.disk.snapshot, game.disk.log).match.round.runs
    assert (runs[quick.id].check.progress, runs[slow.id].check.progress) == (100, 0)


def test_a_number_too_large_to_store_is_not_logged():
    game, _, player = racing(1)
    game.send(player, Drag(1, 0, [(50, 60)], held=True, shifted=(Shift(10**30, 0, 0),)))
    game.wait()
    game.disk.write(game.actor)
    game.crash()
    assert game.room.match.round.runs[player.id].attempt.spots[0] == (50, 60)
