import pytest

from tests.game.rooms import SECONDS, Game, outcomes, phase, places, racing, refused
from wordrace.game.offline_players import AWAY_GRACE_SECONDS
from wordrace.modes.registry import MODES
from wordrace.protocol import requests as ask
from wordrace.protocol.events import Boards, Done, Finished, Phase, Reveal, Round, Tick, Winner


@pytest.mark.parametrize("mode", MODES)
def test_a_match_runs_by_itself_from_lobby_to_podium(mode):
    game = Game(mode=mode, rounds=2, paced=False, countdown_seconds=3, reveal_seconds=7)
    host, friend, watcher = game.playing_host(), game.player("Ben"), game.spectator()
    game.send(host, ask.Start())
    game.wait(2.5)
    assert not friend.all(Round)
    game.wait(1)
    for _ in range(2):
        game.solve(friend, host)
        game.wait(8)

    heard = [(event.phase, event.round) for event in watcher.all(Phase)]
    rounds = [(name, number) for number in (1, 2) for name in ("playing", "reveal")]
    assert heard == [("lobby", 0), ("countdown", 1), *rounds, ("finished", 2)]
    assert [winner.id for winner in watcher.all(Winner)] == [friend.id, friend.id]
    podium = watcher.last(Finished).standings
    assert [(own.id, own.rank, own.built) for own in podium] == [(friend.id, 1, 2), (host.id, 2, 2)]
    assert (game.stored.finished, game.stored.standings) == (True, podium)


def test_everyone_with_one_board_shape_gets_the_same_deal():
    _, _, ana, ben = racing()
    assert ana.last(Round) == ben.last(Round)


@pytest.mark.parametrize("apart", [0.1, 0])
def test_finishers_within_a_tick_rank_by_their_last_drop_not_by_joining(apart):
    game, host, ana, ben, cleo = racing(3)
    for player in (cleo, ana, ben):
        game.solve(player)
        game.wait(apart)
    assert not host.all(Winner)
    game.wait()
    assert [winner.id for winner in host.all(Winner)] == [cleo.id]
    assert places(host) == {cleo.id: 1, ana.id: 2, ben.id: 3}


def test_the_others_play_on_after_the_winner_until_time_is_up():
    game, host, ana, ben, cleo, dev = racing(4)
    game.solve(ana)
    game.wait(30)
    game.solve(ben)
    game.blunder(cleo)
    game.wait(SECONDS - 31)
    assert phase(host) == "playing"
    game.wait(2)
    first, second, unfinished, idle = (outcomes(host)[own.id] for own in (ana, ben, cleo, dev))
    assert first.points > second.points > unfinished.points > idle.points == 0
    assert (second.place, second.seconds, unfinished.place) == (2, 30, None)


def test_a_quicker_win_scores_more():
    def points(after):
        game, host, ana = racing(1)
        game.wait(after)
        game.solve(ana)
        game.wait()
        return outcomes(host)[ana.id].points

    assert points(after=5) > points(after=50)


def test_equal_scores_share_a_rank():
    game, host, ana, *_ = racing(3)
    game.solve(ana)
    game.send(host, ask.End())
    assert [own.rank for own in host.last(Finished).standings] == [1, 2, 2]


def test_a_board_is_not_solved_while_a_tile_is_held():
    game, host, ana, _ = racing()
    game.solve(ana)
    tile = game.come_back(ana).last(Round).tiles[0]
    game.send(game.clients[-1], ask.Drag(1, tile.id, [(tile.x, tile.y)], held=True))
    game.wait(5)
    assert not host.all(Winner)
    assert host.last(Tick).progress[ana.id] == 99


def test_a_tick_is_left_out_when_nothing_changed():
    game, _, ana, ben = racing()
    game.blunder(ana)
    game.wait(5)
    (tick,) = ben.all(Tick)
    assert 0 == tick.progress[ben.id] < tick.progress[ana.id] < 100


def test_a_late_joiner_plays_at_once_and_is_waited_for():
    game, host, ana = racing(1)
    for _ in range(2):
        game.send(host, ask.Next())
        game.next_round(host)
    late = game.player("Late")
    assert late.last(Round).round == 3
    game.solve(ana)
    game.wait(20)
    game.solve(late)
    game.wait()
    assert places(host) == {ana.id: 1, late.id: 2}


