"""What every mode that is a run of questions sends. Each extends the events with its own fields."""

from typing import Any

from msgspec import Struct

from wordrace.protocol.events import Event, Round


class QuestionsRound(Round, tag="round", kw_only=True):
    total: int  # questions in the run
    mastered: int
    question: Any  # the mode's, with `item` and `choices`; nothing for onlookers, or once done
    exam: bool = False  # each is asked once, and `mastered` counts answers, right or wrong


class QuestionGraded(Event, tag="graded", kw_only=True):
    correct: bool | None  # nothing in an exam
    item: int
    mastered: int
    question: Any  # the next one
    wait: float  # seconds until the next answer is taken


class GivenAnswer(Struct):
    asked: str
    text: str  # empty for a mistake that is not fit to show
    right: bool | None  # nothing in an exam


class QuestionsGlimpse(Struct, omit_defaults=True):
    total: int
    answers: list[bool]  # right or wrong, in order; the latest few of a long run, none in an exam
    mastered: int
    given: list[GivenAnswer] = []  # the latest, only on the stage
