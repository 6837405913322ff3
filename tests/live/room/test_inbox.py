from wordrace.live.room.inbox import without_overwritten
from wordrace.protocol.requests import Drag


def kept(*drags):
    """The positions of those that are applied. Each is a sender, round, tile and `held`."""
    arrivals = [
        (sender, Drag(round_, tile, [(0, 0)], held), position)
        for position, (sender, round_, tile, held) in enumerate(drags)
    ]
    return [position for _, _, position in without_overwritten(arrivals)]


def test_a_held_position_gives_way_to_the_next_of_its_tile():
    assert kept(("a", 1, 0, True), ("a", 1, 1, True), ("a", 1, 0, True)) == [1, 2]
    assert kept(("a", 1, 0, True), ("a", 1, 0, False)) == [1]


def test_every_drop_is_kept_in_order():
    assert kept(("a", 1, 0, False), ("a", 1, 0, False), ("a", 1, 0, True)) == [0, 1, 2]


def test_another_sender_or_round_overwrites_nothing():
    assert kept(("a", 1, 0, True), ("b", 1, 0, True), ("a", 2, 0, True)) == [0, 1, 2]
