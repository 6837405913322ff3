"""On a clock and a timer that the test moves by hand."""

from itertools import pairwise
from types import SimpleNamespace

import pytest

from wordrace.live import tick_scheduler


class Loop:
    def __init__(self):
        self.now = 1000.0
        self.timer = None

    def call_later(self, delay, *call):
        self.timer = (self.now + delay, *call)
        return SimpleNamespace(cancel=lambda: setattr(self, "timer", None))

    def ring(self, late=0.0):
        due, callback, *arguments = self.timer
        self.now = due + late
        callback(*arguments)

    def run(self, seconds):
        end = self.now + seconds
        while self.timer and self.timer[0] < end:
            self.ring()
        self.now = end


class Ticker:
    def __init__(self, idle=False):
        self.idle, self.stopped, self.times, self.steps = idle, False, [], []

    def tick(self, now, steps):
        self.times.append(now)
        self.steps.append(steps)


@pytest.fixture
def loop(monkeypatch):
    loop = Loop()
    monkeypatch.setattr(tick_scheduler, "monotonic", lambda: loop.now)
    monkeypatch.setattr(tick_scheduler, "asyncio", SimpleNamespace(get_running_loop=lambda: loop))
    return loop


def ticking(count, **kind):
    beat, tickers = tick_scheduler.TickScheduler(), [Ticker(**kind) for _ in range(count)]
    for ticker in tickers:
        beat.add(ticker)
    return tickers


def test_rooms_are_spread_evenly_over_the_beat(loop):
    tickers = ticking(100)
    loop.run(0.5)
    gaps = [b - a for a, b in pairwise(sorted(ticker.times[0] for ticker in tickers))]
    assert 0.002 < min(gaps) < max(gaps) < 0.01


def test_a_late_tick_counts_the_missed_steps_and_does_not_shift_the_beat(loop):
    (ticker,) = ticking(1)
    loop.ring()
    loop.ring(late=1.2)
    loop.ring()
    assert ticker.steps == [1, 3, 1]
    assert ticker.times[2] - ticker.times[0] == pytest.approx(2)


def test_one_waking_serves_all_that_are_overdue(loop):
    tickers = ticking(20)
    loop.ring(late=0.499)
    assert [ticker.steps for ticker in tickers] == [[1]] * 20


def test_idle_rooms_tick_as_often_but_together(loop):
    tickers = ticking(50, idle=True)
    loop.run(0.7)
    before = [len(ticker.times) for ticker in tickers]
    loop.run(5)
    assert {len(own.times) - had for own, had in zip(tickers, before, strict=True)} == {10}
    assert len({time % 0.5 for ticker in tickers for time in ticker.times}) == 4


def test_a_stopped_room_is_let_go(loop):
    (ticker,) = ticking(1)
    ticker.stopped = True
    loop.run(1)
    assert (ticker.times, loop.timer) == ([], None)


def test_a_tick_that_raises_stops_no_other(loop):
    faulty, sound = ticking(2)
    faulty.tick = lambda *_: 1 / 0
    with pytest.raises(ZeroDivisionError):
        loop.ring()
    loop.ring()
    assert sound.steps == [1]
