"""The quick forms. Limits on time are lifted, since the machine may be busy."""

import json

import pytest

from loadtests.evidence import command, kills, network
from loadtests.evidence.garbage import route_table
from loadtests.evidence.garbage import runner as garbage
from testbed import flaky_proxy
from wordrace.bot import _client
from wordrace.modes.registry import MODES


def test_all_that_was_told_before_a_kill_is_stored(monkeypatch):
    monkeypatch.setattr(kills, "LIFE_SECONDS", (1, 1.5))
    monkeypatch.setattr(kills, "DOWN_SECONDS", (0.2, 0.3))
    small = "--kills 2 --rooms 1 --rounds 1 --drag-seconds 60 --heats 1 --homework 2 --practice 0"
    report = kills.run(kills.options(small.split()))
    assert report["violations"] == []
    assert set(report["matches"]) == set(MODES)
    assert report["compared"]["podium"] >= 20
    assert report["compared"].keys() >= {"handed_in", "standing"}
    assert report["reconnections"] > 0


def test_nobody_loses_a_seat_on_a_bad_network(monkeypatch):
    monkeypatch.setattr(_client, "SILENCE_SECONDS", 0.5)
    monkeypatch.delitem(flaky_proxy.MISHAPS, "blackout")  # slow; the bot's tests have one
    small = "--modes word --players 10 --rounds 1 --calm 2 --stall 0.3 --delay 0.02 --jitter 0.01"
    school = "--homework 2 --practice 0"
    report = network.run(network.options([*small.split(), *school.split()]))
    assert report["violations"] == []
    assert report["finished"] == 10
    assert report["school"]["finished"].keys() == {"heat", "homework"}


def test_garbage_gets_past_the_first_check_and_does_no_harm():
    small = "--frames 1000 --requests 80 --files 60 --tick-gap 60"
    report = garbage.run(garbage.options(small.split()))
    assert report["violations"] == []
    for kind in ("frames", "requests", "files"):
        assert 0 < report[kind]["not_refused"] < report[kind]["sent"]


def test_garbage_knows_every_route():
    assert set(route_table.ROUTES) == set(route_table.of_the_app())


def test_a_planted_fault_fails_the_command(capsys):
    small = "--plant trusted_archives --frames 0 --requests 0 --files 60 --tick-gap 60"
    with pytest.raises(SystemExit, match="1"):
        command.conclude(garbage.run(garbage.options(small.split())))
    assert "deck file" in " ".join(json.loads(capsys.readouterr().out)["first"])
