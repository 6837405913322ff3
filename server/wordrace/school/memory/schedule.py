"""From one learner's answers to when each item is due. Nothing here is stored.

A ruling, a merge or a deletion changes the answers, and so the schedule is never behind them.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from functools import lru_cache
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler, State

from wordrace.store.cards import CardId
from wordrace.store.history import Answer

KNOWN_DAYS = 7  # of stability: the time in which the chance to recall an item falls to 90%
MASTERED_DAYS = 21

Day = int  # an ordinal of the learner's own calendar

# By verdict, and whether they had help. Speed says more about thumbs and Wi-Fi than about memory.
_RATINGS = {
    ("right", False): Rating.Good,
    ("right", True): Rating.Hard,
    ("wrong", False): Rating.Again,
    ("wrong", True): Rating.Again,
}
# Whole days only, and the same result each time
_scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
_SOME_DAY = datetime(2000, 1, 1, tzinfo=UTC)  # only the days between two reviews matter


class Strength(NamedTuple):
    stability: float
    difficulty: float
    interval: int  # days until it is due


@dataclass(slots=True)
class Memory:
    """One learner's hold on one item."""

    source: Answer  # the latest outside today's practice, whose card has the teacher's last word
    met: Day
    last: Day  # of its latest review; until it has one, of `met`
    strength: Strength | None = None  # nothing if it was shown, but never reached
    rating: Rating | None = None  # of that review
    retried: bool = False  # its latest answer was right, or given in today's practice
    _before: tuple[Strength | None, int] = (None, 0)  # that review, and how many days before

    def note(self, answer: Answer, day: Day) -> None:
        """A day is one review, rated by its worst answer: a repeat has just seen the answer."""
        if self.source.sitting.daily or not answer.sitting.daily:
            self.source = answer
        if (rating := _RATINGS.get((answer.verdict, answer.helps > 0))) is None:
            return
        self.retried = rating is Rating.Good or answer.sitting.daily
        if self.rating and day == self.last:
            rating = min(rating, self.rating)
        else:
            self._before = self.strength, day - self.last
        self.last, self.rating, self.strength = day, rating, _review(*self._before, rating)

    @property
    def missed(self) -> bool:
        return self.rating is not None and self.rating < Rating.Good

    @property
    def card(self) -> CardId:
        return CardId(self.source.key, self.source.variant)

    @property
    def due(self) -> Day:
        """What was missed comes back once on the same day, and then on the next."""
        if self.missed:
            return self.last + self.retried
        return self.last + (self.strength.interval if self.strength else 0)

    def holds_for(self, days: int) -> bool:
        return not self.missed and self.strength is not None and self.strength.stability >= days

    def recall(self, day: Day) -> float:
        """The chance of a right answer then."""
        return _recall(self.strength.stability, day - self.last) if self.strength else 0


def day_of(seconds: float, zone: tzinfo) -> Day:
    return datetime.fromtimestamp(seconds, zone).toordinal()


def memories(answers: Iterable[Answer], zone: tzinfo) -> list[Memory]:
    """`answers` are the earliest first."""
    by_item: dict[int, Memory] = {}
    at, day = None, 0
    for answer in answers:
        if answer.at != at:
            at, day = answer.at, day_of(answer.at, zone)
        if (memory := by_item.get(answer.key)) is None:
            memory = by_item[answer.key] = Memory(answer, met=day, last=day)
        memory.note(answer, day)
    return list(by_item.values())


def most_urgent_first(due: Iterable[Memory], today: Day) -> list[Memory]:
    """The latest misses, so that no backlog crowds out a lesson; then the likeliest forgotten."""
    return sorted(
        due, key=lambda own: (-own.last if own.missed else 0, not own.strength, own.recall(today))
    )


@lru_cache(maxsize=20_000)  # most items go through the same few states
def _review(before: Strength | None, days_since: int, rating: Rating) -> Strength:
    card = _card(before.stability, before.difficulty) if before else Card(card_id=0, due=_SOME_DAY)
    day = _SOME_DAY + timedelta(days=days_since)
    after, _ = _scheduler.review_card(card, rating, day)
    return Strength(after.stability or 0, after.difficulty or 0, (after.due - day).days)


@lru_cache(maxsize=20_000)
def _recall(stability: float, days_since: int) -> float:
    day = _SOME_DAY + timedelta(days=days_since)
    return _scheduler.get_card_retrievability(_card(stability, None), day)


def _card(stability: float, difficulty: float | None) -> Card:
    return Card(
        card_id=0,
        state=State.Review,
        stability=stability,
        difficulty=difficulty,
        due=_SOME_DAY,
        last_review=_SOME_DAY,
    )
