import pytest

from tests.game.rooms import Game, racing, refused
from wordrace.live.room import hand_limit
from wordrace.protocol import requests as ask
from wordrace.protocol import wire
from wordrace.protocol.events import Error, Following, Hand, Stream

PATH = [(10.0, 20.0), (30.5, 40.0), (50.0, 60.0)]


def drag(game, player, path=PATH, *, tile=0, held=True):
    game.send(player, ask.Drag(game.room.match.number, tile, list(path), held))


def follower(game, *players):
    fan = game.spectator()
    game.send(fan, ask.Follow(players[0].id, [other.id for other in players[1:]]))
    return fan


def points(client):
    return [point for hand in client.all(Hand) for point in hand.path]


def test_a_follower_gets_every_point_without_waiting_for_a_tick_and_nobody_else_does():
    game, host, ana, ben = racing()
    fan, bystander, bens_fan = follower(game, ana), game.spectator(), follower(game, ben)
    drag(game, ana)
    drag(game, ana, PATH[::-1], held=False)
    assert fan.last(Following).ids == [ana.id]
    assert fan.all(Hand) == [Hand(ana.id, 0, PATH, True, 1), Hand(ana.id, 0, PATH[::-1], False, 1)]
    game.wait()
    assert not any(other.all(Hand) for other in (host, ana, ben, bystander, bens_fan))


def test_a_player_is_asked_for_the_whole_path_only_while_someone_follows():
    game, _, ana, ben = racing()
    first, second = follower(game, ana), follower(game, ana)
    assert ana.last(Stream) == Stream(every_ms=200, whole_path=True)
    game.send(first, ask.Follow(""))
    game.wait()
    assert ana.last(Stream).whole_path
    game.actor.drop(second)
    game.wait()
    assert [rate.whole_path for rate in ana.all(Stream)] == [False, True, False]
    assert ben.all(Stream) == [Stream(every_ms=450, whole_path=False)]
    assert not first.all(Stream)


def test_a_hand_is_encoded_once_for_many_and_not_at_all_for_nobody(monkeypatch):
    game, _, ana, ben = racing()
    fans = [follower(game, ana) for _ in range(5)]
    encode, encoded = wire.encode, []
    monkeypatch.setattr(wire, "encode", lambda event: encoded.append(event) or encode(event))
    drag(game, ana)
    drag(game, ben)
    game.wait()
    assert [event.id for event in encoded if isinstance(event, Hand)] == [ana.id]
    assert all(points(fan) == PATH for fan in fans)


def test_a_follow_replaces_the_last_and_an_empty_one_or_leaving_stops_it():
    game, _, ana, ben, cem = racing(3)
    fan, leaver = follower(game, ana), follower(game, ana)
    game.drop(leaver)
    game.send(fan, ask.Follow(ben.id, [cem.id, ben.id]))
    for player in (ana, ben, cem):
        drag(game, player)
    game.send(fan, ask.Follow(""))
    drag(game, ben)
    game.wait()
    assert [hand.id for hand in fan.all(Hand)] == [ben.id, cem.id]
    assert not game.room.followed


def test_a_follow_from_the_lobby_outlasts_the_players_reconnect_and_a_new_round():
    game = Game()
    host, (ana, _) = game.console(), game.players(2)
    fan = follower(game, ana)
    game.start(host)
    game.drop(ana)
    ana = game.come_back(ana)
    game.send(host, ask.Next())
    game.next_round(host)
    drag(game, ana)
    assert (fan.last(Hand).round, points(fan)) == (2, PATH)


def test_a_refused_drag_is_not_passed_on():
    game, host, ana, _ = racing()
    fan = follower(game, ana)
    with refused("wrong_move"):
        drag(game, ana, tile=99)
    game.send(host, ask.Pause())
    with refused("paused"):
        drag(game, ana)
    assert not fan.all(Hand)


@pytest.mark.parametrize("settings", [{"kind": "class"}, {"open_boards": False}])
def test_where_boards_are_closed_only_the_console_follows(settings):
    game, host, ana, ben = racing(**settings)
    watcher = game.spectator()
    for client in (watcher, ben):
        with refused("not_allowed"):
            game.send(client, ask.Follow(ana.id))
    game.send(host, ask.Follow(ana.id))
    drag(game, ana)
    assert [points(client) for client in (host, watcher, ben)] == [PATH, [], []]


def test_a_player_cannot_follow_even_where_boards_are_open():
    game, _, ana, ben = racing()
    with refused("not_allowed"):
        game.send(ben, ask.Follow(ana.id))


def test_nobody_and_a_removed_player_cannot_be_followed():
    game, host, ana, ben = racing()
    fan = follower(game, ana, ben)
    game.send(host, ask.Remove(ben.id))
    assert fan.last(Following).ids == [ana.id]
    for request in (ask.Follow("p9"), ask.Follow(ben.id), ask.Follow(ana.id, ["p9"])):
        with refused("not_found"):
            game.send(fan, request)


def test_a_follow_ends_with_the_right_to_read_and_does_not_come_back_with_it():
    game, host, ana, _ = racing()
    for _ in range(2):
        fan = follower(game, ana)
        game.send(host, ask.Configure(open_boards=False))
        drag(game, ana)
        game.send(host, ask.Configure(open_boards=True))
        drag(game, ana)
        game.wait()
        assert (fan.last(Following).ids, points(fan)) == ([], [])


def test_a_console_stops_following_when_its_host_sits_down_to_play():
    game, host, ana, _ = racing(kind="class")
    game.send(host, ask.Follow(ana.id))
    game.playing_host()
    drag(game, ana)
    assert (host.last(Following).ids, points(host)) == ([], [])


def test_a_bots_hand_moves_along_a_path():
    game = Game()
    host, _ = game.console(), game.player()
    game.send(host, ask.AddBots(1, "hard"))
    game.send(host, ask.Follow("p2"))
    game.start(host)
    game.wait(10)
    assert {hand.held for hand in host.all(Hand)} == {True, False}
    assert all(len(set(hand.path)) > 3 for hand in host.all(Hand) if hand.held)


def test_a_flood_of_frames_is_joined_up_with_every_point_in_order():
    game, _, ana, _ = racing()
    fan, sent = follower(game, ana), [(float(x), 5.0) for x in range(300)]
    for point in sent:
        drag(game, ana, [point], held=point != sent[-1])
    game.wait()
    assert points(fan) == sent
    assert len(fan.all(Hand)) == hand_limit.AT_ONCE + 2
    assert not fan.last(Hand).held


def test_a_flood_of_points_is_cut_off_until_the_next_tick():
    game, _, ana, _ = racing()
    fan = follower(game, ana)
    for _ in range(100):
        drag(game, ana, PATH[:1] * ask.MAX_PATH_POINTS)
    game.wait()
    drag(game, ana)
    assert len(points(fan)) == hand_limit.MAX_POINTS + len(PATH)
    assert not ana.all(Error)
