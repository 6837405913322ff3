"""A sentence that a learner missed comes back a few rounds later."""

from wordrace.game import ghost_race
from wordrace.game.mode import Coaching
from wordrace.game.room import Room
from wordrace.game.round import Round
from wordrace.protocol.settings import MAX_ROUNDS

ROUNDS_BETWEEN = 2
MOST_RETURNS = 2  # or a learner who finds them all hard would never see a new one


def will_return(room: Room, round_: Round) -> bool:
    """For a round at its reveal."""
    match = room.match
    if room.rules.fixed or not (room.rules.alone and isinstance(round_.puzzle, Coaching)):
        return False
    if match.returned.get(round_.item.answer, 0) >= MOST_RETURNS:
        return False
    if match.rounds is not None and match.rounds >= (room.settings.rounds or MAX_ROUNDS):
        return False
    learners = (run for player, run in round_.runs.items() if not room.roster.seats[player].bot)
    return any(part.missed for run in learners for part in run.parts)


def plan_return(room: Room) -> None:
    """As the game moves on from a reveal, where the learner may yet have accepted their order."""
    match, round_ = room.match, room.revealed_round
    if round_ and will_return(room, round_):
        answer = round_.item.answer
        match.due[answer] = match.number + ROUNDS_BETWEEN + 1
        match.returned[answer] = match.returned.get(answer, 0) + 1


def bring_back(room: Room) -> None:
    """Makes a missed sentence the next one, when its time has come or there is nothing else."""
    match = room.match
    waiting = (item for answer in match.due for item in match.missed if item.answer == answer)
    item = next(waiting, None)
    if item and (match.due[item.answer] <= match.number + 1 or not match.has_more):
        ghost_race.repeat_lap(room, match.due.pop(item.answer) - ROUNDS_BETWEEN - 1)
        if match.endless:  # a small deck may be on its next lap
            match.upcoming = [other for other in match.upcoming if other.answer != item.answer]
        match.upcoming.insert(0, item)
