from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from tests.game.rooms import racing
from wordrace.game import awards
from wordrace.game.awards import Result
from wordrace.game.mode import Part
from wordrace.protocol import requests as ask
from wordrace.protocol.events import Finished


def by_points(**points):
    """500 points or more are a solve, which takes everyone as long and as many moves."""
    rounds = zip(*points.values(), strict=True)
    return {
        number: {
            player: Result(own, 10, 5) if own >= 500 else Result(own)
            for player, own in zip(points, round_, strict=True)
        }
        for number, round_ in enumerate(rounds, start=1)
    }


def earned(results):
    totals = Counter()
    for round_ in results.values():
        totals.update({player: own.points for player, own in round_.items()})
    ahead = {
        player: sum(other > own for other in totals.values()) for player, own in totals.items()
    }
    return awards.earned(results, {player: count + 1 for player, count in ahead.items()})


def winners(results):
    return {kind: (feat.player, feat.value, best) for kind, feat, best in earned(results)}


def test_nothing_is_given_that_was_not_earned():
    assert earned({}) == []
    assert earned(by_points(ana=[900, 900], ben=[600, 600], cem=[0, 300])) == []


def test_the_winner_gets_none():
    assert earned(by_points(ana=[0, 1000, 1000, 1000], ben=[500, 0, 0, 0], cem=[90, 0, 0, 0])) == []


def test_an_award_that_passes_to_the_next_does_not_call_them_the_best():
    results = by_points(
        ana=[1000, 1000], ben=[900, 900], cem=[800, 800], dov=[0, 900], eli=[100, 600], fay=[300, 0]
    )
    assert winners(results) == {"comeback": ("dov", 2, True), "improved": ("eli", 500, False)}


def test_fewest_moves_and_fastest_are_the_best_of_a_round():
    round_ = {"ana": Result(900, 5, 8), "ben": Result(700, 9, 6), "cem": Result(600, 4, 7)}
    assert winners({3: round_}) == {"fewest_moves": ("ben", 6, True), "fastest": ("cem", 4, True)}


def test_a_round_that_was_solved_with_help_is_not_the_fastest():
    round_ = {"ana": Result(900, 9, 5), "ben": Result(700, 6, 5), "cem": Result(500, 4)}
    assert winners({1: round_}) == {"fastest": ("ben", 6, True)}


def test_a_streak_is_unbroken():
    results = by_points(ana=[999] * 5, ben=[500, 500, 0, 500, 0], cem=[500, 500, 500, 0, 0])
    assert winners(results) == {"streak": ("cem", 3, False)}


def test_coming_late_is_no_comeback():
    results = by_points(ana=[1000, 1000], ben=[0, 900], cem=[100, 0], dov=[200, 0])
    assert winners(results)["comeback"][0] == "ben"
    del results[1]["ben"]
    assert "comeback" not in winners(results)


def test_moves_count_only_when_right_and_unhelped():
    right, wrong = Part("Haus", True, moves=1), Part("Maus", False, moves=1)
    assert Result.of(700, 9, [right, right]).moves == 2
    assert Result.of(300, 9, [right, wrong]) == Result(300, seconds_with_miss=9)
    assert Result.of(600, 9, [Part("Haus", True, moves=1, helps=1)]).moves == 0


results = st.builds(Result, st.integers(0, 1000), st.none() | st.floats(1, 9), st.integers(0, 9))


@given(st.dictionaries(st.integers(1, 5), st.dictionaries(st.sampled_from("abcdef"), results)))
def test_awards_go_to_different_people_whatever_order_results_are_read_in(rounds):
    given_ = earned(rounds)
    assert len({own.feat.player for own in given_}) == len(given_)
    backwards = {n: dict(reversed(own.items())) for n, own in reversed(rounds.items())}
    assert earned(backwards) == given_


def test_a_room_gives_awards_to_people_after_a_restart_too():
    game, host, ana, ben = racing(2, mode="word")
    game.send(host, ask.AddBots(3, "hard"))
    for solvers in ([ana], [ana], [ana, ben]):
        game.solve(*solvers)
        game.wait(61)
        game.next_round(host)
    [award] = host.last(Finished).awards
    assert (award.kind, award.id, award.name) == ("improved", ben.id, "Player B")
    game.crash()
    assert game.spectator().last(Finished).awards == [award]


def test_the_best_person_gets_an_award_where_a_bot_won():
    game, host, ana = racing(1, rounds=3, seconds=120)
    game.send(host, ask.AddBots(1, "hard"))
    for _ in range(3):
        game.wait(100)
        game.solve(ana)
        game.wait()
        game.next_round(host)
    finished = host.last(Finished)
    assert finished.standings[0].bot
    assert [(own.kind, own.id) for own in finished.awards] == [("streak", ana.id)]


def test_an_award_follows_a_ruling():
    game, host, ana, ben = racing(2, kind="class", rounds=2)
    game.solve(ana)
    game.send(host, ask.Next())
    game.next_round(host)
    game.solve(ana)
    game.wait()
    game.blunder(ben)
    game.send(host, ask.Next())
    claim = game.appeal(ben)
    game.send(host, ask.Rule(claim.item, claim.text, accept=True))
    game.send(host, ask.Next())
    assert [(own.kind, own.id) for own in host.last(Finished).awards] == [("improved", ben.id)]
