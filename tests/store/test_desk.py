"""The desk's queries, on both databases."""

import pytest

from tests.store.stored_matches import TEACHER_KEY, store_match
from wordrace.game.codes import digest
from wordrace.game.mode import Part
from wordrace.language.sentence import Sentence
from wordrace.protocol.settings import NewRoom
from wordrace.school import certificates, desk, setups
from wordrace.store import deck_shares, matches, owners, publishing, rooms
from wordrace.store.publishing import Cover

pytestmark = pytest.mark.anyio

TEACHER = digest(TEACHER_KEY)


async def test_a_match_takes_its_setup_from_its_room(database):
    await rooms.create(database, "CDFHJK", b"", TEACHER, b'{"teams": 2}')
    match_id = await store_match(database, [{"Ann": (5, [Part("Buch", True)])}])
    match = await matches.find(database, match_id, TEACHER)
    assert setups.request_behind(match) == NewRoom(teams=2)
    [ann] = (await certificates.of_match(database, match, with_roster=True)).people
    assert (ann.name, ann.podium.rank, ann.award) == ("Ann", 1, None)


async def test_setups_and_links_follow_a_replaced_key(database):
    sentence = Sentence("en", "We like tea.", ("we", "like", "tea"))
    deck = await publishing.publish(database, Cover("Drinks", TEACHER), [sentence])
    await deck_shares.create(database, deck, "link")
    await setups.create(database, TEACHER, "Monday", NewRoom(items=["We like tea."]), "")
    await owners.hand_over(database, TEACHER, "new")

    found = await desk.of_teacher(database, "new")
    assert [(own.name, own.own_list) for own in found.setups] == [("Monday", True)]
    assert found.decks[0]["linked"]
    assert (await deck_shares.deck_behind(database, "link")).teacher == "new"
