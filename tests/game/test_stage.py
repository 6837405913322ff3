from copy import deepcopy

import pytest

from tests.game.rooms import Game, outcomes, phase, racing, refused
from wordrace.protocol import requests as ask
from wordrace.protocol.events import (
    Boards,
    Done,
    Finished,
    Following,
    Hand,
    Phase,
    Round,
    SeatState,
    Stage,
    Tick,
)

MODES = ("sentence", "plural", "word")


def at_the_podium(players=3, **settings):
    game, host, *seated = racing(players, **{"kind": "class", "rounds": 2} | settings)
    game.solve(*seated)
    game.wait()
    game.send(host, ask.End())
    return game, host, *seated


def in_a_final(players=3, **settings):
    game, host, ana, ben, *others = at_the_podium(players, **settings)
    game.start(host, ask.StartFinal([ana.id, ben.id]))
    return game, host, ana, ben, *others


def scores(client):
    return {own.id: own.score for own in client.last(Finished).standings}


@pytest.mark.parametrize("mode", MODES)
def test_a_final_is_played_by_its_finalists_and_changes_no_result(mode):
    game, host, ana, ben, cem = at_the_podium(mode=mode, teams=2)
    podium, stored = cem.last(Finished), deepcopy((game.disk.matches, game.disk.rounds))
    own = cem.last(SeatState)
    game.start(host, ask.StartFinal([ana.id, ben.id]))
    cem.heard.clear()
    while phase(host) != "finished":
        game.solve(ben, ana)
        game.wait()
        assert set(outcomes(cem)) == set(cem.last(Tick).progress) == {ana.id, ben.id}
        game.next_round(host)
    assert not cem.all(Done)
    assert cem.last(SeatState) == own
    assert set(scores(cem)) == {ana.id, ben.id}
    assert (cem.last(Finished).report, cem.last(Finished).teams) == (False, [])
    game.send(host, ask.LeaveFinal())
    assert (cem.last(Finished), cem.last(Phase).finalists) == (podium, [])
    assert (game.disk.matches, game.disk.rounds) == stored


@pytest.mark.parametrize(("mode", "field"), [("plural", "given"), ("word", "words")])
def test_the_audience_sees_what_finalists_answer_and_a_rival_does_not(mode, field):
    game, _, ana, ben, cem = in_a_final(mode=mode)
    wall = game.spectator()
    game.blunder(ana)
    game.wait()
    assert cem.last(Boards).boards[ana.id][field] == wall.last(Boards).boards[ana.id][field]
    assert not any(field in own for seen in ben.all(Boards) for own in seen.boards.values())


def test_the_audience_follows_hands_until_the_final_is_left_and_cannot_play():
    game, host, ana, ben, cem = in_a_final()
    wall, latecomer = game.spectator(), game.player("Dev")
    for watcher in (wall, cem, latecomer):
        game.send(watcher, ask.Follow(ana.id, [ben.id]))
    with refused("not_allowed"):
        game.send(ben, ask.Follow(ana.id))
    with refused("not_allowed"):
        game.send(cem, ask.GiveUp(1))
    game.blunder(ana)
    assert all(own.all(Hand) and own.last(Round).tiles for own in (wall, cem, latecomer))
    game.send(host, ask.LeaveFinal())
    assert all(own.last(Following).ids == [] for own in (wall, cem, latecomer))


def test_a_final_survives_a_restart_and_still_finds_its_way_back():
    game, host, ana, ben, cem = in_a_final()
    before = scores(cem)
    game.crash()
    host, cem = game.console(), game.come_back(cem)
    assert cem.last(Phase).finalists == list(cem.last(Boards).boards) == [ana.id, ben.id]
    game.send(host, ask.LeaveFinal())
    assert scores(cem) == before


def test_a_final_goes_on_without_one_finalist_and_ends_without_any():
    game, host, ana, ben, cem = in_a_final()
    game.send(host, ask.Remove(ana.id))
    game.drop(ben)
    game.wait(61)
    assert phase(cem) == "reveal"
    game.send(host, ask.Remove(ben.id))
    game.next_round(host)
    assert phase(cem) == "finished"


