import asyncio
from random import Random

import pytest

from tests.store.opening import opened
from wordrace.decks import corrections
from wordrace.decks.drawing import ItemDrawer
from wordrace.game import phases
from wordrace.game.room import Host
from wordrace.language.sentence import Sentence
from wordrace.protocol.settings import NewRoom
from wordrace.store.publishing import Cover, publish

pytestmark = pytest.mark.anyio


async def test_many_rooms_on_an_edited_deck_do_not_keep_another_teachers_room_waiting(
    tmp_path, monkeypatch
):
    in_order, read_for = corrections.in_order, []

    async def noted(database, deck):
        read_for.append(deck.teacher)
        return await in_order(database, deck)

    async def rooms(teacher, count):
        sentences = [Sentence("en", "We saw it.", ("we", "saw", "it"))]
        await publish(database, Cover("Week 1", teacher), sentences)
        settings, origin = await drawer.resolve(NewRoom(deck="Week 1"), teacher)
        return [phases.new_room("", Host(""), settings, origin, Random()) for _ in range(count)]

    monkeypatch.setattr(corrections, "in_order", noted)
    async with opened(str(tmp_path / "wordrace.sqlite3")) as database:
        drawer = ItemDrawer(database)
        open_rooms = [*await rooms("pupil", 20), *await rooms("teacher", 1)]
        assert all(await asyncio.gather(*(drawer.edits_for(own).follow() for own in open_rooms)))
    assert read_for.index("teacher") <= 3
