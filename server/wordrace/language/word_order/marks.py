"""Chooses the ends to mark: the fewest that rule out the right orders that we may not know."""

from collections import Counter
from collections.abc import Collection, Iterable
from math import factorial, prod

from wordrace.language.sentence import End, Tiles
from wordrace.language.word_order.grammar import word_set

Ends = tuple[End, ...]

BOTH: Ends = ("first", "last")
# From this length, a sentence whose start is in doubt often has an end that the rules misjudge too.
LONG_TILES = 6
_PLACE: dict[End, int] = {"first": 0, "last": -1}
# These put the verb last, or in Chinese the object, so only the first word tells a player much.
_FIXED_AT_THE_END = word_set(
    "ja ko zh tr az kk ky uz tk tt ug mn fa hi ur bn pa gu mr ne si ta te kn ml am"
)


def without_rules(language: str) -> Ends:
    return ("first",) if language in _FIXED_AT_THE_END else BOTH


def ruling_out(own: Tiles, doubts: Iterable[Tiles], unsure: Collection[End]) -> Ends:
    """The `unsure` ends, and those that tell `own` from each doubt that any end can."""
    telling = [{end for end in BOTH if not fits(doubt, own, (end,))} for doubt in doubts]
    choices: list[Ends] = [(), ("first",), ("last",)]
    for ends in choices:
        if set(ends).issuperset(unsure) and all(
            changed.intersection(ends) for changed in telling if changed
        ):
            return BOTH if ends == ("first",) and len(own) >= LONG_TILES else ends
    return BOTH


def bearable(ends: Ends, own: Tiles, winning: Collection[Tiles]) -> Ends:
    """As many of these marks as still leave a way to go wrong."""
    for fewer in (ends, ends[:1], ends[1:]):
        free = own["first" in fewer : len(own) - ("last" in fewer)]
        if arrangements(free) > sum(fits(order, own, fewer) for order in winning):
            return fewer
    return ()


def fits(order: Tiles, own: Tiles, ends: Ends) -> bool:
    return all(order[_PLACE[end]] == own[_PLACE[end]] for end in ends)


def arrangements(words: Tiles) -> int:
    return factorial(len(words)) // prod(map(factorial, Counter(words).values()))
