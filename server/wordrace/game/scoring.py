"""What a round is worth. Any solved board outscores any unfinished one of the same merit."""

from wordrace.game.mode import Check

SOLVED = 500
PLACE_BONUS = (300, 200, 150, 100, 50)
SPEED_BONUS = 200  # falls to nothing over the round's set length, the same for all
PER_PERCENT_UNFINISHED = 4


def points(check: Check, place: int | None, round_seconds: float) -> int:
    if place is None or check.solved_at is None:
        return round(check.progress * PER_PERCENT_UNFINISHED * check.merit)
    for_place = PLACE_BONUS[place - 1] if place <= len(PLACE_BONUS) else 0
    for_speed = SPEED_BONUS * max(0.0, 1 - check.solved_at / round_seconds)
    return round((SOLVED + for_place + for_speed) * check.merit)
