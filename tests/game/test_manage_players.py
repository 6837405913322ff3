"""Removing a pupil, letting them back, and those who knock afterwards."""

import pytest

from tests.game.rooms import Game, places, racing, refused
from wordrace.game.join_and_leave import MAX_WAITING
from wordrace.protocol import requests as ask
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Console, Finished, Leader, Reveal, RoomState, Welcome

TOKEN = "a token that a newcomer made up"


def names(client, kind=RoomState):
    told = client.last(kind)
    return [own.name for own in (told.players if kind is RoomState else told.standings)]


@pytest.mark.parametrize("at_the_podium", [False, True])
def test_a_winner_who_was_removed_at_the_reveal_comes_back_with_their_score(at_the_podium):
    game, host, ana, ben = racing(kind="class", rounds=2)
    game.solve(ana, ben)
    game.wait()
    had = host.last(Reveal).standings[0].score
    game.send(host, ask.Remove(ana.id))
    assert places(host) == {ben.id: 1}
    game.next_round(host)
    steps = [ask.End(), ask.Readmit(ana.id)]
    for step in steps if at_the_podium else reversed(steps):
        game.send(host, step)

    rounds = [own for record in game.disk.rounds.values() for own, _ in record.results]
    assert sum(own.points for own in rounds if own.id == ana.id) == had
    for standings in (host.last(Finished).standings, game.stored.standings):
        assert [(own.score, own.rank) for own in standings if own.id == ana.id] == [(had, 1)]


def test_the_wall_follows_a_winner_who_is_renamed_removed_and_overtaken():
    game, host, ana, ben, _ = racing(3)
    wall = game.spectator()
    game.solve(ana)
    game.wait()
    game.send(host, ask.Rename(ana.id, "Anna"))
    game.send(host, ask.Remove(ana.id))
    game.solve(ben)
    game.wait()
    assert [own.name for own in wall.all(Leader)] == ["Anna", "", "Player B"]
    assert game.spectator().last(Leader).id == ben.id


def test_an_offered_name_shows_only_to_the_host_until_they_readmit():
    game, host, ana, _ = racing(rounds=1)
    game.solve(ana)
    game.send(host, ask.End())
    game.send(host, ask.Remove(ana.id))
    with refused("removed"):
        game.player("Offered", token=ana.token)
    game.send(host, ask.Configure(locked=True))
    assert host.last(Console).removed == {ana.id: "Offered"}
    assert names(game.spectator(), Finished)[0] == game.stored.standings[0].name == "Player A"
    game.send(host, ask.Readmit(ana.id))
    assert names(host, Finished)[0] == game.stored.standings[0].name == "Offered"


def test_the_name_that_a_pupil_first_typed_does_not_undo_the_teachers():
    game, host, ana, _ = racing()
    game.send(host, ask.Rename(ana.id, "Anna"))
    game.send(host, ask.Remove(ana.id))
    with refused("removed"):
        game.player("Player A", token=ana.token)
    game.send(host, ask.Readmit(ana.id))
    assert game.player("Player A", token=ana.token).last(Welcome).name == "Anna"


def test_a_removed_pupils_name_is_free_and_they_are_numbered_on_coming_back():
    game = Game()
    host, first, second = game.console(), game.player("Anna"), game.player("Anna")
    game.send(host, ask.Remove(first.id))
    game.send(host, ask.Rename(second.id, "Anna"))
    game.send(host, ask.Readmit(first.id))
    assert names(host) == ["Anna 2", "Anna"]
    with refused("malformed"):
        game.send(host, ask.Rename(second.id, "  "))


def test_a_pupil_who_is_removed_at_the_podium_does_not_share_a_name_on_it():
    game, host, first, second = racing(rounds=1)
    game.send(host, ask.Rename(first.id, "Anna"))
    game.solve(first)
    game.send(host, ask.End())
    game.send(host, ask.Remove(first.id))
    game.send(host, ask.Rename(second.id, "Anna"))
    assert names(host, Finished) == ["Anna 2", "Anna"]


def knocking():
    game, host, ana, ben = racing(kind="class")
    game.send(host, ask.Remove(ana.id))
    for _ in range(2):
        with refused("waiting"):
            game.player("Again", new_token=TOKEN)
    game.wait()
    assert names(ben) == ["Player B"]
    (newcomer,) = host.last(Console).waiting
    return game, host, newcomer


@pytest.mark.parametrize("everyone", [False, True])
def test_after_a_removal_a_newcomer_waits_for_the_teachers_nod(everyone):
    game, host, newcomer = knocking()
    game.send(host, ask.Configure(approve_newcomers=False) if everyone else ask.Readmit(newcomer))
    again = game.player("Again", new_token=TOKEN)
    game.solve(again)
    game.send(host, ask.Next())
    assert places(host)[newcomer] == 1


def test_a_newcomer_who_is_turned_down_stays_out():
    game, host, newcomer = knocking()
    game.send(host, ask.Remove(newcomer))
    game.send(host, ask.Configure(approve_newcomers=False))
    with refused("removed"):
        game.player("Again", new_token=TOKEN)


def test_a_program_that_made_up_no_token_is_given_one_to_wait_with():
    game, host, _ = knocking()
    with pytest.raises(Refused) as refusal:
        game.player("Robo")
    game.send(host, ask.Readmit(list(host.last(Console).waiting)[-1]))
    assert game.player(token=refusal.value.detail).last(Welcome).name == "Robo"


def test_a_flood_of_knocks_does_not_keep_the_next_newcomer_from_the_list():
    game, host, _ = knocking()
    for number in range(MAX_WAITING + 1):
        with refused("waiting"):
            game.player(f"Flood {number}")
    waiting = list(host.last(Console).waiting.values())
    assert (len(waiting), waiting[-1]) == (MAX_WAITING, f"Flood {MAX_WAITING}")


@pytest.mark.parametrize(("kind", "bot"), [("friends", False), ("class", True)])
def test_removing_a_friend_or_a_bot_leaves_the_door_open(kind, bot):
    game, host, ana, _ = racing(kind=kind)
    game.send(host, ask.AddBots())
    game.send(host, ask.Remove("p3" if bot else ana.id))
    assert game.player("Cleo").id
