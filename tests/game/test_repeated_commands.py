"""Commands that come twice or late."""

import pytest

from tests.game.rooms import Game, phase, racing, refused
from wordrace.protocol import requests as ask
from wordrace.protocol.events import Finished, Phase


def as_seen(host, command):
    seen = host.last(Phase)
    return command(match=seen.match, round=seen.round, phase=seen.phase)


def test_every_step_of_a_match_is_taken_once_if_it_is_sent_twice():
    game = Game(rounds=2)
    host, _ = game.console(), game.player()
    steps = [ask.Start, ask.Next, ask.Next, ask.Skip, ask.Rematch, ask.Next, ask.End]
    passed = []
    for command in steps:
        press = as_seen(host, command)
        game.start(host, press)
        with refused("stale"):
            game.send(host, press)
        passed.append((host.last(Phase).round, phase(host)))
    assert passed == [
        *[(1, "playing"), (1, "reveal"), (2, "playing"), (2, "finished")],
        *[(1, "playing"), (1, "reveal"), (1, "finished")],
    ]


@pytest.mark.parametrize("command", [ask.Next, ask.Skip, ask.AddTime, ask.Pause, ask.End])
def test_a_press_as_the_reveal_times_out_leaves_the_next_round_alone(command):
    game, host, *_ = racing(paced=False, reveal_seconds=1)
    game.send(host, ask.Next())
    press = as_seen(host, command)
    game.wait(2)
    before = host.last(Phase)
    with refused("stale"):
        game.send(host, press)
    assert host.last(Phase) is before
    assert (before.round, before.phase) == (2, "playing")


def test_a_match_whose_only_round_was_skipped_has_no_report():
    game, host, *_ = racing(rounds=1)
    game.send(host, ask.Skip())
    assert (host.last(Finished).report, game.disk.matches) == (False, {})
