"""A heat's room: every class plays on the same terms."""

import pytest

from tests.game.rooms import Game, outcomes, refused
from wordrace.game.room import Origin
from wordrace.protocol import requests as ask
from wordrace.protocol.events import Finished


def heat():
    game = Game(origin=Origin(teacher="organiser", competition="day"), kind="class", meeting="heat")
    host, players = game.console(), game.players(2)
    game.start(host)
    return game, host, players


def test_being_first_in_a_heat_earns_nothing():
    game, host, players = heat()
    game.solve(*players)
    game.send(host, ask.End())
    first, second = (own.points for own in outcomes(host).values())
    assert 500 < second <= first <= 700
    assert first - second < 10


@pytest.mark.parametrize(
    "command",
    [
        ask.Preview(),
        ask.Skip(),
        ask.AddTime(),
        ask.GrantHelp("p1"),
        ask.SetChallenge("p1", "support"),
        ask.Configure(help=True),
        ask.Configure(exam=True),
    ],
    ids=repr,
)
def test_a_host_cannot_give_their_class_an_edge(command):
    game, host, _ = heat()
    with refused("not_allowed"):
        game.send(host, command)


def test_a_host_cannot_stop_a_heats_clock_for_good():
    game, host, _ = heat()
    with refused("malformed"):
        game.send(host, ask.Configure(untimed=True))


def test_a_heat_is_played_once_but_can_be_reviewed():
    game, host, players = heat()
    game.send(host, ask.GrantTime(players[0].id, 30))
    game.blunder(*players)
    game.send(host, ask.End())
    for again in ask.Start(), ask.Rematch(), ask.StartFinal([own.id for own in players]):
        with refused("not_allowed"):
            game.send(host, again)
    assert host.last(Finished).missed
    game.send(host, ask.Rematch(review=True))
    assert game.room.match.review
