import asyncio
from contextlib import AsyncExitStack

import pytest

from wordrace.protocol.errors import Refused
from wordrace.throttling.fair_queue import FairQueue
from wordrace.throttling.visitors import Visitor

pytestmark = pytest.mark.anyio

SCHOOL, TEACHER = Visitor("192.0.2.1"), Visitor("teacher", trusted_since=1)


async def served_in_order(visitors):
    turns, served = FairQueue(at_once=1, places_each=50, places=100), []

    async def work(visitor):
        async with turns.place(visitor) as place, turns.turn(place):
            served.append(visitor)
            await asyncio.sleep(0)

    await asyncio.gather(*map(work, visitors))
    return served


@pytest.mark.parametrize(
    "crowd",
    [[SCHOOL] * 30, [Visitor("older", 0)] * 30, [Visitor(str(n), 2) for n in range(30)]],
    ids=["an address", "an older key", "many newer keys"],
)
async def test_a_crowd_of_jobs_hardly_delays_the_teachers(crowd):
    assert (await served_in_order([*crowd, TEACHER])).index(TEACHER) <= 3


async def test_a_stranger_is_not_starved_by_a_trusted_key():
    assert (await served_in_order([*[TEACHER] * 30, SCHOOL])).index(SCHOOL) <= 3


async def test_an_account_fills_only_its_own_places():
    turns = FairQueue(at_once=1, places_each=1, places=5)
    async with AsyncExitStack() as held:
        await held.enter_async_context(turns.place(SCHOOL))
        with pytest.raises(Refused, match="too much"):
            await held.enter_async_context(turns.place(SCHOOL))
        await held.enter_async_context(turns.place(TEACHER))


async def test_in_a_full_queue_a_senior_displaces_a_junior_and_no_turn_is_lost():
    turns, finish = FairQueue(at_once=1, places_each=5, places=2), asyncio.Event()

    async def work(visitor):
        try:
            async with turns.place(visitor) as place, turns.turn(place):
                await finish.wait()
        except Refused as refusal:
            return refusal.code
        return "done"

    newer = Visitor("newer", 2)
    jobs = asyncio.gather(*map(work, [SCHOOL, newer, newer, TEACHER]))
    await asyncio.sleep(0.01)
    finish.set()
    assert await jobs == ["done", "busy", "busy", "done"]
    assert await asyncio.gather(work(SCHOOL), work(SCHOOL)) == ["done", "done"]
