"""Small loads, for correctness alone."""

import shutil

import pytest

from loadtests import compare, load_generator, scenarios
from loadtests.harness import PEER_COMMANDS, PEERS, harness
from loadtests.samples import Samples, TickSchedule
from tests.matches import eventually
from tests.servers import missing

pytestmark = pytest.mark.anyio


def trial(cpu, **flaw):
    latencies = {"drop_to_bar_ms": {"p99": 500}, "round_trip_ms": {"p99": 5}}
    carried = {"frames_unsent": 0, "sockets_lost": 0, "refusals": {"stale": 3}}
    return {"server_cpu": cpu, **latencies, **carried, **flaw}


def test_lateness_is_measured_from_the_promptest_tick():
    beat = TickSchedule()
    lateness = [beat.lateness(*heard) for heard in [(4, 12.0), (5, 12.75), (7, 13.5), (8, 15.0)]]
    assert lateness == [0, 0.25, 0, 1]


@pytest.mark.parametrize(
    "flaw", [{"frames_unsent": 1}, {"sockets_lost": 1}, {"refusals": {"storage": 1}}]
)
def test_cpu_is_compared_only_within_runs_of_equal_load(flaw):
    summary = compare.summary(
        {
            "wordrace": [trial(0.4), trial(0.1, **flaw), trial(0.9)],
            "bun": [trial(0.2), trial(0.2), trial(0.3)],
        }
    )
    assert summary["runs_at_equal_load"] == 2
    assert summary["wordrace_cpu_against"] == {"bun": {"least": 2, "median": 2.5, "most": 3}}


@pytest.fixture
def short_start(monkeypatch):
    monkeypatch.setattr(load_generator, "QUIET_TICKS", 1)


@pytest.mark.parametrize(
    "target",
    ["wordrace", *(pytest.param(peer, marks=pytest.mark.node) for peer in PEER_COMMANDS)],
)
async def test_players_finish_a_round_on_each_server(target, short_start):
    installed = shutil.which("node") and (PEERS / "node_modules" / target).exists()
    if target in PEER_COMMANDS and not installed:
        missing(target, "npm install --prefix loadtests/peers")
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
        assert generator.state.samples.drops_to_bars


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
