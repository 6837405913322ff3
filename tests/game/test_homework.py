import pytest

from tests.game.rooms import SECONDS, Game, phase, refused
from wordrace.game import join_and_leave
from wordrace.game.codes import digest
from wordrace.protocol import requests as ask
from wordrace.protocol.events import Phase, Round
from wordrace.protocol.settings import MAX_SECONDS

TOKEN = "the pupil's token"


def at_home(**settings):
    game = Game(kind="homework", **settings)
    seat = join_and_leave.add_seat(game.room, "Ana")
    seat.token, seat.away_since = digest(TOKEN), 0
    return game, game.player(token=TOKEN)


def test_an_open_page_loses_one_timed_round_and_no_more():
    game, ana = at_home(paced=True)
    game.wait(4 * SECONDS)
    assert (phase(ana), ana.last(Phase).round) == ("reveal", 1)


def test_homework_that_was_told_not_to_wait_runs_to_its_end():
    game, ana = at_home(paced=False, reveal_seconds=0)
    game.wait(4 * SECONDS)
    assert phase(ana) == "finished"


def test_an_open_page_loses_no_untimed_round():
    game, ana = at_home(untimed=True)
    dealt = ana.last(Round)
    game.room.clock.played += MAX_SECONDS - 20
    game.wait(40)
    assert ana.closed_by == "put_aside"
    ana = game.come_back(ana)
    game.wait(40)
    assert (phase(ana), ana.last(Round)) == ("playing", dealt)


def test_leaving_keeps_the_deal_and_the_time_left():
    game, ana = at_home()
    dealt = ana.last(Round)
    game.wait(20)
    game.send(ana, ask.Leave())
    game.wait(3 * SECONDS)
    ana = game.come_back(ana)
    assert ana.last(Round) == dealt
    assert ana.last(Phase).remaining == pytest.approx(SECONDS - 20, abs=1)


def test_next_ends_no_round_and_a_miss_does_not_come_back():
    game, ana = at_home()
    for number in (1, 2, 3):
        with refused("stale"):
            game.send(ana, ask.Next())
        game.send(ana, ask.GiveUp(number))
        game.wait()
        game.send(ana, ask.Next())
    assert phase(ana) == "finished"


@pytest.mark.parametrize(
    "request_",
    [ask.Skip(), ask.End(), ask.Pause(), ask.AddTime(), ask.Preview(), ask.Configure(help=True)],
    ids=lambda own: type(own).__name__,
)
def test_a_pupil_is_no_host(request_):
    game, ana = at_home()
    with refused("not_allowed"):
        game.send(ana, request_)


@pytest.mark.parametrize("role", ["player", "spectator", "host"])
def test_nobody_else_enters(role):
    game, _ = at_home()
    with refused("room_locked"):
        game.join(ask.Join(role, "Ben"))
