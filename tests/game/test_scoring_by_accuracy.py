import pytest

from tests.game.rooms import SECONDS, outcomes, places, racing
from wordrace.game import awards
from wordrace.game.awards import Result
from wordrace.protocol import requests as ask
from wordrace.protocol.events import Console, Finished, Winner


def podium(client):
    return {own.id: (own.rank, own.score) for own in client.last(Finished).standings}


@pytest.mark.parametrize("mode", ["sentence", "plural", "word"])
def test_the_first_and_the_last_second_tie_and_nobody_is_called_the_winner(mode):
    game, host, quick, slow = racing(scoring="accuracy", mode=mode)
    game.solve(quick)
    game.wait(SECONDS - 1)
    game.solve(slow)
    game.wait()
    assert places(host) == {quick.id: 1, slow.id: 1}
    game.send(host, ask.End())
    assert podium(host) == {quick.id: (1, 1000), slow.id: (1, 1000)}
    assert not host.all(Winner)


@pytest.mark.parametrize("mode", ["plural", "word"])
def test_a_slow_player_without_a_mistake_beats_a_quick_one_with_one(mode):
    game, host, quick, slow = racing(scoring="accuracy", mode=mode)
    game.blunder(quick)
    game.wait(5)
    game.solve(quick)
    game.wait(30)
    assert not host.all(Winner)
    game.crash()
    host, slow = game.console(), game.come_back(slow)
    game.solve(slow)
    game.wait()
    assert places(host) == {slow.id: 1, quick.id: 2}
    assert outcomes(host)[slow.id].points > outcomes(host)[quick.id].points
    assert [own.id for own in host.all(Winner)] == [slow.id]


def test_a_ruling_at_the_podium_scores_by_accuracy_too():
    game, host, ana, ben = racing(scoring="accuracy", kind="class")
    game.solve(ben)
    game.wait(20)
    game.blunder(ana)
    game.ask(ana)
    game.send(host, ask.End())
    assert podium(host)[ana.id][0] == 2
    game.crash()
    host = game.console()
    appeal = host.last(Console).appeals[0]
    game.send(host, ask.Rule(appeal.item, appeal.text, True))
    assert podium(host) == {ana.id: (1, 1000), ben.id: (1, 1000)}


def test_speed_earns_no_award_either():
    results, ranks = (
        {1: {"ana": Result(1000, 50, 6), "ben": Result(900, 3, 6)}},
        {"ana": 1, "ben": 2},
    )
    assert [own.kind for own in awards.earned(results, ranks)] == ["fastest"]
    assert not awards.earned(results, ranks, for_speed=False)
