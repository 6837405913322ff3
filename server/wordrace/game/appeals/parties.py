"""Who would gain from an appeal, whether or not they asked."""

from wordrace.game import cases
from wordrace.game.case import Case
from wordrace.game.room import Room


def of(room: Room, case: Case) -> list[str]:
    """Those who were found to have had it stay parties once it counts as right."""
    rounds = set(case.askers.values())
    had = (
        player
        for player in room.roster.seats
        if any(case.claim in cases.claims(room, player, number) for number in rounds)
    )
    return list(dict.fromkeys([*case.parties, *case.askers, *had]))
