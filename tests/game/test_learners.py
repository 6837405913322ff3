import pytest

from tests.game.rooms import Game, phase, refused
from wordrace.game import forgetting
from wordrace.modes import snapshot
from wordrace.protocol import requests as ask
from wordrace.protocol.events import Finished

MOMENTS = ["lobby", "racing", "won", "reveal", "second round", "podium", "final", "final won"]


def steps(game, host, zoe, ben):
    """Plays on, and stops at each of the moments."""
    yield
    game.start(host)
    yield
    game.solve(zoe)
    game.wait()
    yield
    game.send(host, ask.Next())
    yield
    game.next_round(host)
    yield
    game.send(host, ask.End())
    yield
    game.start(host, ask.StartFinal([zoe.id, ben.id]))
    yield
    game.solve(zoe, ben)
    game.wait()
    yield


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_room_plays_on_without_a_learner_who_was_deleted(moment):
    game = Game(kind="class", teams=2)
    host, zoe, ben = game.console(), game.player("Zoltana"), game.player("Ben")
    for reached, _ in zip(MOMENTS, steps(game, host, zoe, ben), strict=True):
        if reached == moment:
            break
    room = snapshot.restore(game.disk.snapshot, game.room.rng, game.disk.log)
    forgetting.erase(room, room.roster.seats[zoe.id])
    game.disk.snapshot, game.disk.pages = snapshot.take(room), []
    assert b"Zoltana" not in game.disk.snapshot

    game.crash()
    host, ben, watcher = game.console(), game.come_back(ben), game.spectator()
    if moment == "lobby":
        game.start(host)
    for _ in range(10):
        if phase(host) != "finished":
            game.next_round(host)
    if game.room.match.finalists:
        game.send(host, ask.LeaveFinal())
    assert [own.name for own in watcher.last(Finished).standings] == ["Ben"]


def test_a_removed_learner_stays_out_on_another_device():
    game = Game()
    host, ana = game.console(), game.player("Ana", learner="k" * 22)
    game.send(host, ask.Remove(ana.id))
    with refused("removed"):
        game.player("Someone", learner="k" * 22)
