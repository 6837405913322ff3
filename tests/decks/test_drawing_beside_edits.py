from random import Random

import pytest

from tests.store.opening import opened
from wordrace.decks import drawing
from wordrace.game import phases
from wordrace.game.room import Host
from wordrace.language.sentence import Sentence
from wordrace.protocol.settings import NewRoom
from wordrace.store import editing, items, publishing

pytestmark = pytest.mark.anyio

BIRDS = [Sentence("en", f"We saw {n} birds.", ("we", "saw", str(n), "birds")) for n in range(40)]


async def test_an_edit_that_lands_during_a_draw_costs_the_match_no_round(monkeypatch):
    async def edit_then_draw(*arguments):
        monkeypatch.undo()
        await editing.apply(database, deck, editing.difference(BIRDS, BIRDS[:5]))
        return await items.draw(*arguments)

    async with opened(":memory:") as database:
        deck = await publishing.publish(database, publishing.Cover("birds", "ann"), BIRDS)
        drawer = drawing.ItemDrawer(database)
        settings, origin = await drawer.resolve(NewRoom(deck="birds"), "ann")
        monkeypatch.setattr(drawing, "draw", edit_then_draw)
        drawn = await drawer.items(phases.new_room("", Host(""), settings, origin, Random(1)), 5)

    assert sorted(item.answer for item in drawn) == [own.text for own in BIRDS[:5]]
