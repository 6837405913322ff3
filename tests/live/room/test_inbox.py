import msgspec

from wordrace.live.room.inbox import Inbox
from wordrace.protocol.requests import Drag


def frame(round_, tile, held):
    return msgspec.json.encode(Drag(round_, tile, [(0, 0)], held))


def kept(*drags):
    """The positions of those that are applied. Each is a sender, round, tile and `held`."""
    inbox = Inbox()
    for position, (sender, *drag) in enumerate(drags):
        inbox.add(sender, frame(*drag), position)
    return [position for _, _, position in inbox.take(refuse=None)]


def test_a_held_position_gives_way_to_the_next_of_its_tile():
    assert kept(("a", 1, 0, True), ("a", 1, 1, True), ("a", 1, 0, True)) == [1, 2]
    assert kept(("a", 1, 0, True), ("a", 1, 0, False)) == [1]


def test_every_drop_is_kept_in_order():
    assert kept(("a", 1, 0, False), ("a", 1, 0, False), ("a", 1, 0, True)) == [0, 1, 2]


def test_another_sender_or_round_overwrites_nothing():
    assert kept(("a", 1, 0, True), ("b", 1, 0, True), ("a", 2, 0, True)) == [0, 1, 2]


def test_a_frame_that_only_opens_as_a_drag_is_refused_alone():
    inbox, refused = Inbox(), []
    inbox.add("a", frame(1, 0, True), 0)
    inbox.add("b", frame(1, 0, True)[:-1], 1)
    taken = inbox.take(lambda sender, refusal: refused.append((sender, refusal.code)))
    assert ([sender for sender, _, _ in taken], refused) == (["a"], [("b", "malformed")])
