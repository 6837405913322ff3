import resource
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.late_rulings import appealed_lesson, rule_in_report
from tests.matches import (
    SWIM,
    SWIM_TILES,
    eventually,
    get,
    hear,
    lay_out,
    new_room,
    racing,
    stored,
)
from tests.servers import QUICK_TICKS, Server, serving
from wordrace import bot

pytestmark = pytest.mark.anyio

EMPTY_THE_LOG = """
import sqlite3, sys, time
while sqlite3.connect(sys.argv[1]).execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
    time.sleep(0.05)  # the server is at a checkpoint of its own
"""


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("restarted"), preamble=QUICK_TICKS) as server:
        yield server


async def picture(server, ticket, token):
    """All that a returning player is told, by type."""
    async with bot.connect(server.url, ticket.code, token=token) as player:
        await player.send("board", board="wide")  # queues behind the picture, unlike a ping
        await player.send("end" if token != ticket.host_token else "preview")
        await hear(player, "error")
        return player.latest


async def in_every_phase_and_mode(server):
    tickets = {"lobby": await new_room(server)}
    async with bot.connect(server.url, tickets["lobby"].code, token=tickets["lobby"].host_token):
        pass
    tickets["countdown"] = ticket = await new_room(server, countdown_seconds=30)
    async with bot.connect(server.url, ticket.code, token=ticket.host_token) as host:
        await host.send("start")
        await hear(host, "phase", where=lambda phase: phase["phase"] == "countdown")
    async with racing(server) as (tickets["sentence"], host):
        await lay_out(host, SWIM_TILES[:4])
        await hear(host, "tick", where=lambda tick: tick["progress"][host.id] > 0)
    async with racing(server, paced=True) as (tickets["reveal"], host):
        await lay_out(host, SWIM_TILES)
        await hear(host, "reveal")
    async with racing(server) as (tickets["finished"], host):
        await lay_out(host, SWIM_TILES)
        await hear(host, "finished")
    async with racing(server, mode="plural", items=["Buch"]) as (tickets["plural"], host):
        await host.send("answer", round=1, text="Buchs")
        await hear(host, "graded")
    async with racing(server, mode="word", items=["those"]) as (tickets["word"], host):
        await host.send("guess", round=1, word="geese")
        await hear(host, "marks")
    return tickets


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM], ids=["killed", "deployed"])
async def test_rooms_resume_in_every_phase_and_mode(own_server, how):
    tickets = await in_every_phase_and_mode(own_server)
    before = {name: await picture(own_server, own, own.host_token) for name, own in tickets.items()}
    own_server.stop(how)
    own_server.start()

    for name, ticket in tickets.items():
        was, now = before[name], await picture(own_server, ticket, ticket.host_token)
        for kind in ("welcome", "seat", "round", "reveal", "finished"):
            assert now.get(kind) == was.get(kind), (name, kind)
        assert now["phase"]["phase"] == was["phase"]["phase"], name
        if was["phase"]["remaining"]:
            assert now["phase"]["remaining"] > was["phase"]["remaining"] - 2, name


async def test_a_round_that_was_won_before_a_kill_gets_no_second_winner(own_server):
    async with (
        racing(own_server) as (ticket, host),
        bot.connect(own_server.url, ticket.code) as rival,
    ):
        await lay_out(host, SWIM_TILES)
        await hear(rival, "winner")
        own_server.kill()
    own_server.start()
    async with bot.connect(own_server.url, ticket.code, token=rival.token) as rival:
        await hear(rival, "round")
        await lay_out(rival, SWIM_TILES)
        assert (await hear(rival, "done"))["outcome"]["place"] == 2
        assert rival.latest["winner"]["id"] == host.id


@contextmanager
def locked(server):
    with closing(sqlite3.connect(server.database, isolation_level=None)) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def unwritable(server):
    """No file of the server's can be written past its first byte."""
    if sys.platform != "linux":
        pytest.skip("limiting another process needs Linux")
    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, before[1]))
    try:
        yield
    finally:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)


