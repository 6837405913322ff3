"""Whom an attempt at homework races: classmates of similar pace, an own best, and pace-setters."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, case, func
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.game.ghost import GhostSource
from wordrace.game.room import Room
from wordrace.protocol.settings import MAX_ROUNDS
from wordrace.school.ghosts import pace_setters
from wordrace.store.database import Database
from wordrace.store.tables import AssignmentRow, AttemptRow, EntrantRow, ResultRow, RoundRow

RIVALS = 3  # besides the pupil's own best
RUNS_COMPARED = 100  # the latest of one assignment
SLOWEST_SECONDS = 180  # what a round counts for at most, and if it was not solved


class PastRun(NamedTuple):
    match: str
    seat: str
    learner: str | None
    name: str
    rounds: int
    solved: int
    pace: float  # seconds a round


async def sources(
    database: Database, assignment: AssignmentRow, room: Room, keys: Collection[str]
) -> list[GhostSource]:
    """For a room that nobody has entered. `keys` are its pupil's."""
    if assignment.ghosts == "off":
        return []
    async with database.reading() as session:
        own = await _runs(session, _handed_in(assignment.code, keys))
        lesson, in_lesson = await _lesson(session, assignment.makes_up_for)
        runs = await _runs(session, _handed_in(assignment.code)) + in_lesson
        others = [run for run in runs if run.solved and run.learner not in keys]
        others.sort(key=lambda run: run.pace)
        if own:
            pace = own[0].pace
        elif others:
            share = await _share_ahead(session, assignment, keys)
            pace = others[int(share * len(others))].pace
        else:
            pace = 0

    chosen = [
        GhostSource(
            "classmate",
            run.match,
            run.seat,
            rounds=lesson if run.match == assignment.makes_up_for else [],
            named=_does_credit(run, others),
        )
        for run in _nearest(others, pace)
    ]
    chosen += pace_setters.sources(room, RIVALS - len(chosen))
    return chosen + [GhostSource("best", run.match, run.seat) for run in own[:1] if run.solved]


def _does_credit(run: PastRun, fastest_first: list[PastRun]) -> bool:
    """Any other run races without its name: one that mostly failed, or is in the slowest third."""
    behind = len(fastest_first) - 1 - fastest_first.index(run)
    return 2 * run.solved > run.rounds and behind >= len(fastest_first) // 3


def _nearest(runs: list[PastRun], pace: float) -> Iterator[PastRun]:
    """One for each pupil, who may have several attempts and several keys."""
    names: set[str] = set()
    keys: set[str | None] = set()
    for run in sorted(runs, key=lambda run: abs(run.pace - pace)):
        if len(names) < RIVALS and run.name not in names and run.learner not in keys - {None}:
            names.add(run.name)
            keys.add(run.learner)
            yield run


async def _share_ahead(
    session: AsyncSession, assignment: AssignmentRow, keys: Collection[str]
) -> float:
    """Of the runs at the pupil's last homework, below 1. A newcomer starts in the middle."""
    last = (
        select(AttemptRow.assignment)
        .join(AssignmentRow)
        .where(col(AttemptRow.learner).in_(keys), AssignmentRow.teacher == assignment.teacher)
        .where(col(AttemptRow.handed_in_at).is_not(None))
        .order_by(col(AttemptRow.handed_in_at).desc())
    )
    code = (await session.exec(last.limit(1))).first()
    runs = await _runs(session, _handed_in(code)) if code else []
    places = [place for place, run in enumerate(runs) if run.learner in keys]
    return (places[-1] + 0.5) / len(runs) if places else 0.5


async def _lesson(session: AsyncSession, match: str | None) -> tuple[list[int], list[PastRun]]:
    """The rounds that homework repeats, and the runs of those who played them all."""
    if match is None:
        return [], []
    kept = select(RoundRow.round).filter_by(match_id=match).where(col(RoundRow.item).is_not(None))
    rounds = list(await session.exec(kept.order_by(col(RoundRow.round)).limit(MAX_ROUNDS)))
    runs = await _runs(session, col(EntrantRow.match_id) == match)
    return rounds, [run for run in runs if run.rounds >= len(rounds)]


def _handed_in(code: str, keys: Collection[str] | None = None) -> ColumnElement[bool]:
    done = select(AttemptRow.id).filter_by(assignment=code)
    if keys is not None:
        done = done.where(col(AttemptRow.learner).in_(keys))
    when = col(AttemptRow.handed_in_at)
    latest = done.where(when.is_not(None)).order_by(when.desc()).limit(RUNS_COMPARED)
    return col(EntrantRow.match_id).in_(latest)


async def _runs(session: AsyncSession, which: ColumnElement[bool]) -> list[PastRun]:
    """The fastest first."""
    seconds = col(ResultRow.seconds)
    pace = func.avg(case((seconds < SLOWEST_SECONDS, seconds), else_=SLOWEST_SECONDS))
    seat = col(ResultRow.match_id), col(ResultRow.seat)
    who = *seat, col(EntrantRow.learner), col(EntrantRow.name)
    query = (
        Select[*tuple[Any, ...]](*who, func.count(), func.count(seconds), pace)
        .where(seat[0] == EntrantRow.match_id, seat[1] == EntrantRow.seat)
        .where(which, ~col(ResultRow.away))
        .group_by(*who)
    )
    runs = [PastRun(*row) for row in await (await session.connection()).execute(query)]
    return sorted(runs, key=lambda run: run.pace)
