"""Appeals in mid-round and long after it, and the scores that follow a ruling or its undoing."""

from itertools import islice, permutations

import pytest
from msgspec.structs import replace

from tests.coined_items import coined_items, lay_out
from tests.game.rooms import Game, phase, places, racing, refused
from tests.store.released import RECORDING
from wordrace.game import cases, updates
from wordrace.game.verdicts import Verdicts
from wordrace.protocol import requests as ask
from wordrace.protocol import wire
from wordrace.protocol.events import Appeals, Claim, Console, Done, Finished, Reopened, Reveal

MODES = pytest.mark.parametrize("mode", ["sentence", "plural"])


def rule(game, host, accept=True):
    appeal = host.last(Console).appeals[0]
    game.send(host, ask.Rule(appeal.item, appeal.text, accept))
    return appeal


def test_a_whole_board_is_called_unknown_once_it_rests_and_the_answer_is_not_named():
    game, _, ana, ben = racing(kind="class")
    game.blunder(ana)
    game.wait(1)
    assert not ana.all(Appeals)
    game.wait(5)
    (told,) = ana.all(Appeals)
    assert told.offers == [told.unknown]
    assert game.items[0].answer.encode() not in wire.encode(told)
    assert not ben.all(Appeals)


@MODES
def test_an_exam_says_nothing_and_takes_no_appeal_until_its_reveal(mode):
    game, host, ana, _ = racing(kind="class", exam=True, mode=mode)
    game.blunder(ana)
    game.wait(5)
    assert not ana.all(Appeals)
    with refused("stale"):
        game.send(ana, ask.Appeal(1, "", "anything"))
    game.send(host, ask.Next())
    game.ask(ana)
    assert len(host.last(Console).appeals) == 1


def test_a_ruling_in_mid_round_ends_the_race_of_all_who_had_it_and_undone_they_play_on():
    game, host, ana, silent, _ = racing(3, kind="class")
    wall = game.spectator()
    game.blunder(ana, silent)
    offer = game.ask(ana)
    appeal = rule(game, host)
    game.wait()
    assert [own.last(Done).outcome.place for own in (ana, silent)] == [1, 2]
    assert not any(offer.text.encode() in wire.encode(event) for event in wall.heard)

    game.send(host, ask.UndoRuling(appeal.item, appeal.text))
    assert ana.all(Reopened)
    game.solve(silent)
    game.send(host, ask.Next())
    assert (places(host)[silent.id], places(host)[ana.id]) == (1, None)


@MODES
def test_a_ruling_at_the_podium_gives_what_one_at_the_reveal_does_and_can_be_undone(mode):
    def play(*, at_reveal):
        game, host, ana, ben = racing(kind="class", mode=mode, rounds=2, teams=2)
        game.blunder(ana)
        game.wait(5)
        game.solve(ben)
        game.wait(5)
        game.solve(ana)
        game.send(host, ask.Next())
        game.ask(ana)
        if at_reveal:
            rule(game, host)
        game.next_round(host)
        game.solve(ana, ben)
        game.send(host, ask.End())
        game.crash()
        return game, game.console()

    def podium(host):
        return replace(host.last(Finished), match="")

    _, early = play(at_reveal=True)
    game, host = play(at_reveal=False)
    before = podium(host)
    appeal = rule(game, host)
    assert before != podium(host) == podium(early)
    assert game.stored.standings == podium(host).standings
    game.send(host, ask.UndoRuling(appeal.item, appeal.text))
    assert podium(host) == before


def test_a_pupil_may_ask_after_the_game_has_moved_on():
    game, host, ana, _ = racing(kind="class")
    game.blunder(ana)
    game.send(host, ask.Next())
    game.send(host, ask.End())
    game.ask(ana)
    rule(game, host)
    assert {own.id for own in ana.last(Finished).standings if own.built} == {ana.id}


