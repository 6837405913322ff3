from random import Random

import pytest

from tests.store.opening import opened
from wordrace.decks.drawing import ItemDrawer
from wordrace.game import phases
from wordrace.game.room import Host
from wordrace.language.sentence import Sentence
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import NewRoom
from wordrace.store import publishing

pytestmark = pytest.mark.anyio

BIRDS = [
    Sentence(
        "en",
        f"We saw {n} birds.",
        ("we", "saw", str(n), "birds"),
        level="A2" if n % 2 else "A1",
        topics=("nature", f"unit {n % 3}"),
        grammar=("past-tense",) * (n < 12),
        suits_school=n != 1,
    )
    for n in range(40)
]


@pytest.fixture
async def drawn():
    async def numbers(count=50, seed=1, **asked):
        settings, origin = await drawer.resolve(NewRoom(deck="birds", **asked), "ann")
        room = phases.new_room("", Host(""), settings, origin, Random(seed))
        return [int(item.answer.split()[2]) for item in await drawer.items(room, count)]

    async with opened(":memory:") as database:
        await publishing.publish(database, publishing.Cover("birds", "ann"), BIRDS)
        drawer = ItemDrawer(database)
        yield numbers


async def test_an_item_has_the_level_and_one_of_each_list(drawn):
    wanted = {"level": "A2", "topics": ["unit 0", "unit 1"], "grammar": ["past-tense"]}
    assert sorted(await drawn(**wanted)) == [1, 3, 7, 9]
    assert sorted(await drawn(**wanted, school_filter=True)) == [3, 7, 9]


async def test_a_seed_decides_the_draw_and_any_match_can_come(drawn):
    draws = [await drawn(5, seed, grammar=["past-tense"]) for seed in range(15)]
    assert draws[3] == await drawn(5, 3, grammar=["past-tense"])
    assert set().union(*draws) == set(range(12))


async def test_tags_that_nothing_has_are_named(drawn):
    with pytest.raises(Refused, match="nothing tagged level:B1 and topic:nature"):
        await drawn(level="B1", topics=["nature"])


async def test_only_picked_sentences_are_played(drawn):
    assert sorted(await drawn(picked=[BIRDS[4].text, BIRDS[30].text, "Not there."])) == [4, 30]
    with pytest.raises(Refused, match="none of the picked"):
        await drawn(picked=["Not there."])
