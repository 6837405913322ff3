"""Rounds that are heard: who gets the text, who speaks it, and who reads the translation."""

import pytest
from msgspec.structs import replace

from tests.game.rooms import Game, phase, racing, refused
from wordrace.game.stand_in_host import HOST_GRACE_SECONDS
from wordrace.language.sentence import Sentence
from wordrace.modes.sentence.item import SentenceItem
from wordrace.protocol import requests as ask
from wordrace.protocol.events import Console, Done, Hint, Reveal, Round, SeatState, Speech

TEXT, HINT = "Wir gehen heute schwimmen.", "We are going swimming today."
TILES = ("wir", "gehen", "heute", "schwimmen")
OTHER_ORDER = ("heute", "gehen", "wir", "schwimmen")
SENTENCE = Sentence("de", TEXT, TILES, (OTHER_ORDER,), {"en": [HINT]})


def listening(kind="class", **settings):
    item = SentenceItem(replace(SENTENCE, ends=("first", "last")))
    return racing(items=[item], rounds=1, kind=kind, prompt="listen", **settings)


def test_in_a_class_only_the_host_gets_the_text_and_nobody_the_translation():
    game, host, ana, _ = listening()
    assert host.last(Speech) == Speech(1, "de", [TEXT])
    for client in (ana, game.spectator()):
        assert not client.all(Speech)
        assert client.last(Round).heard
        assert (client.last(Hint), client.last(Round).hint) == (Hint(1, "listen"), None)
    game.send(host, ask.Next())
    assert ana.last(Reveal).solution["translations"] == {"en": HINT}


def test_among_friends_each_player_gets_it_whoever_hosts_but_no_spectator():
    game = Game(prompt="listen")
    host, ana, watcher = game.playing_host(), game.player("Ana"), game.spectator()
    game.start(host)
    assert host.last(Speech) == ana.last(Speech)
    game.drop(host)
    game.wait(HOST_GRACE_SECONDS + 1)
    game.send(ana, ask.Next())
    game.next_round(ana)
    assert ana.last(Speech).lines == [game.room.live_round.item.answer]
    assert not watcher.all(Speech)


def test_a_friend_who_gives_a_head_start_hears_nothing_until_it_is_over():
    game = Game(prompt="listen")
    host, ana = game.playing_host(), game.player("Ana")
    game.send(ana, ask.Handicap(5))
    game.start(host)
    assert not ana.all(Speech)
    game.wait(6)
    assert ana.all(Speech)


def test_the_first_screen_to_offer_speaks_and_a_reload_does_not_reopen_its_turn():
    game, console, *_ = listening()
    wall = game.console()
    game.send(wall, ask.TakeTurn(1, 0, "wall"))
    game.send(console, ask.TakeTurn(1, 0, "console"))
    assert {own.last(Speech).speaker for own in (wall, console, game.console())} == {"wall"}

    game.send(console, ask.ReadAloud(1, slow=True))
    game.send(wall, ask.TakeTurn(1, 0, "wall"))
    assert wall.last(Speech) == Speech(1, "de", [TEXT], turn=1, slow=True)


def test_two_screens_that_move_on_together_open_one_turn():
    game, host, *_ = racing(kind="class", mode="vocabulary", prompt="listen")
    for _ in range(2):
        game.send(host, ask.ReadAloud(1, line=1, after=0))
    assert (host.last(Speech).turn, host.last(Speech).line) == (1, 1)


def test_a_reading_is_refused_for_a_pupil_a_missing_line_or_another_round():
    game, host, ana, _ = listening()
    for client, request, code in [
        (ana, ask.ReadAloud(1), "not_allowed"),
        (ana, ask.PickPrompt("translate"), "not_allowed"),
        (host, ask.ReadAloud(1, line=1), "wrong_move"),
        (host, ask.TakeTurn(2, 0, "wall"), "stale"),
    ]:
        with refused(code):
            game.send(client, request)


def test_one_pupil_gets_the_translation_at_once_even_in_a_heat():
    game, host, ana, ben = listening(meeting="heat", exam=True)
    game.send(host, ask.GrantTranslation(ana.id))
    assert (ana.last(Hint).hint, ana.last(Round).heard) == (HINT, False)
    assert ana.last(SeatState).reads
    assert host.last(Console).reading == [ana.id]
    assert ben.last(Hint).state == "listen"
    game.send(host, ask.GrantTranslation(ana.id, granted=False))
    assert ana.last(Hint).state == "listen"


def test_support_brings_the_translation_back():
    game = Game([SentenceItem(SENTENCE)], rounds=1, kind="class", prompt="listen")
    host, ana = game.console(), game.player("Ana")
    game.send(host, ask.SetChallenge(ana.id, "support"))
    game.start(host)
    assert ana.last(Hint).hint == HINT
    assert not ana.all(Speech)


def test_a_friend_who_cannot_listen_asks_for_the_translation():
    game, _, ana, _ = listening("friends")
    game.send(ana, ask.PickPrompt("translate"))
    back = game.come_back(ana)
    assert back.last(Hint).hint == HINT
    assert not back.all(Speech)


@pytest.mark.parametrize(("marks", "shown"), [("auto", False), ("always", True)])
def test_marks_are_shown_only_if_asked_for(marks, shown):
    _, _, ana, _ = listening(marks=marks)
    assert any(tile.end for tile in ana.last(Round).tiles) == shown


def test_another_right_order_than_the_one_heard_wins():
    game, _, ana, _ = listening()
    view = ana.last(Round)
    x = view.gap
    for tile in sorted(view.tiles, key=lambda tile: OTHER_ORDER.index(tile.text)):
        game.send(ana, ask.Drag(1, tile.id, [(x, 12)], held=False))
        x += tile.width + view.gap
    game.wait()
    assert ana.last(Done).outcome.place == 1


def test_each_question_names_its_line_also_when_it_comes_back():
    game, host, ana, _ = racing(kind="class", mode="vocabulary", prompt="listen")
    lines = host.last(Speech).lines
    question, asked = ana.last(Round).question, []
    for text in ["falsch", *lines[1:], lines[0]]:
        asked.append((question.line, question.prompt))
        game.send(ana, ask.Answer(1, text, question.item))
        question = next(own for own in reversed(ana.heard) if hasattr(own, "question")).question
    assert asked == [(line, "") for line in [*range(len(lines)), 0]]
    assert question is None


@pytest.mark.parametrize("mode", ["plural", "word"])
def test_a_mode_without_a_translation_plays_as_ever(mode):
    game, host, ana, ben = racing(kind="class", mode=mode, prompt="listen")
    assert not host.all(Speech)
    assert not ana.last(Round).heard
    game.solve(ana, ben)
    game.wait()
    assert phase(ana) == "reveal"


def test_the_turn_and_who_reads_survive_a_restart():
    game, host, ana, ben = listening()
    game.send(host, ask.TakeTurn(1, 0, "wall"))
    game.send(host, ask.GrantTranslation(ana.id))
    game.wait()
    game.crash()
    assert game.console().last(Speech).speaker == "wall"
    assert [game.come_back(own).last(Hint).state for own in (ana, ben)] == ["ready", "listen"]
