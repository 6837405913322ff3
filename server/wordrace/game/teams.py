"""Teams, scored by their average so that size does not matter."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from random import Random

from wordrace.game.roster import Seat
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Standing, TeamStanding


def draw(seats: Sequence[Seat], teams: int, rng: Random) -> None:
    """People are shared out evenly first, then bots, then those who have left."""
    shuffled = rng.sample(seats, len(seats))
    shuffled.sort(key=lambda seat: (seat.left, seat.bot is not None))
    for position, seat in enumerate(shuffled):
        seat.team = position % teams if teams else None


def smallest(seats: Iterable[Seat], teams: int) -> int | None:
    if not teams:
        return None
    sizes = Counter(seat.team for seat in seats)
    return min(range(teams), key=lambda team: sizes[team])


def assign(seat: Seat, team: int, teams: int) -> None:
    if team >= teams:
        raise Refused("not_found", "There is no such team in this room.")
    seat.team = team


def standings(players: Iterable[Standing], has_played: Callable[[str], bool]) -> list[TeamStanding]:
    members: defaultdict[int, list[Standing]] = defaultdict(list)
    for player in players:
        if player.team is not None:
            members[player.team].append(player)
    teams = []
    for team, everyone in members.items():
        played = [own for own in everyone if has_played(own.id)] or everyone
        counted = [own.score for own in played if not own.bot] or [own.score for own in played]
        teams.append(TeamStanding(team, len(played), average(counted)))
    return sorted(teams, key=lambda team: (-team.score, team.team))


def average(scores: Sequence[int]) -> int:
    return round(sum(scores) / len(scores))
