from random import Random

import pytest

from tests.store.opening import opened
from tests.store.stored_matches import TEACHER_KEY, store_rulings
from wordrace.decks.drawing import ItemDrawer
from wordrace.game import phases
from wordrace.game.codes import digest
from wordrace.game.records import RulingRecord
from wordrace.game.room import Host
from wordrace.live.room.stored_rulings import verdicts_for
from wordrace.protocol.settings import NewRoom

pytestmark = pytest.mark.anyio


async def test_a_teachers_next_room_takes_the_plural_that_they_accepted_and_a_colleagues_does_not():
    async def plurals(teacher):
        drawer = ItemDrawer(database)
        settings, origin = await drawer.resolve(NewRoom(mode="plural", items=["Buch"]), teacher)
        room = phases.new_room("", Host(""), settings, origin, Random())
        [run] = await drawer.items(room, 1)
        verdicts = await verdicts_for(database, room, [run])
        return run.accepting(verdicts.about(run.asked, accepted=True)).cards[0].plurals

    async with opened(":memory:") as database:
        await store_rulings(database, RulingRecord("plural", "de", "das Buch", "Buche", True))
        assert await plurals(digest(TEACHER_KEY)) == ("Bücher", "Buche")
        assert await plurals("a colleague") == ("Bücher",)
