"""Homework that is asked for on two nodes at once, and outlives the one that runs it."""

import signal
from concurrent.futures import ThreadPoolExecutor
from copy import copy

from tests.live.cluster.nodes import MARKS, stopped
from tests.matches import eventually, hear
from tests.web.homework import Homework, solve
from tests.web.school_class import keys
from tests.web.teachers import teacher_on

pytestmark = MARKS


async def test_an_attempt_is_begun_once_and_goes_on_on_another_node(cluster):
    running, other = cluster.nodes[:2]
    key, ana = keys(2)
    with teacher_on(running, key) as near, teacher_on(other, key) as far:
        here = Homework(running, near)
        there = copy(here)
        there.server, there.teacher = other, far
        with ThreadPoolExecutor(2) as devices:
            ticket, same = devices.map(lambda own: own.ticket(ana), [here, there])
        assert ticket == same
        async with here.join(ticket) as pupil:
            await hear(pupil, "round")
            await solve(pupil)

        async def has_moved():
            return far.get(f"rooms/{ticket['code']}").is_success

        async with stopped(running, signal.SIGKILL):
            await eventually(has_moved)
            async with there.doing(ana) as pupil:
                await pupil.send("next")
                await hear(pupil, "round")
                await solve(pupil)
            assert there.pupils("done", "right") == [(True, 2)]
            assert [own["done"] for own in far.get("assignments").json()] == [1]
            there.change(closed=True)
            far.delete(there.path).raise_for_status()


async def test_a_link_to_a_run_with_a_nul_in_it_is_not_found(cluster):
    with teacher_on(cluster.nodes[0]) as http:
        assert http.get("dares/%00").status_code == 404
        assert http.post("dares", json={"match": "\0"}).status_code == 404
