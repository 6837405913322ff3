from typing import get_args

import pytest

from tests.game.rooms import Game, phase, racing, refused
from wordrace.game.stand_in_host import HOST_GRACE_SECONDS
from wordrace.game.ticking import STUCK_SECONDS
from wordrace.modes import snapshot
from wordrace.protocol import requests as ask
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Boards, Console, Error, Reactions, RoomState, Round, SeatState

SOMEONE = "p2"
EXAMPLES = {
    ask.StartFinal: (["p1", "p2"],),
    ask.ShowBoards: (["p1"],),
    ask.Rename: (SOMEONE,),
    ask.Remove: (SOMEONE,),
    ask.Readmit: (SOMEONE,),
    ask.MoveSeat: (SOMEONE,),
    ask.GrantTime: (SOMEONE, 30),
    ask.SetChallenge: ("p1", "support"),
    ask.GrantHelp: ("p1",),
    ask.GrantTranslation: ("p1",),
    ask.ReadAloud: (1,),
    ask.TakeTurn: (1, 0, "wall"),
    ask.AssignTeam: (SOMEONE, 0),
    ask.UndoRuling: ("item", "text"),
    ask.Rule: ("item", "text", True),
}


def hosts(player):
    return player.last(SeatState).hosts


def among_friends(friends=2, **settings):
    game = Game(**settings)
    host, seated = game.playing_host(), game.players(friends)
    game.start(host)
    return game, host, *seated


def with_a_stand_in(**settings):
    game, host, ana, ben = among_friends(**settings)
    game.drop(host)
    game.wait(HOST_GRACE_SECONDS + 1)
    return game, host, ana, ben


def state(game):
    game.room.clock.played = round(game.room.clock.played, 3)
    told = [len(client.heard) - len(client.all(Error)) for client in game.clients]
    return snapshot.take(game.room), told


@pytest.mark.parametrize("kind", get_args(ask.HostRequest), ids=lambda kind: kind.__name__)
def test_a_pupil_and_a_spectator_are_refused_every_host_request(kind):
    game, _, pupil, _ = racing(kind="class", teams=2)
    for client in (pupil, game.spectator()):
        before = state(game)
        with pytest.raises(Refused, match="Only the host"):
            game.send(client, kind(*EXAMPLES.get(kind, ())))
        assert state(game) == before


@pytest.mark.parametrize("request_", [ask.Guess(1, "nicht"), ask.GiveUp(1), ask.Leave()], ids=repr)
def test_only_a_player_can_play(request_):
    game, host, _ = racing(1, mode="word")
    for client in (host, game.spectator()):
        with refused("not_allowed"):
            game.send(client, request_)


def test_reactions_are_counted_by_the_tick_until_the_host_turns_them_off():
    game, host, ana = racing(1)
    watcher = game.spectator()
    for _ in range(2):
        game.send(watcher, ask.React("clap"))
    game.wait(2)
    assert ana.all(Reactions) == [Reactions({"clap": 2})]
    game.send(host, ask.Configure(reactions=False))
    with refused("not_allowed"):
        game.send(watcher, ask.React("clap"))


def test_a_host_who_plays_learns_no_more_than_a_rival():
    game, host, ana, _ = among_friends()
    game.console()
    game.blunder(ana)
    game.wait(STUCK_SECONDS + 2)
    for request in (ask.Preview(), ask.Skip(game.items[1].answer), ask.Skip("no such item")):
        with refused("not_allowed"):
            game.send(host, request)
    for socket in (host, game.come_back(host)):
        assert not socket.all(Boards)
        assert not any(console.stuck for console in socket.all(Console))


def test_a_host_who_reopens_the_page_gets_the_controls_and_nobody_notices():
    game, host, ana = racing(1)
    heard = len(ana.heard)
    game.drop(host)
    game.wait(HOST_GRACE_SECONDS - 1)
    host = game.console()
    game.wait(5)
    assert ana.heard[heard:] == []
    game.send(host, ask.Next())
    assert phase(ana) == "reveal"


def test_among_friends_hosting_passes_on_until_the_host_is_back():
    game, host, ana, ben = with_a_stand_in()
    assert (hosts(ana), hosts(ben)) == (True, False)
    game.send(ana, ask.Pause())
    assert hosts(game.come_back(host))
    assert not hosts(ana)
    with refused("not_allowed"):
        game.send(ana, ask.Resume())


