"""Words of a German clause that move as one."""

from dataclasses import dataclass
from enum import Enum, auto


class Role(Enum):
    """What a phrase is, as far as that decides its place."""

    SUBJECT_PRONOUN = auto()
    SUBJECT = auto()
    PRONOUN = auto()  # an object: mich, ihm, sich, das
    DEFINITE = auto()  # an object that is known: Tom, den Ball
    INDEFINITE = auto()  # einen Ball, Brot, nichts
    MODAL = auto()  # doch, denn, mal
    COMMENT = auto()  # leider, deshalb
    TIME = auto()
    PHASE = auto()  # schon, noch, wieder
    FREQUENCY = auto()  # and duration
    NEGATION = auto()
    MANNER = auto()
    PLACE = auto()
    CIRCUMSTANCE = auto()  # mit Tom, wegen des Regens
    TOPIC = auto()  # an object with a preposition: über Politik, auf dich, darauf
    COMPLEMENT = auto()  # a goal, or a place that the verb asks for: ins Kino
    ADJECTIVE = auto()  # müde, in "ist müde" or "macht mich müde"
    PREDICATE = auto()  # a noun after sein or werden
    FIXED = auto()  # not understood, so nothing passes it


SUBJECTS = (Role.SUBJECT, Role.SUBJECT_PRONOUN)
OBJECTS = (Role.PRONOUN, Role.DEFINITE, Role.INDEFINITE)


@dataclass(frozen=True, slots=True)
class Phrase:
    start: int
    end: int
    role: Role
    head: int | None = None  # its noun
    is_prepositional: bool = False
    clings: bool = False  # it may belong to the noun before it
    stays: bool = False  # it cannot open the sentence

    @property
    def places(self) -> range:
        return range(self.start, self.end)

    @property
    def is_one_word(self) -> bool:
        return self.end == self.start + 1
