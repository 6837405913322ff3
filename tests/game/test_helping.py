import pytest

from tests.game.rooms import outcomes, places, racing, refused
from wordrace.game import scoring
from wordrace.game.mode import Check
from wordrace.protocol import requests as ask
from wordrace.protocol.events import (
    Comparison,
    Console,
    Done,
    Help,
    Leader,
    Round,
    SeatState,
    Winner,
)

HELP = ask.AskForHelp(1)


def stored_helps(game):
    return [parts[0].helps for _, parts in game.stored.round.results]


def test_a_tile_is_paid_for_once_even_across_a_crash():
    points = []
    for asks in (False, True):
        game, _, ana = racing(1, help=True)
        assert ana.last(SeatState).help_cost == scoring.HELP_COST
        if asks:
            game.send(ana, HELP)
            game.send(ana, HELP)
            first, again = ana.all(Help)
            assert (first.cost, again.cost, again.tile) == (scoring.HELP_COST, 0, first.tile)
            game.crash()
            ana = game.come_back(ana)
            assert ana.last(Round).helped == [(first.tile, 1)]
            game.send(ana, HELP)
        game.solve(ana)
        game.wait()
        assert stored_helps(game) == [asks]
        points.append(outcomes(ana)[ana.id].points)
    assert points[0] - points[1] == pytest.approx(scoring.HELP_COST, abs=2)  # a tick of speed


def test_a_helped_solve_is_worth_less_than_any_other_and_more_than_any_unfinished_board():
    last = {"check": Check(100, solved_at=90), "place": 30, "round_seconds": 90}
    helped = scoring.points(**last, paid_helps=30)
    assert scoring.points(Check(99), None, 90) < helped < scoring.points(**last)
    assert scoring.points(Check(10), None, 90, paid_helps=1) == 0


@pytest.mark.parametrize("ben_solves", [True, False])
def test_paying_for_help_wins_only_a_round_that_nobody_solves_without(ben_solves):
    game, host, ana, ben = racing(help=True)
    game.send(ana, HELP)
    game.solve(ana)
    game.wait(5)
    assert not host.all(Winner)
    if ben_solves:
        game.solve(ben)
    else:
        game.send(ben, ask.GiveUp(1))
    game.wait()
    assert [own.id for own in host.all(Winner)] == [ben.id if ben_solves else ana.id]
    assert places(host)[ana.id] == ana.last(Done).outcome.place == 1 + ben_solves


def test_a_latecomer_who_needs_no_help_takes_the_lead_from_one_who_did():
    game, host, ana, ben = racing(help=True)
    for player in ana, ben:
        game.send(player, HELP)
    game.solve(ana)
    game.wait()
    late = game.player("Cem")
    game.solve(late)
    game.wait()
    assert (host.last(Winner).id, host.last(Leader).id) == (ana.id, late.id)


@pytest.mark.parametrize("rounds_later", [0, 1])
def test_help_that_was_bought_after_a_right_order_was_refused_is_paid_back(rounds_later):
    def score(*, helped):
        game, host, ana, ben = racing(kind="class", help=True)
        game.blunder(ana)
        offer = game.ask(ana)
        if helped:
            game.send(ana, HELP)
        game.solve(ben)
        game.send(host, ask.Next())
        for _ in range(rounds_later):
            game.next_round(host)
        game.send(host, ask.Rule(game.items[0].answer, offer.text, True))
        return [own.last(SeatState).standing.score for own in (ana, ben)]

    assert score(helped=True) == score(helped=False)


def test_the_host_switches_help_in_mid_round_and_an_exam_has_none():
    game, host, ana = racing(1, kind="class")
    for change, cost in [({}, None), ({"help": True}, 100), ({"exam": True}, None)]:
        game.send(host, ask.Configure(**change))
        assert ana.last(SeatState).help_cost == cost
        if cost:
            game.send(ana, HELP)
            continue
        with refused("not_allowed"):
            game.send(ana, HELP)
    game.send(host, ask.GrantHelp(ana.id))
    with refused("not_allowed"):
        game.send(ana, HELP)


def test_free_help_is_one_pupils_and_is_counted_but_not_charged():
    game, host, ana, ben = racing(kind="class")
    game.send(host, ask.GrantHelp(ana.id))
    assert (ana.last(SeatState).help_cost, host.last(Console).free_help) == (0, [ana.id])
    game.send(ana, HELP)
    with refused("not_allowed"):
        game.send(ben, HELP)
    game.blunder(ana, ben)
    game.send(host, ask.Next())
    assert outcomes(ben)[ana.id].points == outcomes(ben)[ben.id].points > 0
    assert stored_helps(game) == [1, 0]
    game.send(host, ask.GrantHelp(ana.id, free=False))
    assert ana.last(SeatState).help_cost is None


def test_among_friends_nobody_gets_free_help():
    game, host, ana = racing(1)
    with refused("not_allowed"):
        game.send(host, ask.GrantHelp(ana.id))


@pytest.mark.parametrize("mode", ["plural", "word"])
def test_other_modes_have_no_help(mode):
    game, _, ana = racing(1, mode=mode, help=True)
    with refused("wrong_move"):
        game.send(ana, HELP)


def test_help_is_refused_in_a_pause_and_after_the_round():
    game, host, ana = racing(1, help=True)
    game.send(host, ask.Pause())
    with refused("paused"):
        game.send(ana, HELP)
    game.send(host, ask.Next())
    with refused("stale"):
        game.send(ana, HELP)


def test_only_its_player_sees_an_order_compared_from_the_reveal_on():
    game, host, ana, ben = racing()
    game.blunder(ana)
    game.wait()
    assert not ana.all(Comparison)
    game.send(host, ask.Next())
    compared = ana.last(Comparison)
    assert compared.sources[:3] == [1, 0, 2]
    assert len(compared.moved) == 1
    assert not ben.all(Comparison) + host.all(Comparison)
    game.crash()
    assert game.come_back(ana).last(Comparison) == compared


def test_the_nearest_right_order_follows_a_ruling_and_its_undoing():
    game, host, ana, _ = racing(kind="class")
    game.blunder(ana)
    game.send(host, ask.Next())
    unruled, claim = ana.last(Comparison), game.appeal(ana)
    game.send(host, ask.Rule(claim.item, claim.text, True))
    assert unruled.moved
    assert not ana.last(Comparison).moved
    game.send(host, ask.UndoRuling(claim.item, claim.text))
    assert ana.last(Comparison) == unruled