def test_a_watcher_who_leaves_during_a_final_keeps_their_seat_and_score():
    game, host, _, _, cem = in_a_final()
    score = scores(cem)[cem.id]
    game.send(cem, ask.Leave())
    game.send(host, ask.LeaveFinal())
    assert game.come_back(cem).last(SeatState).standing.score == score > 0


def test_what_starts_from_a_finals_podium_follows_the_match_before_it():
    game, host, ana, ben, cem = in_a_final()
    before = scores(cem)
    game.send(host, ask.End())
    game.start(host, ask.StartFinal([cem.id, ana.id]))
    game.send(host, ask.End())
    game.send(host, ask.Rematch())
    assert cem.last(Phase).finalists == []
    game.send(host, ask.End())
    assert scores(ben) == before


def test_commands_that_come_twice_late_or_wrong_do_nothing():
    game, host, ana, ben, cem = at_the_podium()
    game.send(cem, ask.Leave())
    for ids, code in (([ana.id] * 2, "malformed"), ([ana.id, cem.id], "not_found")):
        with refused(code):
            game.send(host, ask.StartFinal(ids))
    with refused("not_allowed"):
        game.send(ana, ask.StartFinal([ana.id, ben.id]))
    start = ask.StartFinal([ana.id, ben.id], match=game.room.match.id, phase="finished")
    game.send(host, start)
    with refused("stale"):
        game.send(host, start)
    with refused("out_of_turn"):
        game.send(host, ask.StartFinal([ana.id, ben.id]))
    game.send(host, ask.LeaveFinal())
    for late in (ask.LeaveFinal(), ask.HideBoards()):
        with refused("stale"):
            game.send(host, late)


def test_a_friend_who_hosts_can_be_a_finalist_or_watch():
    game = Game(open_boards=False)
    host, (ana, ben) = game.playing_host(), game.players(2)
    game.start(host)
    for finalists, watcher in (((ana, ben), host), ((host, ana), ben)):
        game.send(host, ask.End())
        game.start(host, ask.StartFinal([own.id for own in finalists]))
        game.wait()
        assert list(watcher.last(Boards).boards) == [own.id for own in finalists]
        watcher.heard.clear()
    assert not host.all(Boards)


@pytest.mark.parametrize("mode", MODES)
def test_a_board_is_shown_only_at_the_reveal_and_without_a_name_unless_asked(mode):
    game, host, ana, ben = racing(kind="class", mode=mode)
    wall = game.spectator()
    game.blunder(ana)
    game.solve(ben)
    with refused("out_of_turn"):
        game.send(host, ask.ShowBoards([ana.id]))
    game.send(host, ask.Next())
    game.send(host, ask.ShowBoards([ana.id, ben.id]))
    shown = {(own.id, own.name, own.solved) for own in wall.last(Stage).boards}
    assert shown == {("", "", False), ("", "", True)}
    game.send(host, ask.ShowBoards([ana.id], named=True))
    game.send(host, ask.Rename(ana.id, "Anna"))
    assert [own.name for own in ben.last(Stage).boards] == ["Anna"]


def test_nameless_boards_are_not_in_the_order_in_which_they_were_picked():
    def first_is_solved(seed):
        game, host, ana, ben = racing(seed=seed)
        game.solve(ana)
        game.send(host, ask.Next())
        game.send(host, ask.ShowBoards([ana.id, ben.id]))
        return ben.last(Stage).boards[0].solved

    assert set(map(first_is_solved, range(10))) == {True, False}


@pytest.mark.parametrize("taking_down", [lambda _: ask.HideBoards(), ask.Remove])
def test_a_shown_board_holds_the_reveal_across_a_restart_until_it_is_taken_down(taking_down):
    game, host, ana, ben = racing(paced=False)
    game.send(host, ask.Next())
    for _ in range(2):
        game.send(host, ask.ShowBoards([ana.id]))
    assert len(ben.all(Stage)) == 1
    game.crash()
    host, wall = game.console(), game.spectator()
    game.wait(60)
    assert (phase(wall), len(wall.last(Stage).boards)) == ("reveal", 1)
    game.send(host, taking_down(ana.id))
    game.wait(8)
    assert (phase(wall), wall.last(Stage).boards) == ("playing", [])
