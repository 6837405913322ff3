"""Sums a match up by pupil, round, item and topic. A big one takes a while: call it in a thread."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from statistics import median
from typing import TypeVar

from msgspec import Struct

from wordrace.store.matches import Answer, Played, Result
from wordrace.store.scores import Entrant

MISTAKES_PER_ITEM = 3

Member = TypeVar("Member")
Key = TypeVar("Key")


class PupilReport(Struct):
    name: str
    rank: int  # among the pupils, whatever places bots took in the room
    score: int
    built: int
    team: int | None
    right: int
    asked: int
    seconds: float | None  # here and below, the median time to solve
    points: list[int | None]  # for each of the report's rounds; nothing for one not reached
    missed: list[str]
    helps: int
    challenge: str | None  # "support" or "stretch", if they had it in any round


class RoundReport(Struct):
    number: int
    mode: str
    answer: str
    solved: int
    played: int
    seconds: float | None


class Mistake(Struct):
    text: str
    count: int
    written: str
    wrong: bool  # known to be. Otherwise it is only not known to be right


class ItemReport(Struct):
    item: str
    mode: str
    right: int
    asked: int
    seconds: float | None
    mistakes: list[Mistake]  # the most common first
    helps: int


class TopicReport(Struct):
    topic: str
    right: int
    asked: int


class Report(Struct):
    pupils: list[PupilReport]  # best first
    rounds: list[RoundReport]
    items: list[ItemReport]  # hardest first, as are the topics
    topics: list[TopicReport]


def report(played: Played) -> Report:
    given = played.answers
    by_round = _grouped(played.results, lambda result: result.round)
    asked = {(answer.round, answer.seat) for answer in given}
    reached = [own for own in played.results if own.points or (own.round, own.seat) in asked]
    reached_by_round = _grouped(reached, lambda result: result.round)
    results_by_seat = _grouped(reached, lambda result: result.seat)
    answers_by_seat = _grouped(given, lambda answer: answer.seat)
    by_topic = _grouped(given, lambda answer: answer.topic)

    rank = ranks(entrant.score for entrant in played.entrants)
    pupils = [
        _pupil(own, rank[own.score], by_round, results_by_seat[own.seat], answers_by_seat[own.seat])
        for own in played.entrants
    ]
    topics = [TopicReport(name, _right(own), len(own)) for name, own in by_topic.items() if name]
    return Report(
        pupils=sorted(pupils, key=lambda pupil: (pupil.rank, pupil.name.casefold())),
        rounds=[_round(own[0], reached_by_round[number]) for number, own in by_round.items()],
        items=hardest_first(played),
        topics=sorted(topics, key=_ease),
    )


def hardest_first(played: Played) -> list[ItemReport]:
    by_item = _grouped(played.answers, lambda answer: answer.key)
    items = (_item(alike, played) for alike in by_item.values())
    return sorted(items, key=lambda item: (*_ease(item), -(item.seconds or 0)))


def ranks(scores: Iterable[int]) -> dict[int, int]:
    """The rank of each score. Equal scores share one."""
    found: dict[int, int] = {}
    for position, score in enumerate(sorted(scores, reverse=True), start=1):
        found.setdefault(score, position)
    return found


def _pupil(
    entrant: Entrant,
    rank: int,
    rounds: Iterable[int],
    results: Sequence[Result],
    given: Sequence[Answer],
) -> PupilReport:
    points = {result.round: result.points for result in results}
    return PupilReport(
        name=entrant.name,
        rank=entrant.carried_rank or rank,
        score=entrant.score,
        built=entrant.built,
        team=entrant.team,
        right=_right(given),
        asked=len(given),
        seconds=_median_seconds(results),
        points=[points.get(number) for number in rounds],
        missed=list(dict.fromkeys(answer.item for answer in given if not answer.right)),
        helps=sum(answer.helps for answer in given),
        challenge=entrant.challenge,
    )


def _round(dealt: Result, reached: Sequence[Result]) -> RoundReport:
    return RoundReport(
        number=dealt.round,
        mode=dealt.mode,
        answer=dealt.answer,
        solved=sum(result.place is not None for result in reached),
        played=len(reached),
        seconds=_median_seconds(reached),
    )


def _item(given: Sequence[Answer], played: Played) -> ItemReport:
    examples = {answer.given: answer for answer in given}
    mistakes = Counter(answer.given for answer in given if answer.given)
    return ItemReport(
        item=given[0].item,
        mode=given[0].mode,
        right=_right(given),
        asked=len(given),
        seconds=_median_seconds(given),
        mistakes=[
            Mistake(text, count, played.written(examples[text]), played.is_mistake(examples[text]))
            for text, count in mistakes.most_common(MISTAKES_PER_ITEM)
        ],
        helps=sum(answer.helps for answer in given),
    )


def _ease(asked: ItemReport | TopicReport) -> tuple[float, int]:
    """Of two that went equally badly, the one that more pupils met matters more."""
    return asked.right / asked.asked, asked.right - asked.asked


def _right(given: Iterable[Answer]) -> int:
    return sum(answer.right for answer in given)


def _median_seconds(timed: Iterable[Result | Answer]) -> float | None:
    times = [own.seconds for own in timed if own.seconds is not None]
    return round(median(times), 1) if times else None


def _grouped(
    members: Iterable[Member], key: Callable[[Member], Key]
) -> defaultdict[Key, list[Member]]:
    groups: defaultdict[Key, list[Member]] = defaultdict(list)
    for member in members:
        groups[key(member)].append(member)
    return groups
