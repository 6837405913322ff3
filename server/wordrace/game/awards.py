"""Awards beside the podium: a pure function of how each person did in each round."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct

from wordrace.game.mode import Part
from wordrace.protocol.events import AwardKind

LEAST_IMPROVEMENT = 100  # points a round
LEAST_CLIMB = 2  # places
LEAST_STREAK = 3  # rounds
PODIUM_PLACES = 3


class Result(Struct, array_like=True, omit_defaults=True, gc=False):
    """One person's round."""

    points: int
    seconds: float | None = None  # if they solved it, with every part right
    moves: int = 0  # likewise, and without help
    seconds_with_miss: float | None = None  # if they solved it otherwise

    @classmethod
    def of(cls, points: int, seconds: float | None, parts: Sequence[Part]) -> "Result":
        if seconds is None or not all(part.right for part in parts):
            return cls(points, seconds_with_miss=seconds)
        helped = any(part.helps for part in parts)
        return cls(points, seconds, 0 if helped else sum(part.moves for part in parts))


# By round number and then by player. Without bots, removed players and anyone excused from a round.
Results = Mapping[int, Mapping[str, Result]]


class Feat(NamedTuple):
    player: str
    merit: float  # more is better
    value: float
    round: int | None = None


class Earned(NamedTuple):
    kind: AwardKind
    feat: Feat
    best: bool  # nobody at all did better


def earned(results: Results, ranks: Mapping[str, int], *, for_speed: bool = True) -> list[Earned]:
    """Each kind once at most, and one for a person at most.

    Whoever won the match gets none, and second and third only what nobody else has earned.
    `ranks` are the podium's, on which a bot may be first.
    """
    in_order = dict(sorted(results.items()))
    open_to = {player for player, rank in ranks.items() if rank > 1}
    given = []
    for kind, find in _KINDS.items():
        feats = list(find(in_order)) if for_speed or kind != "fastest" else []
        if candidates := [feat for feat in feats if feat.player in open_to]:
            feat = min(
                candidates,
                key=lambda own: (ranks[own.player] <= PODIUM_PLACES, -own.merit, own.player),
            )
            open_to.remove(feat.player)
            given.append(Earned(kind, feat, feat.merit == max(own.merit for own in feats)))
    return given


def _improvements(results: Results) -> Iterator[Feat]:
    """More points a round in the later half of a person's rounds, of which they solved one."""
    for player, own in _by_player(results).items():
        if half := len(own) // 2:
            earlier, later = own[:half], own[-half:]
            gain = round(fmean(r.points for r in later) - fmean(r.points for r in earlier))
            if gain >= LEAST_IMPROVEMENT and any(r.seconds is not None for r in later):
                yield Feat(player, gain, gain)


def _comebacks(results: Results) -> Iterator[Feat]:
    """Places gained since a person's lowest, among those who played every round."""
    rounds = list(results.values())
    totals = {player: 0 for player, own in _by_player(results).items() if len(own) == len(rounds)}
    lowest = ranks = dict.fromkeys(totals, 1)
    for round_ in rounds:
        totals = {player: total + round_[player].points for player, total in totals.items()}
        ranks = _ranks(totals)
        lowest = {player: max(rank, lowest[player]) for player, rank in ranks.items()}
    for player, rank in ranks.items():
        if (climb := lowest[player] - rank) >= LEAST_CLIMB:
            yield Feat(player, climb, climb)


def _fewest_moves(results: Results) -> Iterator[Feat]:
    for number, round_ in results.items():
        moves = ((player, own.moves) for player, own in round_.items() if own.moves)
        yield from _least_in_round(number, moves)


def _fastest(results: Results) -> Iterator[Feat]:
    for number, round_ in results.items():
        unhelped = {player: own.seconds for player, own in round_.items() if own.moves}
        times = ((player, seconds) for player, seconds in unhelped.items() if seconds is not None)
        yield from _least_in_round(number, times)


def _least_in_round(number: int, measures: Iterable[tuple[str, float]]) -> Iterator[Feat]:
    """Rounds differ too much to compare, so each one's best is as good as another's."""
    by_player = dict(measures)
    if len(values := set(by_player.values())) > 1:
        least = min(values)
        yield from (Feat(who, 1, own, number) for who, own in by_player.items() if own == least)


def _streaks(results: Results) -> Iterator[Feat]:
    for player, own in _by_player(results).items():
        longest = streak = 0
        for result in own:
            streak = 0 if result.seconds is None else streak + 1
            longest = max(longest, streak)
        if longest >= LEAST_STREAK:
            yield Feat(player, longest, longest)


def _by_player(results: Results) -> dict[str, list[Result]]:
    played: dict[str, list[Result]] = {}
    for round_ in results.values():
        for player, result in round_.items():
            played.setdefault(player, []).append(result)
    return played


def _ranks(totals: Mapping[str, int]) -> dict[str, int]:
    """Equal totals share a rank."""
    first_with: dict[int, int] = {}
    for position, total in enumerate(sorted(totals.values(), reverse=True), start=1):
        first_with.setdefault(total, position)
    return {player: first_with[total] for player, total in totals.items()}


_KINDS: dict[AwardKind, Callable[[Results], Iterable[Feat]]] = {
    "comeback": _comebacks,
    "improved": _improvements,
    "fewest_moves": _fewest_moves,
    "fastest": _fastest,
    "streak": _streaks,
}