@pytest.fixture(scope="module")
def server_on_a_small_disk(tmp_path_factory):
    """The disk is a tmpfs that only the server sees, and that goes when the server does."""
    folder = tmp_path_factory.mktemp("small")
    disk = folder / "disk"
    disk.mkdir()
    mounting = ["unshare", "-Urm", "sh", "-c", 'mount -t tmpfs -o size=50m tmpfs "$0" && exec "$@"']
    if sys.platform != "linux" or subprocess.run([*mounting, disk, "true"]).returncode:
        pytest.skip("a disk of its own needs Linux, with user namespaces allowed")
    server = Server(folder, disk / "wordrace.sqlite3", preamble=QUICK_TICKS)
    server.command = [*mounting, disk, *server.command]
    server.start()
    yield server
    server.stop()


@contextmanager
def filled(server):
    # Writes would go on into whatever space SQLite's log has left.
    inside = ["nsenter", f"--target={server.process.pid}", "-U", "-m", "--preserve-credentials"]
    subprocess.run([*inside, sys.executable, "-c", EMPTY_THE_LOG, server.database], check=True)
    filler = Path(f"/proc/{server.process.pid}/root{server.database}.filler")
    with pytest.raises(OSError, match="No space left"):
        filler.write_bytes(bytes(60_000_000))
    yield
    filler.unlink()


async def test_a_full_disk_shows_even_when_no_room_is_playing(server_on_a_small_disk):
    server = server_on_a_small_disk
    with filled(server):
        with pytest.raises(bot.Refusal, match="cannot save"):
            await new_room(server)
        assert (await get(server, "/healthz")).status_code == 503
    assert (await get(server, "/healthz")).status_code == 200
    assert "disk is full" in server.log.read_text()


@pytest.mark.parametrize(
    ("fixture", "fault"),
    [("own_server", locked), ("own_server", unwritable), ("server_on_a_small_disk", filled)],
)
async def test_nothing_is_acknowledged_while_it_cannot_be_stored(request, fixture, fault):
    own_server = request.getfixturevalue(fixture)
    async with racing(own_server, mode="word", items=["those"]) as (ticket, host):
        with fault(own_server):
            await host.send("guess", round=1, word="geese")
            assert (await hear(host, "marks", "error")).get("code") == "storage"
            assert host.latest["phase"]["paused"] == "storage"
            assert (await get(own_server, "/healthz")).status_code == 503
            with pytest.raises(bot.Refusal, match="cannot save"):
                async with bot.connect(own_server.url, ticket.code):
                    pass

        assert (await hear(host, "marks"))["word"] == "geese"
        await hear(host, "phase", where=lambda phase: not phase["paused"])
        assert (await get(own_server, "/healthz")).status_code == 200
        await host.send("guess", round=1, word="those")
        assert (await hear(host, "winner"))["id"] == host.id


async def test_an_owner_that_lost_its_room_names_no_winner(own_server):
    async with racing(own_server, items=[SWIM]) as (ticket, host):
        with closing(sqlite3.connect(own_server.database)) as database, database:
            database.execute("UPDATE room SET epoch = epoch + 1 WHERE code = ?", [ticket.code])
        await lay_out(host, SWIM_TILES)
        assert (await hear(host, "winner", "error")).get("code") == "moved"


async def test_an_unused_room_expires_and_frees_everything(tmp_path):
    with serving(tmp_path, room_hours=1 / 3600) as server:
        ticket = await new_room(server)

        async def is_gone():
            in_memory = "wordrace_rooms 1.0" in (await get(server, "/metrics")).text
            return not in_memory and not stored(server, "SELECT code FROM room")

        await eventually(is_gone)
        assert (await get(server, f"/api/rooms/{ticket.code}")).status_code == 404


async def test_an_appeal_is_ruled_on_and_undone_after_its_room_has_expired(tmp_path):
    teacher = {"authorization": "Bearer a-teacher-who-rules-the-next-day"}
    with serving(tmp_path) as server:
        async with appealed_lesson(server, teacher) as (match, pupil):
            [before] = pupil.latest["finished"]["standings"]

    with serving(tmp_path, room_hours=1 / 3600) as server:

        async def is_gone():
            return not stored(server, "SELECT code FROM room")

        await eventually(is_gone)
        accepted = await rule_in_report(server, teacher, match, True)
        undone = await rule_in_report(server, teacher, match, None)
    assert (accepted["built"], undone["built"]) == (1, 0)
    assert accepted["score"] > undone["score"] == before["score"]
