"""Which seats of a class are one pupil, although their keys do not say so.

Two keys are two learners, whatever their names. But seats without a key go by name, and a whole
class can lose its keys at once: when the server's address changes, or a school's tablets are wiped.
Across such a fresh start a name carries on, unless two pupils have had it in one match.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

MIN_FRESH_KEYS = 2  # one alone may be a namesake
_KEYLESS = -1
_NUMBERED = re.compile(r"(.+) \d+")  # as a room calls the second Anna


class Sitting(NamedTuple):
    place: str  # as the key or the lack of one has it
    learner: str | None
    name: str  # in folded case; empty if it was generated
    member: bool


@dataclass
class _Pupil:
    places: list[str]  # the one that the row is known by comes first
    member: bool
    matches: set[int] = field(default_factory=set)
    names: dict[str, None] = field(default_factory=dict)  # in the order of their first use
    starts: set[int] = field(default_factory=set)  # how many fresh starts came before each key

    def could_be(self, other: "_Pupil") -> bool:
        return (
            not (self.member and other.member)
            and self.starts.isdisjoint(other.starts)
            and self.matches.isdisjoint(other.matches)
        )

    def take_in(self, other: "_Pupil") -> None:
        self.places.insert(0 if other.member else len(self.places), other.places[0])
        self.member |= other.member
        self.matches |= other.matches
        self.starts |= other.starts


def joined_places(matches: Sequence[Sequence[Sitting]]) -> dict[str, str]:
    """For each place that counts for another, that other. The earliest match comes first."""
    shared = {name for match in matches for name in _shared_names(match)}
    bearers: dict[str, _Pupil] = {}  # who has last come under each name
    pupils = []
    for own in _by_place(matches):
        names = [name for name in own.names if name not in shared]
        earlier = (bearers[name] for name in names if name in bearers)
        pupil = next(filter(own.could_be, earlier), own)
        if pupil is own:
            pupils.append(own)
        else:
            pupil.take_in(own)
        bearers.update(dict.fromkeys(names, pupil))
    return {place: own.places[0] for own in pupils for place in own.places[1:]}


def _by_place(matches: Sequence[Sequence[Sitting]]) -> list[_Pupil]:
    found: dict[str, _Pupil] = {}
    keys: set[str] = set()
    names: set[str] = set()
    fresh_starts = 0
    for number, match in enumerate(matches):
        keyed = [own for own in match if own.learner]
        returning = sum(own.learner in keys for own in keyed)
        fresh = sum(own.learner not in keys and own.name in names for own in keyed)
        fresh_starts += fresh >= MIN_FRESH_KEYS and fresh > returning
        for own in match:
            if (pupil := found.get(own.place)) is None:
                pupil = found[own.place] = _Pupil([own.place], own.member)
            pupil.matches.add(number)
            if own.learner is None:
                pupil.starts.add(_KEYLESS)
            elif own.learner not in keys:
                pupil.starts.add(fresh_starts)
                keys.add(own.learner)
            if own.name:
                pupil.names[own.name] = None
                names.add(own.name)
    return list(found.values())


def _shared_names(match: Sequence[Sitting]) -> Iterator[str]:
    """Who is "Anna" and who "Anna 2" depends on who joins first."""
    places = defaultdict(set)
    for own in match:
        places[own.name].add(own.place)
    for own in match:
        numbered = _NUMBERED.fullmatch(own.name)
        if numbered and places[numbered[1]] - {own.place}:
            yield from (own.name, numbered[1])
