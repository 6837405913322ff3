import pytest
from msgspec.structs import replace

from tests.coined_items import moves
from tests.game.rooms import SECONDS, Game, outcomes, phase, places, racing, refused
from wordrace.game.offline_players import AWAY_GRACE_SECONDS
from wordrace.game.ticking import STUCK_SECONDS
from wordrace.protocol import requests as ask
from wordrace.protocol.events import (
    Console,
    Done,
    Finished,
    Phase,
    Reveal,
    Round,
    SeatState,
    Upcoming,
)


def test_a_paced_reveal_waits_until_the_host_goes_on_or_stops_pacing():
    game, host, ana = racing(1)
    game.solve(ana)
    game.wait(600)
    assert (phase(ana), ana.last(Phase).remaining) == ("reveal", None)
    game.send(host, ask.Configure(paced=False))
    game.wait(game.room.settings.reveal_seconds + 1)
    assert ana.last(Round).round == 2


def test_a_pause_stops_the_clock_and_the_boards():
    game, host, ana = racing(1)
    game.wait(10)
    game.send(host, ask.Pause())
    game.wait(600)
    game.solve(ana)
    assert game.refusal(ana) == "paused"
    game.send(host, ask.Resume())
    assert (ana.last(Phase).paused, ana.last(Phase).remaining) == (None, SECONDS - 10)
    game.solve(ana)
    game.wait()
    assert outcomes(host)[ana.id].seconds == 10


def test_a_phone_that_slept_through_a_pause_gets_its_time_to_come_back():
    game, host, ana, ben = racing()
    game.solve(ana)
    game.send(host, ask.Pause())
    game.drop(ben)
    game.wait(120)
    game.send(host, ask.Resume())
    game.wait(AWAY_GRACE_SECONDS - 1)
    assert phase(host) == "playing"


def test_added_time_is_for_everyone_and_for_this_round_only():
    game, host, ana = racing(1)
    game.send(host, ask.AddTime(30))
    assert ana.last(Phase).remaining == SECONDS + 30
    game.wait(SECONDS + 20)
    game.solve(ana)
    game.wait()
    assert places(host) == {ana.id: 1}
    game.next_round(host)
    assert ana.last(Phase).remaining == SECONDS


def test_extra_time_lets_one_pupil_play_on():
    game, host, ana, ben = racing(kind="class")
    game.send(host, ask.GrantTime(ana.id, 30))
    assert ana.last(Phase).remaining == SECONDS + 30
    game.wait(SECONDS + 10)
    assert (len(ben.all(Done)), len(ana.all(Done))) == (1, 0)
    game.solve(ben)
    assert game.refusal(ben) == "stale"
    game.solve(ana)
    game.wait()
    assert places(host) == {ana.id: 1, ben.id: None}
    assert host.last(Console).extra_time == {ana.id: 30}


def test_a_tile_still_held_when_time_ran_out_is_not_reported_as_right():
    game, host, ana, ben = racing(kind="class")
    game.send(host, ask.GrantTime(ana.id, 30))
    *laid, last = moves(game.room.live_round, 1, ben.id, right=True)
    for move in (*laid, replace(last, held=True)):
        game.send(ben, move)
    game.wait(SECONDS + 10)
    game.drop(ben)  # which lets go of the tile, in its right place
    game.send(host, ask.Next())
    assert places(host)[ben.id] is None
    assert [part.right for part in game.room.revealed_round.runs[ben.id].parts] == [False]


def test_others_are_told_the_same_whoever_has_extra_time():
    def heard_by_others(seconds):
        game, host, ana, ben = racing(kind="class")
        projector = game.spectator()
        game.send(host, ask.GrantTime(ana.id, seconds))
        game.send(host, ask.Pause())
        game.next_round(host)
        game.next_round(host)
        game.solve(ana, ben)
        game.wait()
        return ben.heard, projector.heard, game.come_back(ben).heard

    assert heard_by_others(45) == heard_by_others(0)


