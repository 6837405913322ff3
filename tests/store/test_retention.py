from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordrace.store import retention
from wordrace.store.retention import DAY, Calendar

KEPT = 10 * DAY
YEAR = 365 * DAY


class Clocks:
    def __init__(self, patch):
        self.shown, self.steady = 1_800_000_000, 0
        patch.setattr(retention, "time", SimpleNamespace(time=lambda: self.shown))
        patch.setattr(retention, "_steady_seconds", lambda: self.steady)

    def wait(self, seconds):
        self.shown += seconds
        self.steady += seconds


JUMPS = st.sampled_from([0, 0, 3600, -3600, 2 * DAY, -2 * DAY, YEAR, -YEAR, -50 * YEAR])


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 6 * DAY), JUMPS), max_size=12))
def test_nothing_expires_early_however_the_clock_jumps(steps):
    with pytest.MonkeyPatch.context() as patch:
        clocks, stored = Clocks(patch), []
        calendar = Calendar(clocks.shown, [], KEPT)
        calendar.cutoff(KEPT)
        for seconds, jump in steps:
            stored.append((clocks.shown, clocks.steady))
            clocks.wait(seconds)
            clocks.shown += jump
            cutoff = calendar.cutoff(KEPT)
            assert all(clocks.steady - made >= KEPT for date, made in stored if date < cutoff)


def test_things_still_expire_on_time_on_both_sides_of_a_jump_ahead(monkeypatch):
    clocks = Clocks(monkeypatch)
    calendar, before = Calendar(clocks.shown, [], KEPT), clocks.shown
    calendar.cutoff(KEPT)
    clocks.wait(4 * DAY)
    clocks.shown += YEAR
    calendar.cutoff(KEPT)
    after = clocks.shown
    clocks.wait(6 * DAY + 1)
    assert before < calendar.cutoff(KEPT) < after
    clocks.wait(4 * DAY)
    assert after < calendar.cutoff(KEPT)


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("gaps", "expired"),
    [([11 * DAY], True), ([YEAR], False), ([YEAR, DAY], False), ([-YEAR, YEAR], False)],
    ids=["a holiday", "ahead", "ahead, and restarted", "back, and put right"],
)
async def test_a_jump_while_no_server_runs_expires_nothing(database, monkeypatch, gaps, expired):
    clocks, dates = Clocks(monkeypatch), []
    await (await Calendar.load(database, KEPT)).save(database)
    for gap in gaps:
        dates.append(clocks.shown)
        clocks.shown += gap
        await (calendar := await Calendar.load(database, KEPT)).save(database)
    assert (min(dates) < calendar.cutoff(KEPT)) == expired
