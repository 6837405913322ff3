import pytest

from tests.game.rooms import SECONDS, Game, outcomes, places, refused
from wordrace.protocol import requests as ask
from wordrace.protocol.events import Hint, RoomState, Round, SeatState


def lobby(**settings):
    game = Game(**settings)
    return game, game.playing_host(), game.player("Beginner")


@pytest.mark.parametrize("mode", ["sentence", "plural", "word"])
def test_whoever_gives_a_head_start_gets_no_board_until_it_is_over_even_across_a_crash(mode):
    game, fluent, beginner = lobby(mode=mode)
    game.send(fluent, ask.Handicap(10))
    game.start(fluent)
    assert {own.id: own.handicap for own in beginner.last(RoomState).players}[fluent.id] == 10
    assert beginner.all(Round)
    game.wait(4)
    game.crash()
    before, fluent, beginner = fluent, game.come_back(fluent), game.come_back(beginner)
    game.wait(1)
    with refused("out_of_turn"):
        game.send(fluent, ask.GiveUp(1))
    assert not any(own.all(Round) or own.all(Hint) for own in (before, fluent))
    game.solve(beginner)
    game.wait(10)
    assert len(fluent.all(Round)) == 1
    game.solve(fluent)
    game.wait()
    assert places(fluent) == {beginner.id: 1, fluent.id: 2}
    assert outcomes(fluent)[fluent.id].seconds >= 10


def test_a_head_start_has_a_limit_and_cannot_be_taken_back_in_a_match():
    game, fluent, _ = lobby()
    with refused("too_large"):
        game.send(fluent, ask.Handicap(SECONDS // 2 + 1))
    game.send(fluent, ask.Handicap(5))
    game.start(fluent)
    with refused("out_of_turn"):
        game.send(fluent, ask.Handicap(0))


@pytest.mark.parametrize("settings", [{"kind": "class"}, {"scoring": "accuracy"}])
def test_only_a_race_among_friends_has_head_starts(settings):
    game, _, player = lobby(**settings)
    with refused("not_allowed"):
        game.send(player, ask.Handicap(5))


def test_the_podium_advises_the_wait_that_would_have_made_it_close():
    game, fluent, beginner = lobby()
    game.send(fluent, ask.Handicap(5))
    game.start(fluent)
    game.wait(8)
    game.solve(fluent)
    game.wait(12)
    game.solve(beginner)
    game.wait()
    game.send(fluent, ask.End())
    assert [own.last(SeatState).fair_handicap for own in (fluent, beginner)] == [17, 0]