def test_the_reveal_shows_no_time_past_the_rounds_end():
    game, host, ana, ben = racing(kind="class")
    game.send(host, ask.GrantTime(ana.id, 30))
    game.wait(SECONDS + 10)
    game.solve(ana)
    game.wait()
    assert outcomes(ben)[ana.id].seconds == SECONDS
    assert ana.last(Done).outcome.seconds == SECONDS + 10


def test_a_skipped_round_is_neither_revealed_nor_scored():
    game, host, ana, _ = racing()
    game.solve(ana)
    game.wait()
    game.start(host, ask.Skip())
    assert (ana.last(Round).round, ana.all(Reveal)) == (2, [])
    game.send(host, ask.End())
    assert [own.score for own in game.stored.standings] == [0, 0]


def test_an_item_skipped_from_the_preview_is_replaced_by_another():
    game = Game()
    host = game.console()
    game.send(host, ask.Preview())
    skipped, *kept = host.last(Upcoming).items
    game.send(host, ask.Skip(skipped))
    game.wait()
    game.send(host, ask.Preview())
    assert host.last(Upcoming).items == [*kept, game.items[3].answer]


def test_ending_early_scores_moves_that_no_tick_has_seen():
    game, host, ana, _ = racing()
    game.solve(ana)
    game.send(host, ask.End())
    assert [own.built for own in host.last(Finished).standings] == [1, 0]
    assert (host.last(Phase).round, host.last(Phase).rounds) == (1, 1)


@pytest.mark.parametrize(
    "request_",
    [ask.Next(), ask.Pause(), ask.AddTime(), ask.Skip(), ask.End(), ask.Rematch(), ask.Start()],
    ids=repr,
)
def test_an_empty_lobby_has_nothing_to_pace(request_):
    game = Game()
    with refused("out_of_turn"):
        game.send(game.console(), request_)


def test_the_console_marks_who_has_stopped_getting_closer():
    game, host, ana, ben = racing(kind="class")
    game.wait(STUCK_SECONDS - 2)
    game.blunder(ana)
    game.wait(4)
    assert host.last(Console).stuck == [ben.id]


def test_an_abandoned_match_stands_still_until_a_player_returns():
    game, host, ana = racing(1, paced=False)
    game.send(host, ask.AddBots(2, "hard"))
    watcher = game.spectator()
    game.wait(1)
    game.drop(host)
    game.drop(ana)
    game.wait(600)
    assert (watcher.last(Phase).paused, game.disk.matches) == ("empty", {})
    resumed = game.come_back(ana).last(Phase)
    assert (resumed.round, resumed.remaining, resumed.paused) == (1, SECONDS - 1, None)


def test_a_match_abandoned_between_rounds_has_its_results_so_far_stored():
    game, host, ana = racing(1)
    game.solve(ana)
    game.wait()
    game.crash()
    assert not game.stored.finished
    assert game.stored.standings[0].score == outcomes(host)[ana.id].points > 0


def test_playing_again_repeats_nothing_until_the_items_are_used_up():
    game, host, *_ = racing(rounds=5)
    dealt = []
    for _ in range(3):
        while phase(host) != "finished":
            dealt.append(game.room.live_round.item.answer)
            game.start(host, ask.Skip())
        game.start(host, ask.Rematch())
        game.wait(3)
    assert len(dealt) == 15
    assert len(set(dealt[: len(game.items)])) == len(game.items)
    assert len(set(dealt[10:])) == 5


@pytest.mark.parametrize("mode", ["sentence", "plural", "word"])
def test_finishing_practice_just_after_solving_counts_that_round(mode):
    game = Game(kind="practice", mode=mode)
    ana = game.playing_host()
    game.solve(ana)
    game.send(ana, ask.End())
    assert ana.last(Finished).standings[0].built == 1


def test_finishing_practice_in_the_middle_of_a_run_counts_the_nouns_so_far():
    game = Game(kind="practice", mode="plural")
    ana = game.playing_host()
    game.send(ana, ask.Answer(1, game.room.live_round.puzzle.cards[0].plural))
    game.send(ana, ask.End())
    assert ana.last(Finished).standings[0].score > 0
    assert [(own.right, own.asked) for own in ana.last(SeatState).accuracy.values()] == [(1, 1)]
