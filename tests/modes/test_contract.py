"""What every registered mode owes a room. A new mode is tested here without a line being added."""

from contextlib import suppress
from random import Random

import msgspec
import pytest

from tests.game.rooms import Game
from wordrace.game.mode import Item, Puzzle
from wordrace.language.sentence import Sentence
from wordrace.modes.interface import Lesson, LessonLine, Source
from wordrace.modes.registry import MODES
from wordrace.protocol import requests as ask
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Error, Finished, Reveal, Round
from wordrace.protocol.settings import RoomSettings

SETTINGS = RoomSettings(language="de")
LESSON = [
    Sentence("de", f"{text}.", tuple(text.split()), translations={"en": ["A hint."]})
    for text in ("Unser Hund trinkt heute Milch", "Mein Buch liegt unter dem Stuhl")
]
WORDS = [
    LessonLine(word, {"en": meaning})
    for word, meaning in (("die Gabel, -n", "fork"), ("der Löffel, -", "spoon"), ("kochen", "cook"))
]
ANY_MOVES = [ask.Drag(1, 0, [(5, 5)], held=False), ask.Answer(1, "Häuser"), ask.Guess(1, "nicht")]

every_mode = pytest.mark.parametrize("mode", MODES.values(), ids=MODES)


def chosen(mode, count=2, seed=0, seen=()):
    source = Source(SETTINGS, sentences=LESSON, seen=seen, lesson=Lesson(WORDS))
    return list(mode.choose(source, count, Random(seed)))


def bot_race(mode, seed=0, **settings):
    game = Game(chosen(mode, seed=seed), mode=mode.name, seed=seed, seconds=300, **settings)
    host, watcher = game.console(), game.spectator()
    game.send(host, ask.AddBots(2, "medium"))
    game.start(host)
    return game, host, watcher


def play_until_the_reveal(game):
    while game.room.live_round:
        game.wait()


@every_mode
def test_one_lesson_gives_items_that_are_not_repeated(mode):
    first, *_ = items = chosen(mode, count=5)
    assert all(isinstance(item, Item) and item.mode == mode.name for item in items)
    assert isinstance(first.deal(SETTINGS, Random(0)), Puzzle)
    assert len({item.answer for item in items}) == len(items)
    assert first.answer not in [item.answer for item in chosen(mode, seen={first.answer})]


@every_mode
def test_a_seed_decides_the_whole_round(mode):
    def heard(seed):
        game, host, _ = bot_race(mode, seed)
        play_until_the_reveal(game)
        return host.heard

    assert heard(1) == heard(1) != heard(2)


@every_mode
def test_a_round_goes_the_same_way_if_it_is_restored_at_every_tick(mode):
    game, host, _ = bot_race(mode)
    play_until_the_reveal(game)
    restored, *_ = bot_race(mode)
    while restored.room.live_round:
        restored.disk.write(restored.actor)
        restored.crash()
        restored.console()
        restored.wait()
    restored.crash()
    assert any(outcome.place for outcome in host.last(Reveal).outcomes)
    assert restored.console().last(Reveal).outcomes == host.last(Reveal).outcomes


@every_mode
def test_a_whole_round_of_others_play_shows_nobody_the_answer(mode):
    game, host, projector = bot_race(mode, kind="class")
    idle = game.player("Idle")
    game.wait(60)
    game.send(host, ask.Next())
    secrets = host.last(Reveal).answer.lower().strip(".").split(", ")
    for client in (idle, projector):
        reveal = client.heard.index(client.last(Reveal))
        before = msgspec.json.encode(client.heard[:reveal]).decode().lower()
        assert not [secret for secret in secrets if secret in before]


@every_mode
def test_another_modes_move_is_refused_and_costs_nothing(mode):
    game, _, _ = bot_race(mode)
    puzzle = game.room.live_round.puzzle
    attempt = puzzle.begin("wide")
    own = next(filter(None, (puzzle.imitate(attempt, "hard", at, Random(at)) for at in range(99))))
    player = game.player("Ana")
    for move in ANY_MOVES:
        if type(move) is not type(own):
            player.heard = [event for event in player.heard if not isinstance(event, Error)]
            with suppress(Refused):
                game.send(player, move)
            assert game.refusal(player) == "wrong_move"
    assert game.come_back(player).last(Round) == player.last(Round)


def test_one_lesson_feeds_a_mixed_match_with_its_sentences_nouns_and_words():
    items = [chosen(mode, count=1)[0] for mode in MODES.values()]
    game = Game(items, mode="mixed", rounds=len(items), paced=False, reveal_seconds=0)
    host = game.playing_host()
    game.start(host)
    for _ in items:
        game.solve(host)
        game.wait(1)
    answers = {reveal.mode: reveal.answer for reveal in host.all(Reveal)}
    assert answers["sentence"] == LESSON[0].text
    assert {"Hunde", "Bücher", "Stühle"} <= set(answers["plural"].split(", "))
    assert any(answers["word"] in sentence.tiles for sentence in LESSON)
    assert host.last(Finished).standings[0].built == len(MODES)
