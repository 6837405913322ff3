import pytest

from tests.game.rooms import Game
from wordrace.game.room import Room
from wordrace.game.views import BIG_ROOM, LEADERS
from wordrace.protocol import requests as ask
from wordrace.protocol.events import Done, Reveal, RoomState, SeatState, Tick

SIZE = BIG_ROOM + 20


@pytest.fixture
def crowd():
    game = Game(mode="word")
    host, players = game.console(), [game.player() for _ in range(SIZE)]
    game.start(host)
    return game, host, players


def test_a_player_is_sent_the_leaders_and_themselves(crowd):
    game, host, (*others, last) = crowd
    game.solve(*others)
    game.wait()
    assert set(last.last(Tick).progress) == {own.id for own in (*others[:LEADERS], last)}
    game.send(host, ask.Next())
    reveal = last.last(Reveal)
    assert len(reveal.standings) == len(reveal.outcomes) == LEADERS
    assert (last.last(SeatState).standing.rank, last.last(Done).outcome.points) == (SIZE, 0)
    assert len(host.last(RoomState).players) == len(game.stored.standings) == SIZE


@pytest.mark.parametrize("request_", [ask.AddTime(), ask.Next(), ask.End()], ids=repr)
def test_a_rush_of_joins_does_not_rank_the_room_again_for_each(crowd, monkeypatch, request_):
    game, host, players = crowd
    game.solve(*players[::2])
    game.send(host, request_)
    game.wait()
    monkeypatch.delattr(Room, "standings")
    for player in players:
        back = game.come_back(player)
        assert back.last(SeatState) == player.last(SeatState)
        assert back.last(RoomState) == player.last(RoomState)
    assert game.spectator().last(RoomState).seated == SIZE


def test_onlookers_are_sent_the_pack_and_the_first_home_stay_the_leaders():
    game = Game(mode="word", teams=2)
    host, players = game.console(), [game.player() for _ in range(SIZE)]
    game.start(host)
    first, later = players[-1], players[: LEADERS + 4]
    game.solve(first)
    game.wait()
    game.solve(*later)
    game.wait()
    for onlooker in (host, game.spectator()):
        tick = onlooker.last(Tick)
        assert next(iter(tick.progress)) == first.id
        assert tick.characters[first.id] == first.last(SeatState).standing.character
        assert tick.crowd.pack == [SIZE - 15, *[0] * 9, 5]
        assert tick.crowd.teams == {0: 700 // 40, 1: 800 // 40}
    assert first.last(Tick).crowd is None
