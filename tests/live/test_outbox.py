from wordrace.live.outbox import MAX_BYTES, MAX_FRAMES, MAX_HAND_BYTES, MAX_HANDS, Outbox
from wordrace.protocol.events import Boards, Hand, Tick, Winner


def test_a_newer_state_replaces_an_unsent_one_and_events_keep_their_order():
    outbox = Outbox()
    for frame, kind in [(b"t1", Tick), (b"w1", Winner), (b"t2", Tick), (b"w2", Winner)]:
        outbox.add(frame, kind)
    assert [outbox.take() for _ in range(3)] == [b"w1", b"t2", b"w2"]
    assert not outbox


def test_states_alone_never_fill_it():
    outbox = Outbox()
    assert all(outbox.add(b"x" * 10_000, Boards) for _ in range(2 * MAX_FRAMES))


def test_it_is_bounded_in_frames_and_in_bytes():
    outbox = Outbox()
    assert [outbox.add(b"x", Winner) for _ in range(MAX_FRAMES + 1)][-2:] == [True, False]
    assert not Outbox().add(b"x" * (MAX_BYTES + 1), Winner)


def test_a_slow_follower_keeps_the_socket_and_gets_the_latest_hands():
    outbox = Outbox()
    outbox.add(b"winner", Winner)
    assert all(outbox.add(b"%d" % number, Hand) for number in range(2 * MAX_FRAMES))
    latest = [b"%d" % number for number in range(2 * MAX_FRAMES - MAX_HANDS, 2 * MAX_FRAMES)]
    assert [outbox.take() for _ in range(MAX_HANDS + 1)] == [b"winner", *latest]
    assert all(outbox.add(b"x" * MAX_HAND_BYTES, Hand) for _ in range(MAX_HANDS))
    assert outbox.take()
    assert not outbox
