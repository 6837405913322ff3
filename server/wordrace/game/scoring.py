"""What a round is worth. Any solved board outscores any unfinished one of the same merit."""

from bisect import bisect_left
from collections.abc import Container, Iterable, Mapping

from wordrace.game.mode import Check

SOLVED = 500
PLACE_BONUS = (300, 200, 150, 100, 50)
SPEED_BONUS = 200  # falls to nothing over the round's set length, the same for all
SOLVED_BY_ACCURACY = 1000  # as much as a race can give, however late
PER_PERCENT_UNFINISHED = 4
HELP_COST = 100
LEAST_WITH_HELP = 400  # for a solved board: less than any without help, more than any unfinished


def charged(check: Check, helped_at: Iterable[float]) -> int:
    """How many paid helps count: none after an order that a ruling has since made right."""
    return sum(check.solved_at is None or at <= check.solved_at for at in helped_at)


def in_order_of_place(runs: dict[str, tuple[Check, list[float]]]) -> list[str]:
    """Those who solved it, by the time of the move that did. Whoever paid for help comes last.

    Help that the teacher gave free changes no place, or the others could tell who has it.
    """
    ranks = {
        player: (charged(check, helped_at) > 0, check.solved_at)
        for player, (check, helped_at) in runs.items()
        if check.solved_at is not None
    }
    return sorted(ranks, key=ranks.__getitem__)


def points(
    check: Check,
    place: int | None,
    round_seconds: float | None,
    paid_helps: int = 0,
    *,
    place_bonus: bool = True,
) -> int:
    """An untimed round has no `round_seconds`, and no points for speed."""
    if place is None or check.solved_at is None:
        return _unfinished(check, paid_helps)
    for_place = PLACE_BONUS[place - 1] if place_bonus and place <= len(PLACE_BONUS) else 0
    for_speed = SPEED_BONUS * max(0.0, 1 - check.solved_at / round_seconds) if round_seconds else 0
    return _solved(SOLVED + for_place + for_speed, check, paid_helps)


def points_for_accuracy(check: Check, paid_helps: int = 0) -> int:
    if check.solved_at is None:
        return _unfinished(check, paid_helps)
    return _solved(SOLVED_BY_ACCURACY, check, paid_helps)


def places_by_points(solved: Mapping[str, int], struck_out: Container[str]) -> dict[str, int]:
    """Equal points share a place. A removed player has one without filling it."""
    filled = sorted(-own for player, own in solved.items() if player not in struck_out)
    return {player: 1 + bisect_left(filled, -own) for player, own in solved.items()}


def _solved(worth: float, check: Check, paid_helps: int) -> int:
    return round(max(worth - paid_helps * HELP_COST, LEAST_WITH_HELP) * check.merit)


def _unfinished(check: Check, paid_helps: int) -> int:
    earned = round(check.progress * PER_PERCENT_UNFINISHED * check.merit)
    return max(0, earned - paid_helps * HELP_COST)
