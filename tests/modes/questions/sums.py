"""The least that a mode built on the run of questions has to say. Only tests register it."""

from typing import ClassVar

from msgspec import Struct, structs

from wordrace.modes.interface import Mode, OwnLine
from wordrace.modes.questions.attempt import QuestionAttempt
from wordrace.modes.questions.item import QuestionRun
from wordrace.modes.questions.puzzle import QuestionPuzzle
from wordrace.protocol.questions import QuestionGraded, QuestionsRound


class Sum(Struct, frozen=True):
    label: str
    answers: tuple[str, ...]
    topic: str = "adding"

    def with_answers(self, answers):
        return structs.replace(self, answers=answers)


class SumQuestion(Struct):
    item: int
    sum: str
    choices: list[str] | None


class SumGraded(QuestionGraded, tag="graded", kw_only=True):
    result: str | None


class SumSolution(Struct):
    results: list[str]


class SumAttempt(QuestionAttempt, tag="sum"):
    pass


class SumPuzzle(QuestionPuzzle[Sum], tag="sum"):
    attempt_type = SumAttempt

    def may_show(self, card, text):
        return text.isdigit()

    def may_appeal(self, card, text):
        return text.isalnum()

    def question(self, card, item, choices):
        return SumQuestion(item, card.label, choices)

    def round_event(self, **shared):
        return QuestionsRound(**shared)

    def graded_event(self, card, **shared):
        return SumGraded(result=card and card.answers[0], **shared)

    def solution(self, winner):
        return SumSolution([card.answers[0] for card in self.cards])


class SumRun(QuestionRun[Sum], tag="sum", frozen=True):
    mode: ClassVar[str] = "sum"
    language: ClassVar[str] = "de"

    def deal(self, settings, rng):
        choices = [rng.sample([card.answers[0], "1", "2", "3"], 4) for card in self.cards]
        return SumPuzzle.dealt(self.cards, choices, settings)


def choose(source, count, rng):
    pairs = [(Sum(f"{n} + {n}", (str(2 * n),)), Sum(f"{n} + 1", (str(n + 1),))) for n in (4, 6)]
    return [run for run in map(SumRun, pairs) if run.answer not in source.seen][:count]


MODE = Mode(
    name="sum",
    languages=None,
    needs_deck=False,
    choose=choose,
    warm=lambda _item: None,
    item=SumRun,
    puzzle=SumPuzzle,
    attempt=SumAttempt,
    read_own=lambda line, _source: OwnLine(line.text),
)
