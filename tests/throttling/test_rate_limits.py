from itertools import takewhile

from wordrace.live import session


def test_an_allowance_gives_its_burst_and_then_its_rate(monkeypatch):
    allowance = session.Allowance(rate=60, burst=400)

    def taken_at(now):
        monkeypatch.setattr(session, "monotonic", lambda: now)
        return len(list(takewhile(lambda _: allowance.take(), range(1000))))

    assert [taken_at(now) for now in (1e6, 1e6 + 1, 1e6 + 1.5, 2e6)] == [400, 60, 30, 400]
