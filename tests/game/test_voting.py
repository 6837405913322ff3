"""Friends vote on each other's appeals."""

import pytest

from tests.game.rooms import Game, places, refused
from wordrace.game.phases import VOTE_SECONDS
from wordrace.protocol import requests as ask
from wordrace.protocol.events import Appeals, Console, Reveal


def friends(count):
    game = Game()
    game.room.origin.teacher = "the host's key"
    host, others = game.playing_host(), game.players(count - 1)
    game.send(host, ask.AddBots(1, "easy"))
    game.start(host)
    return game, host, *others


def vote(game, player, accept):
    (ballot,) = player.last(Appeals).ballots
    game.send(player, ask.Vote(ballot.item, ballot.text, accept))


def state(player):
    return player.last(Appeals).asked[0].state


@pytest.mark.parametrize(
    ("votes", "at_once", "in_the_end"),
    [
        ([True], "accepted", "accepted"),
        ([False], "declined", "declined"),
        ([False, True], "accepted", "accepted"),
        ([False, None], "pending", "declined"),
        ([True, None, None], "pending", "accepted"),
        ([False, False, None], "declined", "declined"),
        ([None, None], "pending", "pending"),
    ],
)
def test_half_of_the_others_accept_and_in_the_end_those_who_voted_decide(
    votes, at_once, in_the_end
):
    game, host, *others = friends(1 + len(votes))
    game.blunder(host)
    game.send(host, ask.Next())
    game.ask(host)
    for player, accept in zip(others, votes, strict=True):
        if accept is not None:
            vote(game, player, accept)
    assert state(host) == at_once
    game.wait(VOTE_SECONDS + 1)
    assert state(host) == in_the_end
    assert not any(own.teachers for own in game.disk.rulings)
    assert not any(own.wrong for own in host.last(Reveal).mistakes)


def test_a_vote_that_is_taken_back_takes_its_points_along():
    game, host, ana = friends(2)
    game.blunder(ana)
    game.send(host, ask.Next())
    game.ask(ana)
    for accept, place in (True, 1), (None, None):
        vote(game, host, accept)
        assert places(ana)[ana.id] == place


def test_nobody_judges_an_order_that_they_had_themselves():
    game, host, ana, _ = friends(3)
    game.blunder(host, ana)
    game.send(host, ask.Next())
    offer = game.ask(ana)
    assert host.last(Appeals).ballots == []
    for judging in ask.Rule, ask.Vote:
        with refused("not_allowed"):
            game.send(host, judging(offer.item, offer.text, True))


def test_a_host_who_still_races_sees_no_appeal_on_any_screen():
    game, host, ana, _ = friends(3)
    screen = game.console()
    game.blunder(ana)
    offer = game.ask(ana)
    assert host.all(Appeals) == host.last(Console).appeals == screen.last(Console).appeals == []
    with refused("stale"):
        game.send(screen, ask.Rule(offer.item, offer.text, True))
    game.solve(host)
    game.wait()
    assert [(own.item, own.text) for own in host.last(Appeals).ballots] == [("", offer.text)]


def test_someone_alone_with_bots_needs_no_vote():
    game, host = friends(1)
    game.blunder(host)
    game.ask(host)
    assert state(host) == "accepted"