def test_someone_who_joins_at_the_last_reveal_is_not_in_the_results():
    game, host, ana = racing(1, rounds=1)
    game.send(host, ask.Next())
    game.player("Late")
    game.send(host, ask.Next())
    assert [own.id for own in host.last(Finished).standings] == [ana.id]


def test_a_spectator_takes_no_seat_and_delays_nothing():
    game, _, ana = racing(1)
    game.room.max_seats = 1
    watcher = game.spectator()
    game.solve(ana)
    game.wait()
    assert places(watcher) == {ana.id: 1}
    assert list(watcher.last(Boards).boards) == [ana.id]


def test_a_round_waits_only_briefly_for_someone_who_dropped_out():
    game, host, ana, ben = racing()
    game.drop(ben)
    game.solve(ana)
    game.wait(AWAY_GRACE_SECONDS - 1)
    assert phase(host) == "playing"
    game.wait(2)
    assert phase(host) == "reveal"


def test_giving_up_keeps_the_credit_for_the_last_moves():
    game, host, ana = racing(1)
    game.blunder(ana)
    game.send(ana, ask.GiveUp(1))
    game.wait()
    assert phase(host) == "reveal"
    assert ana.last(Done).outcome.points > 0


def test_an_answer_sent_twice_or_for_another_round_changes_nothing():
    game, host, ana = racing(1, mode="plural")
    first = ask.Answer(1, game.items[0].cards[0].plural, item=0)
    game.send(ana, first)
    with refused("stale"):
        game.send(ana, first)
    game.send(host, ask.Next())
    assert outcomes(host)[ana.id].progress == 50
    game.next_round(host)
    with refused("stale"):
        game.send(ana, first)
    with refused("out_of_turn"):
        game.send(ana, ask.Answer(3, "early"))
    assert game.come_back(ana).last(Round).question.item == 0


def test_a_move_between_the_deadline_and_the_next_tick_is_too_late():
    game, _, ana = racing(1, mode="word", seconds=5.1)
    game.wait(5.3)
    with refused("out_of_turn"):
        game.solve(ana)


def test_a_rematch_starts_from_nothing_and_is_stored_apart():
    game, host, ana = racing(1, rounds=1)
    game.solve(ana)
    game.send(host, ask.End())
    game.start(host, ask.Rematch())
    game.send(host, ask.End())
    first, second = (game.disk.matches[own.match].standings[0] for own in host.all(Finished))
    assert first.score > second.score == 0


def test_practice_needs_no_lobby_and_goes_round_its_deck_again():
    game = Game(kind="practice", rounds=None, paced=False, reveal_seconds=0)
    learner = game.playing_host()
    for _ in range(len(game.items) + 1):
        game.solve(learner)
        game.wait(1.5)
    *lap, again = (reveal.answer for reveal in learner.all(Reveal))
    assert lap == [item.answer for item in game.items]
    assert again != lap[-1]
    assert learner.last(Reveal).standings[0].built == len(lap) + 1
    with refused("room_locked"):
        game.player("Stranger")


def test_practice_shows_an_answer_for_longer_when_it_was_not_found():
    game = Game(kind="practice", paced=False, reveal_seconds=7)
    learner = game.playing_host()
    game.send(learner, ask.Next())
    assert learner.last(Phase).duration == 7
    game.next_round(learner)
    game.solve(learner)
    game.wait()
    assert learner.last(Phase).duration < 7


def test_a_tick_lists_those_who_are_home_in_the_order_they_came():
    game, host, ana, ben, cem = racing(3, mode="word")
    for player in (cem, ben):
        game.solve(player)
        game.wait(0.1)
    game.wait()
    assert list(host.last(Tick).progress) == [cem.id, ben.id, ana.id]


def test_the_last_bars_do_not_wait_for_the_reveal_to_be_worked_out():
    game, _, ana = racing(players=1)
    heard_in = {}
    ana.overhear = lambda _, event: heard_in.update({type(event): game.room.match.phase})
    game.solve(ana)
    game.wait()
    assert (heard_in[Tick], heard_in[Reveal]) == ("playing", "reveal")
