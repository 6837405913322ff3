from collections import Counter

import msgspec
import pytest

from tests.game.rooms import SECONDS, Game, outcomes, places, racing, refused
from wordrace.modes.registry import MODES
from wordrace.protocol import requests as ask
from wordrace.protocol.events import (
    Boards,
    Done,
    Finished,
    Reveal,
    RoomState,
    Round,
    SeatState,
    Tick,
    Winner,
)


def test_a_team_scores_its_average_so_size_does_not_matter():
    game, host, alone, *crowd = racing(4, teams=2)
    for player in (alone, *crowd):
        game.send(host, ask.AssignTeam(player.id, int(player is alone)))
    game.solve(alone, *crowd)
    game.send(host, ask.End())
    best, *others = (outcomes(host)[player.id].points for player in (alone, *crowd))
    teams = [(team.team, team.size, team.score) for team in host.last(Finished).teams]
    assert teams == [(1, 1, best), (0, 3, round(sum(others) / 3))]
    assert game.stored.teams == host.last(Finished).teams


@pytest.mark.parametrize("seed", range(4))
def test_a_draw_shares_out_the_people_present_evenly(seed):
    game, host, *players = racing(8, seed=seed)
    game.send(host, ask.AddBots(4))
    for leaver in players[4:]:
        game.blunder(leaver)
        game.send(leaver, ask.Leave())
    game.send(host, ask.Configure(teams=4))
    assert {player.last(SeatState).standing.team for player in players[:4]} == {0, 1, 2, 3}


def test_newcomers_fill_the_smallest_team():
    players = Game(teams=3).players(7)
    sizes = Counter(player.last(SeatState).standing.team for player in players)
    assert sorted(sizes.values()) == [2, 2, 3]


def test_pupils_pick_a_team_only_if_allowed_and_before_they_score():
    game, host, ana = racing(1, teams=2)
    with refused("not_allowed"):
        game.send(ana, ask.PickTeam(1))
    game.send(host, ask.Configure(choose_teams=True))
    with refused("not_found"):
        game.send(ana, ask.PickTeam(2))
    game.send(ana, ask.PickTeam(1))
    game.send(host, ask.Next())
    with refused("out_of_turn"):
        game.send(ana, ask.PickTeam(0))
    assert game.stored.standings[0].team == 1


@pytest.mark.parametrize("exam", [True, False])
def test_exam_bars_are_the_same_for_a_good_row_and_a_bad_one(exam):
    game, _, ana, ben = racing(exam=exam)
    tiles = {tile.text: tile for tile in ana.last(Round).tiles}
    words = game.items[0].sentence.tiles[:3]
    for player, order in ((ana, words), (ben, words[::-1])):
        for column, word in enumerate(order):
            game.send(player, ask.Drag(1, tiles[word].id, [(10 + 180 * column, 10)], held=False))
    game.wait()
    bars = ana.last(Tick).progress
    assert bars[ana.id] > 0
    assert (bars[ana.id] == bars[ben.id]) is exam


@pytest.mark.parametrize("exam", [True, False])
def test_rivals_see_each_others_colours_except_in_an_exam(exam):
    game, _, ana, ben = racing(mode="word", exam=exam)
    game.blunder(ana)
    game.wait()
    assert bool(ben.all(Boards)) is not exam


@pytest.mark.parametrize(
    ("kind", "open_boards", "reads"),
    [("friends", True, True), ("friends", False, False), ("class", True, False)],
)
def test_spectators_read_boards_only_among_friends_who_allow_it(kind, open_boards, reads):
    game, host, ana = racing(1, kind=kind, open_boards=open_boards)
    watcher = game.spectator()
    dealt = {tile.id for tile in ana.last(Round).tiles}
    glimpsed = {tile for tile, *_ in watcher.last(Boards).boards[ana.id]["tiles"]}
    assert bool(watcher.last(Round).tiles) is bool(dealt & glimpsed) is reads
    assert host.last(Round).tiles


@pytest.mark.parametrize("at_the_reveal", [False, True])
def test_a_removed_winner_gives_up_first_place_and_a_readmitted_one_has_it_back(at_the_reveal):
    game, host, cheat, ana, _ = racing(3)
    game.solve(cheat, ana)
    game.wait()
    if at_the_reveal:
        game.send(host, ask.Next())
    game.send(host, ask.Remove(cheat.id))
    assert ana.last(Done).outcome.place == 1
    assert not game.spectator().all(Winner)
    if not at_the_reveal:
        game.send(host, ask.Next())
    assert game.stored.standings[0].score == outcomes(host)[ana.id].points
    assert cheat.id not in places(host)

    game.send(host, ask.Readmit(cheat.id))
    assert (places(host)[cheat.id], places(host)[ana.id]) == (1, 2)
    assert len(host.all(Winner)) == 1


@pytest.mark.parametrize(("ending", "screen"), [(ask.Next(), Reveal), (ask.End(), Finished)])
@pytest.mark.parametrize("renaming", [ask.Rename("p1", "Polite"), ask.Configure(nicknames=True)])
def test_a_new_name_replaces_the_old_on_the_projector_and_in_the_report(ending, screen, renaming):
    game, host, ana = racing(1, kind="class")
    projector = game.spectator()
    game.send(host, ending)
    told = len(projector.all(screen))
    game.send(host, renaming)
    name = ana.last(SeatState).standing.name
    assert name != "Player A"
    assert [shown.standings[0].name for shown in projector.all(screen)[told:]] == [name]
    assert game.stored.standings[0].name == name


def test_nicknames_reach_removed_pupils_and_newcomers_and_are_all_different():
    game, host, ana, *_ = racing(50, kind="class")
    game.send(host, ask.Remove(ana.id))
    game.send(host, ask.Configure(nicknames=True))
    game.send(host, ask.Configure(approve_newcomers=False))
    game.player("Player Late")
    game.send(host, ask.Readmit(ana.id))
    names = {own.name for own in host.last(RoomState).players}
    assert len(names) == 51
    assert not any(name.startswith("Player") for name in names)


@pytest.mark.parametrize("mode", MODES)
def test_bots_race_under_a_label_and_stay_out_of_reports(mode):
    game, host, ana = racing(1, mode=mode, rounds=1, kind="class")
    game.send(host, ask.AddBots(3, "hard"))
    game.wait(SECONDS + 1)
    game.send(host, ask.Next())
    podium = host.last(Finished).standings
    assert [(own.bot, own.score > 0) for own in podium] == [(True, True)] * 3 + [(False, False)]
    assert [own.id for own in game.stored.standings] == [ana.id]
    (record,) = game.disk.rounds.values()
    assert [outcome.id for outcome, _ in record.results] == [ana.id]
    assert host.last(Reveal).mistakes == []


def test_generated_names_need_no_numbers_in_a_class():
    game, host, _ = racing(1)
    game.send(host, ask.AddBots(50))
    assert [seat.name for seat in game.room.roster.seated() if seat.name.count(" ") > 1] == []


def test_a_removed_bot_leaves_nothing_behind():
    game, host, ana = racing(1)
    game.send(host, ask.AddBots(1, "hard"))
    game.wait(SECONDS + 1)
    game.next_round(host)
    assert msgspec.msgpack.encode("p2") in game.disk.snapshot
    game.send(host, ask.Remove("p2"))
    assert msgspec.msgpack.encode("p2") not in game.disk.snapshot
    assert [(own.id, own.rank) for own in game.stored.standings] == [(ana.id, 1)]
