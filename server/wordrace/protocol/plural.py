"""What the plural race sends."""

from msgspec import Struct

from wordrace.protocol.questions import QuestionGraded, QuestionsRound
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


class PluralRound(QuestionsRound, tag="round", kw_only=True):
    question: Question | None
    loose_spelling: bool


class Graded(QuestionGraded, tag="graded", kw_only=True):
    question: Question | None
    plural: Plural | None  # nothing in an exam


class PluralSolution(Struct):
    plurals: list[Plural]
