"""Common mistakes, appeals and review matches."""

import pytest

from tests.game.rooms import Game, coined_items, outcomes, phase, places, racing, refused
from wordrace.game.phases import RULING_SECONDS
from wordrace.protocol import requests as ask
from wordrace.protocol.events import Console, Finished, Phase, Reveal, SeatState, Winner


def accept(game, host, claim):
    game.send(host, ask.Rule(claim.item, claim.text, accept=True))


@pytest.mark.parametrize("mode", ["sentence", "plural"])
def test_the_reveal_counts_a_common_mistake(mode):
    game, host, *pupils = racing(3, mode=mode)
    game.blunder(*pupils[:2])
    game.send(host, ask.Next())
    (mistake,) = host.last(Reveal).mistakes
    assert (mistake.text, mistake.count) == (pupils[0].last(SeatState).claims[0].text, 2)


def test_an_accepted_order_rescores_all_who_had_it_by_when_they_had_it():
    game, host, silent, winner, appellant, idle = racing(4)
    for play, player in ((game.blunder, silent), (game.solve, winner), (game.blunder, appellant)):
        play(player)
        game.wait(5)
    game.send(silent, ask.Drag(1, 0, [(600, 500)], held=False))
    game.send(host, ask.Next())
    claim = game.appeal(appellant)
    assert [appeal.text for appeal in host.last(Console).appeals] == [claim.text]
    accept(game, host, claim)

    assert places(host) == {silent.id: 1, winner.id: 2, appellant.id: 3, idle.id: None}
    assert appellant.last(SeatState).appeal == "accepted"
    assert [event.id for event in host.all(Winner)] == [winner.id]
    assert game.stored.standings == host.last(Reveal).standings
    assert [(own.form, own.accepted) for own in game.disk.rulings] == [(claim.text, True)]


def test_a_declined_order_changes_no_score_and_is_not_put_to_the_host_again():
    game, host, ana, ben = racing()
    game.blunder(ana, ben)
    game.send(host, ask.Next())
    claim = game.appeal(ana)
    game.send(host, ask.Rule(claim.item, claim.text, accept=False))
    game.appeal(ben)
    assert [player.last(SeatState).appeal for player in (ana, ben)] == ["declined"] * 2
    assert (host.last(Console).appeals, len(host.all(Reveal))) == ([], 1)
    assert [own.accepted for own in game.disk.rulings] == [False]
    with refused("stale"):
        accept(game, host, claim)


def test_a_pupil_appeals_an_order_once_and_only_what_they_had():
    game, host, ana, ben = racing()
    game.blunder(ana)
    game.send(host, ask.Next())
    claim = game.appeal(ana)
    again = ask.Appeal(1, claim.item, claim.text)
    with refused("not_allowed"):
        game.send(ben, again)
    with refused("stale"):
        game.send(ana, again)


def test_an_unpaced_reveal_waits_for_a_ruling_but_pupils_cannot_prolong_it():
    game, host, ana, ben = racing(paced=False, kind="class")
    game.blunder(ana, ben)
    game.send(host, ask.Next())
    game.appeal(ana)
    game.wait(RULING_SECONDS - 1)
    game.appeal(ben)
    game.wait(2)
    assert phase(host) == "playing"


def test_a_review_plays_only_what_someone_present_got_wrong():
    game, host, ana, dead_phone = racing()
    game.drop(dead_phone)
    for play in (game.solve, game.blunder, game.solve):
        play(ana)
        game.send(host, ask.Next())
        game.next_round(host)
    assert host.last(Finished).missed == 1
    game.start(host, ask.Rematch(review=True))
    assert host.last(Phase).rounds == 1
    game.solve(ana)
    game.send(host, ask.End())
    assert host.last(Reveal).answer == game.items[1].answer
    with refused("nothing_to_play"):
        game.send(host, ask.Rematch(review=True))


def test_a_review_of_plurals_asks_only_the_nouns_that_were_missed():
    game, host, ana = racing(1, mode="plural")
    game.blunder(ana)
    game.solve(ana)
    game.send(host, ask.End())
    game.start(host, ask.Rematch(review=True))
    game.send(host, ask.End())
    missed = game.items[0].cards[0].singular
    assert [plural["noun"] for plural in host.last(Reveal).solution["plurals"]] == [missed]


@pytest.mark.parametrize("mode", ["sentence", "plural"])
def test_what_the_teacher_accepted_is_right_in_the_review_too(mode):
    game, host, ana, ben = racing(mode=mode)
    game.blunder(ana)
    if mode == "plural":  # a noun comes up for review only if someone answered it wrongly
        game.send(ben, ask.Answer(1, "Unsinn", 0))
    game.send(host, ask.Next())
    accept(game, host, game.appeal(ana))
    game.send(host, ask.End())
    game.start(host, ask.Rematch(review=True))
    game.blunder(ana)
    game.send(host, ask.End())
    assert outcomes(host)[ana.id].progress == 100


@pytest.mark.parametrize("mode", ["sentence", "plural"])
def test_an_undone_ruling_takes_its_points_back_and_waits_again(mode):
    game, host, ana, ben = racing(mode=mode)
    game.blunder(ana)
    game.wait(5)
    game.solve(ben)
    game.send(host, ask.Next())
    before = host.last(Reveal)
    claim = game.appeal(ana)
    accept(game, host, claim)
    assert outcomes(host) != {own.id: own for own in before.outcomes}
    assert [ruling.accepted for ruling in host.last(Console).rulings] == [True]

    undo = ask.UndoRuling(claim.item, claim.text)
    game.send(host, undo)
    assert host.last(Reveal) == before
    assert game.stored.standings == before.standings
    assert ana.last(SeatState).appeal == "pending"
    assert (len(host.last(Console).appeals), host.last(Console).rulings) == (1, [])
    assert [own.accepted for own in game.disk.rulings] == [True, None]
    with refused("stale"):
        game.send(host, undo)


def test_an_accepted_order_wins_in_a_rematch():
    game = Game(coined_items()["sentence"][:1], rounds=1)
    host, ana = game.console(), game.player("Ana")
    game.start(host)
    game.blunder(ana)
    game.send(host, ask.Next())
    accept(game, host, game.appeal(ana))
    game.send(host, ask.Next())
    game.crash()
    host, ana = game.console(), game.come_back(ana)
    game.start(host, ask.Rematch())
    game.wait()
    game.blunder(ana)
    game.send(host, ask.Next())
    assert places(host) == {ana.id: 1}


def test_a_review_is_counted_in_nouns_and_without_what_only_a_removed_pupil_missed():
    game, host, ana, ben = racing(mode="plural", rounds=2)
    game.solve(ana)
    game.blunder(ben)
    game.send(host, ask.Next())
    game.next_round(host)
    game.blunder(ana, ana)
    game.send(host, ask.Remove(ben.id))
    game.send(host, ask.End())
    assert host.last(Finished).missed == 2
    game.start(host, ask.Rematch(review=True))
    assert host.last(Phase).rounds == 1
    assert game.room.match.review


def test_a_review_that_is_ended_in_its_countdown_gives_way_to_the_last_podium():
    game, host, ana, _ = racing(rounds=1)
    game.send(host, ask.End())
    podium = host.last(Finished)
    game.send(host, ask.Rematch(review=True))
    game.crash()
    host, ana = game.console(), game.come_back(ana)
    game.send(host, ask.End())
    assert host.last(Finished) == ana.last(Finished) == podium
    assert list(game.disk.matches) == [podium.match]
    game.start(host, ask.Rematch(review=True))
    assert phase(host) == "playing"
