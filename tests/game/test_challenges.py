from random import Random

import pytest
from msgspec.structs import replace

from tests.game.leak_probes import DECOYS, WORDS, Scene, sentence
from tests.game.rooms import Game, refused
from wordrace.game.room import Viewer
from wordrace.game.views import opening
from wordrace.modes import snapshot
from wordrace.protocol import requests as ask
from wordrace.protocol.events import Challenges, Done, Help, Hint, Reveal, Round

SPARE = ("geht", "euch")


def scene_with(challenge, **settings):
    item = replace(sentence(en=["We swim no more today."]), spare_decoys=SPARE)
    return Scene(item, kind="class", decoys=2, challenge=challenge, **settings)


def texts(client):
    return sorted(tile.text for tile in client.last(Round).tiles)


def test_support_has_no_decoys_and_the_first_tile_laid():
    scene = scene_with("support", help=True)
    view = scene.player.last(Round)
    assert (texts(scene.player), view.decoys) == (sorted(WORDS), 0)
    assert [tile.text for tile in view.tiles if tile.y < view.tray_top] == [WORDS[0]]
    scene.send(ask.AskForHelp(1))
    assert view.tiles[scene.player.last(Help).tile].text == WORDS[1]
    scene.send(ask.PickBoard("tall"))
    view = scene.player.last(Round)
    assert [tile.text for tile in view.tiles if tile.y < view.tray_top] == [WORDS[0]]


def test_stretch_has_more_decoys_and_no_hint_whatever_is_picked():
    scene = scene_with("stretch")
    scene.send(ask.PickHint("en"))
    assert texts(scene.player) == sorted(WORDS + DECOYS + SPARE)
    assert texts(scene.rival) == sorted(WORDS + DECOYS)
    assert {hint.state for hint in scene.player.all(Hint)} == {"withheld"}
    assert (scene.player.last(Round).hint, scene.rival.last(Hint).state) == (None, "ready")


def test_a_whole_order_with_a_decoy_brings_the_hint_and_a_mere_wrong_order_does_not():
    scene = scene_with("stretch")
    scene.lay(*reversed(WORDS))
    scene.game.wait(3)
    assert not any(hint.hint for hint in scene.player.all(Hint))
    scene = scene_with("stretch")
    scene.lay(WORDS[0], "geht", *WORDS[2:])
    scene.game.wait(3)
    assert scene.player.last(Hint).hint == "We swim no more today."


@pytest.mark.parametrize("challenge", ["support", "stretch"])
def test_the_pupil_wins_on_their_own_board_and_the_record_says_so(challenge):
    scene = scene_with(challenge)
    scene.lay(*WORDS)
    assert scene.player.last(Done).outcome.place == 1
    scene.game.send(scene.console, ask.Next())
    assert scene.game.stored.challenges == {scene.player.id: challenge}


def test_a_mistake_with_an_added_decoy_is_shown_to_nobody_else():
    scene = scene_with("stretch")
    scene.lay("wir", "geht", *WORDS[2:], "gehen")
    scene.game.wait(3)
    for request in (ask.Next(), ask.ShowBoards([scene.player.id])):
        scene.game.send(scene.console, request)
    assert scene.rival.last(Reveal)
    assert b"geht" not in scene.heard(scene.rival, scene.spectator, scene.console)


def test_it_starts_with_the_next_round_and_only_the_asker_is_told():
    game = Game(kind="class")
    host, projector, ana = game.console(), game.console(), game.player("Ana")
    game.start(host)
    game.send(host, ask.SetChallenge(ana.id, "support"))
    assert host.last(Challenges).challenges == {ana.id: "support"}
    assert not projector.all(Challenges)
    ana = game.come_back(ana)
    assert not any(tile.moved for tile in ana.last(Round).tiles)
    game.send(host, ask.Next())
    game.next_round(host)
    game.send(host, ask.SetChallenge(ana.id))
    assert sum(tile.moved for tile in game.come_back(ana).last(Round).tiles) == 1


def test_a_pupils_own_deal_is_in_the_snapshot():
    scene = scene_with("stretch")
    room, player = scene.game.room, scene.player.id
    restored = snapshot.restore(snapshot.take(room), Random(0))
    assert restored.roster.seats[player].challenge == "stretch"
    viewer = Viewer("player", player)
    assert opening(restored, restored.live_round, viewer) == opening(room, room.live_round, viewer)


@pytest.mark.parametrize("mode", ["plural", "vocabulary"])
@pytest.mark.parametrize("answering", ["type", "choose"])
def test_in_a_race_of_questions_support_chooses_and_stretch_types(mode, answering):
    game = Game(kind="class", mode=mode, answering=answering)
    host, pupils = game.console(), game.players(3)
    for pupil, challenge in zip(pupils, [None, "support", "stretch"], strict=True):
        game.send(host, ask.SetChallenge(pupil.id, challenge))
    game.start(host)
    usual, supported, stretched = (own.last(Round).question.choices for own in pupils)
    assert (bool(usual), bool(supported), stretched) == (answering == "choose", True, None)
    assert not usual or len(supported) == max(len(usual) - 1, 2)
    game.solve(*pupils)
    game.wait()
    assert all(own.last(Done).outcome.place for own in pupils)


def test_friends_have_no_support():
    game = Game()
    host, ana = game.console(), game.player("Ana")
    with refused("not_allowed"):
        game.send(host, ask.SetChallenge(ana.id, "support"))
