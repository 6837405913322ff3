from random import Random

import pytest

from tests.store.opening import opened
from wordrace.decks.drawing import ItemDrawer
from wordrace.game import phases
from wordrace.game.room import Host
from wordrace.protocol.settings import NewRoom

pytestmark = pytest.mark.anyio

WORDS = ["house", "water", "bread", "night", "train", "apple"]


async def test_a_final_takes_what_an_own_list_has_left_and_then_any_of_the_rest():
    async with opened(":memory:") as database:
        drawer = ItemDrawer(database)
        request = NewRoom(mode="word", language="en", items=WORDS)
        room = phases.new_room("", Host(""), *await drawer.resolve(request, None), Random(1))
        room.match.finalists, room.match.earlier = ["p1", "p2"], WORDS[:4]
        finals = [[item.answer for item in await drawer.items(room, 3)] for _ in range(8)]
    assert all(set(final[:2]) == set(WORDS[4:]) for final in finals)
    assert len({final[2] for final in finals}) > 1