@pytest.mark.parametrize("goes", [Game.drop, lambda game, host: game.crash()])
def test_in_a_class_hosting_never_passes_to_a_pupil(goes):
    game, host, ana = racing(1, kind="class")
    goes(game, host)
    ana = game.come_back(ana)
    game.wait(HOST_GRACE_SECONDS * 10)
    assert not hosts(ana)


def test_nobody_stands_in_for_a_host_who_has_yet_to_arrive():
    game = Game()
    early = game.player("Early")
    game.wait(HOST_GRACE_SECONDS * 2)
    assert not hosts(early)


def test_hosting_passes_at_once_from_each_who_says_goodbye():
    game, host, ana, ben = among_friends()
    for leaver, heir in ((host, ana), (ana, ben)):
        game.send(leaver, ask.Leave())
        game.wait()
        assert hosts(heir)


def test_a_stand_in_keeps_hosting_through_a_reload_and_a_restart_but_not_for_ever():
    game, _, ana, ben = with_a_stand_in()
    game.crash(down_seconds=600)
    ben = game.come_back(ben)
    game.wait(HOST_GRACE_SECONDS - 1)
    ana = game.come_back(ana)
    assert (hosts(ana), hosts(ben)) == (True, False)
    game.drop(ana)
    game.wait(HOST_GRACE_SECONDS + 1)
    assert (hosts(game.come_back(ana)), hosts(ben)) == (False, True)


def test_a_stand_in_can_remove_a_newcomer_but_has_no_say_over_the_hosts_guests():
    game, host, ana, ben = with_a_stand_in()
    kinds = (ask.Rename, ask.Remove, ask.Readmit, ask.MoveSeat)
    against_guests = [kind(guest.id) for kind in kinds for guest in (host, ben)]
    for request in (*against_guests, ask.Configure(nicknames=True)):
        with refused("not_allowed"):
            game.send(ana, request)
    newcomer = game.player("Newcomer")
    game.send(ana, ask.Remove(newcomer.id))
    assert newcomer.closed_by == "removed"


def test_a_stand_ins_ruling_counts_for_the_round_but_leaves_the_hosts_deck_alone():
    game, _, ana, ben = with_a_stand_in()
    game.room.origin.teacher = "the host's key"
    game.blunder(ben)
    game.send(ana, ask.Next())
    claim = game.appeal(ben)
    game.send(ana, ask.Rule(claim.item, claim.text, accept=True))
    assert ben.last(SeatState).standing.built == 1
    assert [own.teachers for own in game.disk.rulings] == [False]


def test_a_host_who_plays_sees_no_more_on_a_second_socket():
    game = Game(open_boards=False)
    playing, console = game.playing_host(), game.console()
    game.start(playing)
    with refused("not_allowed"):
        game.send(console, ask.Preview())
    assert console.last(Round).tiles == []


def test_everyone_is_told_that_the_host_has_seen_the_items():
    game = Game()
    console, friend = game.console(), game.player("Ana")
    game.send(console, ask.Preview())
    game.wait()
    assert friend.last(RoomState).previewed
    assert game.playing_host().last(RoomState).previewed


def test_everyone_is_told_who_stands_in_and_the_stand_in_whom_they_cannot_touch():
    game = Game()
    host, ana, ben = game.playing_host(), game.player("Ana"), game.player("Ben")
    game.send(host, ask.Leave())
    game.wait()
    assert ben.last(RoomState).stand_in == ana.id
    assert ana.last(Console).protected == [ben.id]
    game.playing_host()
    game.wait()
    assert ben.last(RoomState).stand_in is None


def test_a_friend_renames_themselves_until_the_host_has():
    game = Game()
    host, ana = game.playing_host(), game.player("Ana")
    game.send(ana, ask.SetName("Anna"))
    assert [own.name for own in host.last(RoomState).players] == ["Host", "Anna"]
    game.send(host, ask.Rename(ana.id, "Ann"))
    assert not ana.last(SeatState).may_rename
    with refused("not_allowed"):
        game.send(ana, ask.SetName("Anna"))


def test_a_pupil_cannot_rename_themselves():
    game = Game(kind="class")
    with refused("not_allowed"):
        game.send(game.player("Ana"), ask.SetName("Anna"))
