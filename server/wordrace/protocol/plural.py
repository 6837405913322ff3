"""What the plural race sends."""

from msgspec import Struct

from wordrace.protocol.events import Event, Round
from wordrace.protocol.settings import PluralPattern


class Question(Struct):
    item: int  # goes back in `answer`; differs each time a noun is asked
    article: str
    noun: str
    choices: list[str] | None  # nothing when the plural is typed
    hint: str = ""  # the translation beside a host's own noun


class Plural(Struct):
    article: str
    noun: str
    forms: list[str]  # the usual one first
    pattern: PluralPattern | None  # nothing for a foreign plural such as "Kakteen"
    umlaut: bool


class PluralRound(Round, tag="round", kw_only=True):
    total: int  # nouns in the run
    mastered: int
    question: Question | None  # nothing for onlookers, and once the run is done
    loose_spelling: bool
    exam: bool = False  # each noun is asked once, and `mastered` counts answers, right or wrong


class Graded(Event, tag="graded"):
    correct: bool | None  # nothing in an exam
    item: int
    plural: Plural | None  # nothing in an exam
    mastered: int
    question: Question | None  # the next one
    wait: float  # seconds until the next answer is taken


class PluralGlimpse(Struct):
    total: int
    answers: list[bool]  # right or wrong, in order; the latest few of a long run, none in an exam
    mastered: int


class PluralSolution(Struct):
    plurals: list[Plural]
