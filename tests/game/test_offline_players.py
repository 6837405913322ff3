"""Players who are away, late, or on another clock than the rest."""

import pytest

from tests.game.rooms import SECONDS, Game, outcomes, phase, racing, refused
from wordrace.game.manage_players import HANDOVER_SECONDS
from wordrace.game.offline_players import AWAY_GRACE_SECONDS
from wordrace.protocol import requests as ask
from wordrace.protocol.events import (
    Done,
    Finished,
    Granted,
    Handover,
    MovedSeat,
    Phase,
    Reveal,
    RoomState,
    SeatState,
    Waiting,
)


def stored_parts(game, number=1):
    results = game.disk.rounds[game.room.match.id, number].results
    return {outcome.id: parts for outcome, parts in results}


def test_a_round_says_whom_it_waits_for_and_that_friend_can_still_finish():
    game, host, ana, ben = racing(seconds=300)
    game.drop(ben)
    game.wait(5)
    assert not ana.all(Waiting)
    game.solve(ana)
    game.wait(15)
    (told,) = ana.all(Waiting)
    assert told.names == {ben.id: "Player B"}
    assert told.seconds == pytest.approx(AWAY_GRACE_SECONDS - 5, abs=1)
    assert game.spectator().last(Waiting).seconds < told.seconds

    ben = game.come_back(ben)
    game.wait()
    assert ana.last(Waiting).names == {}
    game.solve(ben)
    game.wait()
    assert outcomes(host)[ben.id].place == 2


def test_a_pupil_who_was_offline_and_made_no_move_did_not_reach_the_round():
    game, host, ana, ben, cleo = racing(3)
    game.blunder(ben)
    game.wait()
    game.drop(ana)
    game.drop(ben)
    game.send(host, ask.Next())
    assert outcomes(host)[ana.id].excused == "away"
    assert {player: len(parts) for player, parts in stored_parts(game).items()} == {
        ana.id: 0,
        ben.id: 1,
        cleo.id: 1,
    }


def test_a_seat_stays_on_its_device_until_the_new_one_takes_it():
    game, host, ana, _ = racing()
    game.send(host, ask.MoveSeat(ana.id))
    ana = game.come_back(ana)
    game.send(host, ask.Configure(locked=True))
    moved = game.player(token=host.last(Handover).token)
    assert (moved.id, ana.closed_by, host.last(MovedSeat).id) == (ana.id, "replaced", ana.id)
    with refused("unknown_token"):
        game.come_back(ana)


def test_a_player_who_is_renamed_while_awaited_is_awaited_under_the_new_name():
    game, host, ana, ben = racing()
    game.drop(ana)
    game.solve(ben)
    game.wait()
    game.send(host, ask.Rename(ana.id, "Anna"))
    assert ben.last(Waiting).names == {ana.id: "Anna"}


def test_a_round_waits_while_a_handover_is_open_and_its_code_then_expires():
    game, host, ana, ben = racing(seconds=3600)
    game.drop(ana)
    game.send(host, ask.MoveSeat(ana.id))
    game.solve(ben)
    game.wait(HANDOVER_SECONDS - 1)
    assert phase(host) == "playing"
    game.wait(2)
    assert phase(host) == "reveal"
    with refused("unknown_token"):
        game.player(token=host.last(Handover).token)


@pytest.mark.parametrize(("away", "counted"), [(20, 20), (1000, SECONDS)])
def test_a_lone_players_time_away_counts_but_does_not_run_their_clock_down(away, counted):
    game = Game(kind="practice")
    ana = game.playing_host()
    game.wait(2)
    game.drop(ana)
    game.wait(away)
    ana = game.playing_host()
    assert ana.last(Phase).remaining == pytest.approx(SECONDS - 2, abs=1)
    game.solve(ana)
    game.wait()
    assert ana.last(Done).outcome.seconds == pytest.approx(counted + 2, abs=1)


def in_extra_time(**settings):
    game, host, slow, other = racing(kind="class", **settings)
    game.send(host, ask.GrantTime(slow.id, 20))
    assert host.last(Granted).next_round is False
    game.wait(SECONDS + 1)
    return game, host, slow, other


def test_time_that_is_added_during_extra_time_shows_only_to_those_who_can_use_it():
    game, host, slow, other = in_extra_time()
    wall = game.spectator()
    game.send(host, ask.AddTime(30))
    assert other.last(Phase).remaining == wall.last(Phase).remaining == 0
    assert slow.last(Phase).remaining == host.last(Phase).overtime == pytest.approx(49, abs=1)
    game.wait(45)
    game.solve(slow)
    game.wait()
    assert outcomes(host)[slow.id].place == 1


def test_extra_time_for_a_pupil_whose_round_is_over_starts_with_the_next():
    game, host, _, other = in_extra_time()
    game.send(host, ask.GrantTime(other.id, 30))
    assert host.last(Granted).next_round is True
    other = game.come_back(other)
    assert other.last(Phase).remaining == 0
    game.send(host, ask.Next())
    game.next_round(host)
    assert other.last(Phase).duration == SECONDS + 30


def test_one_who_joins_after_the_common_clock_starts_with_the_next_round():
    game, host, *_ = in_extra_time()
    late = game.player("Late")
    assert late.last(Done).outcome.excused == "late"
    game.send(host, ask.Next())
    assert late.id not in {*outcomes(host), *stored_parts(game)}
    game.next_round(host)
    game.solve(late)
    game.send(host, ask.Next())
    assert outcomes(host)[late.id].place == 1


def test_latecomers_and_bots_do_not_move_a_teams_average():
    game, host, ana, ben = racing(teams=2, rounds=1)
    game.send(host, ask.AddBots(2))
    game.solve(ana, ben)
    game.send(host, ask.Next())
    scores = {own.team: own.score for own in host.last(Reveal).standings if not own.bot}
    late = game.player("Late")
    game.wait()
    told = [host.last(RoomState).teams, host.last(Reveal).teams]
    game.send(host, ask.Next())
    for teams in (*told, host.last(Finished).teams, game.stored.teams):
        assert {own.team: own.score for own in teams} == scores
    assert [own.last(SeatState).place for own in (ana, late, game.player("Later"))] == [
        1,
        None,
        None,
    ]
