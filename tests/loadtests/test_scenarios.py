"""Small loads, for correctness alone."""

import shutil

import pytest

from loadtests import compare, load_generator, scenarios
from loadtests.harness import PEERS, harness
from loadtests.samples import Samples, TickSchedule
from tests.matches import eventually
from tests.servers import missing

pytestmark = pytest.mark.anyio

GOOD = {
    "tick_lateness_ms": {"p99": 49},
    "round_trip_ms": {"p99": 60},
    "frames_unsent": 0,
    "sockets_lost": 0,
    "refusals": {"stale": 3},
}


def test_lateness_is_measured_from_the_promptest_tick():
    beat = TickSchedule()
    lateness = [beat.lateness(*heard) for heard in [(4, 12.0), (5, 12.75), (7, 13.5), (8, 15.0)]]
    assert lateness == [0, 0.25, 0, 1]


@pytest.mark.parametrize(
    "flaw",
    [
        {"tick_lateness_ms": {"p99": 50}},
        {"tick_lateness_ms": None},
        {"round_trip_ms": {"p99": 500}},
        {"frames_unsent": 1},
        {"sockets_lost": 1},
        {"refusals": {"storage": 1}},
    ],
)
def test_a_load_is_held_only_without_a_flaw(flaw):
    assert compare.held(GOOD)
    assert not compare.held(GOOD | flaw)


def test_pings_can_be_held_to_a_stricter_limit():
    assert not compare.held(GOOD, round_trip_ms=60)


@pytest.mark.parametrize("limit", [45, 128, 200])
@pytest.mark.parametrize("unlucky_trial", [None, 0, 3])
def test_the_search_nears_the_limit_despite_an_unlucky_trial(limit, unlucky_trial):
    search, most = compare.Search(128), 0
    for trial in range(12):
        held = search.rooms <= limit and trial != unlucky_trial
        most = max(most, search.rooms * held)
        search.note(held)
    assert 0.93 * limit < most <= limit


@pytest.fixture
def short_start(monkeypatch):
    monkeypatch.setattr(load_generator, "QUIET_TICKS", 1)


@pytest.mark.parametrize(
    "target", ["wordrace", "python-socketio", pytest.param("socket.io", marks=pytest.mark.node)]
)
async def test_players_finish_a_round_on_each_server(target, short_start):
    if target == "socket.io" and not (shutil.which("node") and (PEERS / "node_modules").exists()):
        missing("socket.io", "npm install --prefix loadtests/peers")
    async with harness(target) as running:
        generator = running.generator
        generator.state.round_seconds = 0
        await running.open_rooms(1, players=3)
        await generator.start()

        async def finished_a_round():
            return generator.state.samples.rounds

        await eventually(finished_a_round, within=60)
        assert len(generator.state.samples.players) > len(generator.state.samples.spectators) > 0
        assert set(generator.state.samples.refusals) <= {"stale"}


def test_lateness_is_drawn(tmp_path):
    from loadtests import plot  # here, or every worker would wait for matplotlib

    samples = Samples(round_trips=[0.01, 0.02])
    samples.players.extend([0, 0.001, 0.04])
    plot.draw(samples, "Three ticks", tmp_path / "lateness.png")
    assert (tmp_path / "lateness.png").read_bytes().startswith(b"\x89PNG")


async def test_every_seat_survives_a_reconnect_storm(short_start):
    async with harness() as running:
        figures = await scenarios.storm(running, rooms=2, seconds=1)
    assert figures["seats_kept"] == figures["players"] == 60
