from tests.live.fake_sockets import FakeSocket
from wordrace.live import session


class Venue:
    def __init__(self):
        self.asked = []

    def handle(self, socket, request):
        self.asked.append(request.id)


def test_follows_past_the_limit_are_refused_but_stopping_never_is(monkeypatch):
    monkeypatch.setattr(session, "monotonic", lambda: 100.0)
    socket, venue = FakeSocket(), Venue()
    joined = session.Session(socket, venue)
    for _ in range(session.FOLLOW_BURST + 1):
        joined.receive('{"type": "follow", "id": "p1"}')
    joined.receive('{"type": "follow", "id": ""}')
    assert venue.asked == ["p1"] * session.FOLLOW_BURST + [""]
    assert (socket.heard, socket.closed) == (["error"], None)


def test_a_follow_without_an_id_is_told_so_and_stops_nothing():
    socket, venue = FakeSocket(), Venue()
    session.Session(socket, venue).receive('{"type": "follow"}')
    assert (venue.asked, socket.heard, socket.closed) == ([], ["error"], None)
