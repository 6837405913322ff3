"""How many answers were right, by week and by subject. A big term takes a while: use a thread."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cache

from msgspec import Struct

from wordrace.school.term.answers import Question, Source
from wordrace.school.term.period import Period, monday_of

# With fewer of either, a share says more about luck or one sentence than about a subject.
ENOUGH_ANSWERS = 10
ENOUGH_ITEMS = 3
MAX_SUBJECTS = 100  # of one kind; those with the most answers

KINDS = ("topic", "grammar", "pattern", "list", "lesson", "activity")


class Share(Struct):
    right: int
    asked: int
    items: int
    percent: int | None
    few: bool


class Week(Struct):
    monday: date
    lessons: Share | None = None
    homework: Share | None = None


class Stretch(Struct):
    """Weeks that together have enough answers, from lessons and homework alike."""

    first: date  # both are Mondays
    last: date
    accuracy: Share


class Subject(Struct):
    kind: str  # one of `KINDS`, or "all"
    name: str
    accuracy: Share
    weeks: list[Week]  # those with answers, the earliest first
    trend: list[Stretch]


@dataclass(slots=True)
class _Tally:
    right: int = 0
    asked: int = 0
    keys: set[int] = field(default_factory=set)

    def add(self, question: Question) -> None:
        self.right += question.right
        self.asked += question.asked
        self.keys.add(question.key)

    def take_in(self, other: "_Tally") -> None:
        self.right += other.right
        self.asked += other.asked
        self.keys |= other.keys

    @property
    def few(self) -> bool:
        return self.asked < ENOUGH_ANSWERS or len(self.keys) < ENOUGH_ITEMS

    def share(self) -> Share:
        whole = percent(self.right, self.asked)
        return Share(self.right, self.asked, len(self.keys), whole, self.few)


@dataclass(slots=True)
class _Course:
    whole: _Tally = field(default_factory=_Tally)
    # By Monday, and whether it was homework
    weeks: defaultdict[tuple[date, bool], _Tally] = field(
        default_factory=lambda: defaultdict(_Tally)
    )

    def subject(self, kind: str, name: str) -> Subject:
        weeks: dict[date, Week] = {}
        for (monday, homework), tally in sorted(self.weeks.items()):
            week = weeks.setdefault(monday, Week(monday))
            setattr(week, "homework" if homework else "lessons", tally.share())
        return Subject(kind, name, self.whole.share(), list(weeks.values()), self.trend())

    def trend(self) -> list[Stretch]:
        """Too few answers at the end join the stretch before them."""
        pools: list[tuple[list[date], _Tally]] = []
        for (monday, _), tally in sorted(self.weeks.items()):
            if not pools or not (pools[-1][1].few or monday in pools[-1][0]):
                pools.append(([], _Tally()))
            pools[-1][0].append(monday)
            pools[-1][1].take_in(tally)
        if len(pools) > 1 and pools[-1][1].few:
            mondays, rest = pools.pop()
            pools[-1][0].extend(mondays)
            pools[-1][1].take_in(rest)
        return [Stretch(days[0], days[-1], tally.share()) for days, tally in pools]


def percent(right: int, asked: int) -> int | None:
    """Rounded here alone, so that the page and its downloads agree. Halves go up."""
    return (200 * right + asked) // (2 * asked) if asked else None


def subjects(
    questions: Iterable[Question], sources: Mapping[str, Source], period: Period
) -> list[Subject]:
    """All answers together, and then each kind with its weakest first."""
    courses = defaultdict(_Course, {("all", ""): _Course()})
    tags_in = cache(_tags_in)
    for (day, source, mode, pattern, tags), tally in _pooled(questions, sources, period).items():
        week = monday_of(day), source.homework
        for subject in _about(mode, pattern, tags_in(tags), source, day):
            courses[subject].whole.take_in(tally)
            courses[subject].weeks[week].take_in(tally)

    found = [courses["all", ""].subject("all", "")]
    most_first = sorted(courses.items(), key=lambda own: (-own[1].whole.asked, own[0]))
    for kind in KINDS:
        kept = [own for own in most_first if own[0][0] == kind][:MAX_SUBJECTS]
        found += sorted((course.subject(*named) for named, course in kept), key=_weakest_first)
    return found


def _pooled(
    questions: Iterable[Question], sources: Mapping[str, Source], period: Period
) -> dict[tuple[date, Source, str, str, str], _Tally]:
    """Those that count alike are added up first: each pupil's homework repeats the same ones."""
    pools: dict[tuple[date, Source, str, str, str], _Tally] = defaultdict(_Tally)
    day_of = cache(period.day_of)
    for own in questions:
        if source := sources.get(own.match_id):
            pools[day_of(own.at), source, own.mode, own.pattern, own.tags].add(own)
    return pools


def _tags_in(stored: str) -> list[tuple[str, str]]:
    parted = (tag.partition(":") for tag in json.loads(stored))
    return [(kind, name) for kind, _, name in parted if kind in ("topic", "grammar")]


def _about(
    mode: str, pattern: str, tags: list[tuple[str, str]], source: Source, day: date
) -> Iterator[tuple[str, str]]:
    """An item without tags goes by the name that its teacher knows it under, or else by its day."""
    yield from (("all", ""), ("activity", mode), *tags)
    if mode == "plural" and pattern:
        yield "pattern", pattern
    elif not tags:
        yield ("list", source.title) if source.title else ("lesson", day.isoformat())


def _weakest_first(subject: Subject) -> tuple[bool, float]:
    share = subject.accuracy
    return share.few, -share.asked if share.few else share.right / share.asked
