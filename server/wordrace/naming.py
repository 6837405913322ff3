"""The names that teachers give to what they keep."""

from collections.abc import Iterable
from itertools import chain, count


def distinct(name: str, taken: Iterable[str], longest: int) -> str:
    """The name, numbered if it is taken."""
    folded = set(map(str.casefold, taken))
    endings = (f" ({number})" for number in count(2))
    numbered = (name[: longest - len(ending)].rstrip() + ending for ending in endings)
    return next(label for label in chain([name], numbered) if label.casefold() not in folded)
