"""A ruling made on the rows gives what the same ruling gives in the room."""

import math
from functools import partial

import pytest

from tests.game.rooms import Game
from wordrace.game.records import RulingRecord
from wordrace.protocol import requests as ask
from wordrace.protocol.events import Finished
from wordrace.school import claims, reports
from wordrace.store import appeals, matches, results

pytestmark = pytest.mark.anyio


def disputed(mode, seed=0):
    """At its podium, with an appeal from its first round still waiting."""
    game = Game(kind="class", mode=mode, rounds=2, teams=3, seed=seed)
    host, (ana, ben) = game.console(), game.players(2)
    game.send(host, ask.AddBots(1, "hard"))
    game.start(host)
    game.blunder(ana)
    game.wait(3)
    game.solve(ben)
    game.wait(40)
    game.send(host, ask.Next(phase="playing"))
    offer = game.ask(ana)
    game.next_round(host)
    game.solve(ben)
    game.send(host, ask.End())
    return game, host, offer


async def store(database, game, teacher):
    owners = results.Owners(f"host of {game.room.match.id}", teacher, None)
    played = [results.Played("CDFHJK", owners, record) for record in game.disk.records]
    await database.write_whole(partial(results.write, database, played=played))
    return await matches.find(database, game.room.match.id, teacher)


async def stored_scores(database, match):
    pupils = reports.report(await matches.played(database, match.id)).pupils
    teams = (await matches.find(database, match.id, match.host)).teams
    return {own.name: (own.score, own.built) for own in pupils}, [own["score"] for own in teams]


def shown_scores(host):
    podium = host.last(Finished)
    people = {own.name: (own.score, own.built) for own in podium.standings if not own.bot}
    return people, [own.score for own in podium.teams]


@pytest.mark.parametrize("mode", ["sentence", "plural"])
async def test_a_late_ruling_counts_in_all_its_teachers_matches_and_in_no_other(database, mode):
    games = [disputed(mode, seed) for seed in range(3)]
    own, parallel, colleagues = [
        await store(database, game, teacher)
        for (game, _, _), teacher in zip(games, "AAB", strict=True)
    ]
    before = [shown_scores(host) for _, host, _ in games]
    for game, host, offer in games[:2]:
        game.send(host, ask.Rule(offer.item, offer.text, True))
    after = [shown_scores(host) for _, host, _ in games]
    assert after[0] != before[0]

    for accepted, expected, waiting in (True, after, 0), (None, before, 1):
        ruling = RulingRecord(mode, "de", offer.item, offer.text, accepted)
        await appeals.rule_late(database, own, ruling)
        found = [await stored_scores(database, match) for match in (own, parallel, colleagues)]
        assert found == expected
        (claim,) = claims.claims(await matches.played(database, own.id))
        assert (claim.asked, claim.accepted) == (1, accepted)
        listed = await matches.of_teacher(database, "A", math.inf)
        assert [match.appeals for match in listed] == [waiting] * 2


async def test_a_round_from_a_room_that_has_not_heard_of_a_ruling_is_stored_as_ruled(database):
    game, host, offer = disputed("sentence")
    match = await store(database, game, "A")
    await appeals.rule_late(
        database, match, RulingRecord("sentence", "de", offer.item, offer.text, True)
    )
    await store(database, game, "A")
    game.send(host, ask.Rule(offer.item, offer.text, True))
    assert await stored_scores(database, match) == shown_scores(host)


async def test_a_report_calls_an_order_a_mistake_only_once_it_is_declined(database):
    game, _, offer = disputed("sentence")
    match = await store(database, game, "A")
    for accepted in None, False:
        ruling = RulingRecord("sentence", "de", offer.item, offer.text, accepted)
        await appeals.rule_late(database, match, ruling)
        items = reports.report(await matches.played(database, match.id)).items
        assert [own.wrong for item in items for own in item.mistakes] == [accepted is False]
