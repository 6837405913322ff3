"""What the gap race sends."""

from typing import Literal

from msgspec import Struct

from wordrace.protocol.questions import QuestionGraded, QuestionsRound

Note = Literal[
    "present",
    "past",
    "preterite",
    "historic",
    "imperfect",
    "future",
    "conditional",
    "subjunctive",
    "imperative",
    "participle",
    "gerund",
    "definite",
    "indefinite",
    "preposition",
    "accusative",
    "dative",
    "masculine",
    "feminine",
    "singular",
    "plural",
]


class Blank(Struct, frozen=True):
    """A gap, with the cues that leave it one answer."""

    cue: str = ""  # the base form and perhaps a pronoun, or the teacher's own words
    notes: tuple[Note, ...] = ()
    letters: str = ""  # such as "K_____", with "_" for each hidden one; never beside choices


class GapQuestion(Struct):
    item: int  # goes back in `answer`; differs each time a sentence is asked
    parts: list[str]  # the sentence around its blanks, so one more than they are
    blanks: list[Blank]  # answered together, in order
    translations: dict[str, str]  # by language, the room's first
    choices: list[str] | None  # nothing when the answer is typed
    line: int | None = None  # of `speech`, for a player who listens and has no translations


class FilledGaps(Struct):
    parts: list[str]
    fills: list[str]  # for each blank
    others: list[str]  # the other answers that pass
    translations: dict[str, str]
    note: str = ""  # the teacher's
    credit: str = ""


class GapRound(QuestionsRound, tag="round", kw_only=True):
    question: GapQuestion | None
    direction: Literal["ltr", "rtl"]
    keys: str  # the language's letters that an English keyboard lacks
    loose_accents: bool


class GapGraded(QuestionGraded, tag="graded", kw_only=True):
    question: GapQuestion | None
    sentence: FilledGaps | None  # nothing in an exam
    slip: Literal["accent"] | None = None  # all that was wrong, whether or not it passed


class GapSolution(Struct):
    sentences: list[FilledGaps]
    direction: Literal["ltr", "rtl"]