def test_a_ruling_undone_elsewhere_no_longer_counts_in_the_running_match():
    game, host, ana, _ = racing(kind="class")
    game.blunder(ana)
    game.ask(ana)
    rule(game, host)
    game.send(host, ask.Next())
    game.actor.update(updates.Rulings(Verdicts(), as_of=0))  # read before that ruling was stored
    game.wait()
    assert places(host)[ana.id] == 1
    game.actor.update(updates.Rulings(Verdicts(), as_of=1))
    game.wait()
    assert places(host)[ana.id] is None


def test_asking_is_bounded_for_a_pupil_and_for_a_class_but_joining_an_appeal_is_free(monkeypatch):
    def lay(player, order):
        round_ = game.room.live_round
        for move in lay_out(round_.puzzle, round_.runs[player.id].attempt, order, 1):
            game.send(player, move)

    monkeypatch.setattr(cases, "MAX_CASES_A_ROUND", 2)
    game, host, ana, ben = racing(kind="class")
    right = game.room.live_round.puzzle.key.orders[0]
    orders = list(islice(permutations(right), 1, 4))
    for order in orders[:2]:
        lay(ana, order)
        game.ask(ana)
    lay(ana, orders[2])
    lay(ben, orders[2])
    with refused("too_many_appeals"):
        game.ask(ben)
    assert ana.last(Appeals).offers == []
    lay(ben, orders[0])
    game.ask(ben)
    assert [own.count for own in host.last(Console).appeals] == [2, 1]


@pytest.mark.parametrize("known", ["not", "confirmed", "rejected", "declined"])
def test_an_order_is_a_mistake_only_if_that_is_known(known):
    game, _, ana = racing(1, kind="class")
    game.blunder(ana)
    text = game.ask(ana).text
    item = coined_items()["sentence"][0]
    facts = {"confirmed": {"confirmed": True}, "rejected": {"rejected": (tuple(text.split()),)}}
    game = Game(
        [replace(item, sentence=replace(item.sentence, **facts.get(known, {})))], kind="class"
    )
    if known == "declined":
        game.room.origin.verdicts = Verdicts().ruling(
            Claim(item.answer, text), False, teachers=True
        )
    host, ana = game.console(), game.player("Ana")
    game.start(host)
    game.blunder(ana)
    game.send(host, ask.Next())
    assert [own.wrong for own in host.last(Reveal).mistakes] == [known != "not"]


def test_a_learner_accepts_their_own_for_this_practice_alone_and_may_undo_it():
    game = Game(kind="practice")
    game.room.origin.teacher = "the browser's key"
    learner = game.playing_host()
    game.wait()
    game.blunder(learner)
    game.ask(learner)
    game.wait()
    assert (phase(learner), places(learner)) == ("reveal", {learner.id: 1})
    (asked,) = learner.last(Appeals).asked
    game.send(learner, ask.UndoRuling(asked.item, asked.text))
    assert places(learner) == {learner.id: None}
    assert [own.teachers for own in game.disk.rulings] == [False, False]
    assert learner.last(Appeals).offers


@pytest.mark.parametrize("at_podium", [False, True])
def test_an_appeal_that_waits_in_a_snapshot_of_the_first_release_is_ruled_on(at_podium):
    """Taken by that release at a reveal. p1 and p2 had the same order, and p1 has asked."""
    game = Game()
    game.disk.snapshot = (RECORDING / "appeal.snapshot").read_bytes()
    game.crash()
    host = game.console()
    if at_podium:
        game.send(host, ask.End())

    def built():
        return [game.room.match.tally(player).built for player in ("p1", "p2", "p3")]

    appeal = rule(game, host)
    assert (appeal.count, built()) == (1, [1, 1, 1])
    game.crash()
    host = game.console()
    game.send(host, ask.UndoRuling(appeal.item, appeal.text))
    assert (host.last(Console).appeals, built()) == ([appeal], [0, 0, 1])
