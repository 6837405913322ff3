"""What a round is worth. Any solved board outscores any unfinished one of the same merit."""

from wordrace.game.mode import Check

SOLVED = 500
PLACE_BONUS = (300, 200, 150, 100, 50)
SPEED_BONUS = 200  # falls to nothing over the round's set length, the same for all
PER_PERCENT_UNFINISHED = 4
HELP_COST = 100
LEAST_WITH_HELP = 400  # for a solved board: less than any without help, more than any unfinished


def points(
    check: Check, place: int | None, round_seconds: float | None, paid_helps: int = 0
) -> int:
    """An untimed round has no `round_seconds`, and no points for speed."""
    for_help = paid_helps * HELP_COST
    if place is None or check.solved_at is None:
        return max(0, round(check.progress * PER_PERCENT_UNFINISHED * check.merit) - for_help)
    for_place = PLACE_BONUS[place - 1] if place <= len(PLACE_BONUS) else 0
    for_speed = SPEED_BONUS * max(0.0, 1 - check.solved_at / round_seconds) if round_seconds else 0
    return round(max(SOLVED + for_place + for_speed - for_help, LEAST_WITH_HELP) * check.merit)
