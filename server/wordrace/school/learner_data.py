"""All that is stored about one learner, to hand out or to delete.

A learner's key reaches only what that key played, and the teacher all that counts for a name.
Otherwise, whoever picked a classmate's free name could read and delete that classmate's term.
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from typing import Any

from msgspec import msgpack
from sqlalchemy import ColumnElement, Connection, delete, false, func, update
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.game import forgetting
from wordrace.game.room import Room
from wordrace.game.roster import Seat
from wordrace.protocol.errors import Refused
from wordrace.school import open_rooms, rosters
from wordrace.school.assignments import withdrawn
from wordrace.school.ghosts import loading
from wordrace.school.memory import export as schedules
from wordrace.school.open_rooms import Running, Sought
from wordrace.school.seats import Seated, seats, seats_by_place
from wordrace.store import erasing, members, past_answers, rescoring
from wordrace.store.database import BREATH_SECONDS, Database
from wordrace.store.history import Reach
from wordrace.store.tables import (
    AnswerRow,
    AssignmentRow,
    AttemptRow,
    ChallengeRow,
    CompetitionRow,
    DareRow,
    EntrantRow,
    MatchRow,
    MeetingRow,
    MemberKeyRow,
    MemberRow,
    PastAnswerRow,
    QuestionRow,
    ResultRow,
    RoundRow,
)

_INTERNAL = {"match_id", "seat", "learner", "carried_score", "carried_built", "carried_rank"}


@dataclass(frozen=True)
class Holdings:
    seats: Sequence[Seated]
    in_rooms: Sought
    keys: Sequence[MemberKeyRow]
    challenges: Sequence[ChallengeRow]
    pupil: MemberRow | None = None  # on a class's list, which only the teacher changes
    attempts: ColumnElement[bool] = field(default_factory=false)  # at homework
    past: ColumnElement[bool] = field(default_factory=false)  # answers of expired matches
    reach: Reach = field(default_factory=Reach)  # of their review schedule


Finder = Callable[[AsyncSession], Awaitable[Holdings]]


async def of_key(learner: str, session: AsyncSession) -> Holdings:
    """Not in a class whose teacher has reset it, since the device may be in other hands."""
    keys = (await session.exec(select(MemberKeyRow).filter_by(learner=learner))).all()
    lost = [own.competition_id for own in keys if own.revoked]
    allowed = col(MatchRow.class_id).is_(None) | col(MatchRow.class_id).not_in(lost)
    of_lost = select(AssignmentRow.code).where(col(AssignmentRow.class_id).in_(lost))
    return Holdings(
        await seats(session, col(EntrantRow.learner) == learner, allowed),
        Sought([learner], lambda origin: origin.class_id not in lost),
        [own for own in keys if not own.revoked],
        await _challenges(session, [learner], col(ChallengeRow.competition_id).not_in(lost)),
        past=(col(PastAnswerRow.learner) == learner)
        & func.coalesce(PastAnswerRow.class_id, "").not_in(lost),
        attempts=(col(AttemptRow.learner) == learner) & col(AttemptRow.assignment).not_in(of_lost),
        reach=Reach(learner, lost),
    )


async def of_pupil(own_class: CompetitionRow, place: str, session: AsyncSession) -> Holdings:
    """With what they played for the same teacher outside any class, such as an event's final."""
    played = (await seats_by_place(session, own_class.id)).get(place, [])
    pupil = next((own for own in await members.of(session, own_class.id) if own.id == place), None)
    if not (played or pupil):
        raise Refused("not_found", "This class has no such pupil.")
    learners = {own.learner for own in played if own.learner}
    learners |= {own.learner for own in await members.keys(session, place)}
    classless = col(MatchRow.teacher) == own_class.teacher, col(MatchRow.class_id).is_(None)
    played += await seats(session, col(EntrantRow.learner).in_(learners), *classless)
    events = select(CompetitionRow.id).filter_by(teacher=own_class.teacher, kind="event")
    in_events = (
        col(MemberKeyRow.competition_id).in_(events),
        col(MemberKeyRow.learner).in_(learners),
    )
    names = {own.name.casefold() for own in played if not own.learner}
    classes = (own_class.id, None)
    set_for_them = select(AssignmentRow.code).where(
        AssignmentRow.teacher == own_class.teacher,
        col(AssignmentRow.class_id).is_(None) | (col(AssignmentRow.class_id) == own_class.id),
    )
    return Holdings(
        played,
        Sought(learners, lambda origin: origin.class_id in classes, own_class.teacher, names),
        (await session.exec(select(MemberKeyRow).where(*in_events))).all(),
        await _challenges(session, learners, col(ChallengeRow.competition_id) == own_class.id),
        pupil,
        col(AttemptRow.learner).in_(learners) & col(AttemptRow.assignment).in_(set_for_them),
        col(PastAnswerRow.learner).in_(learners) & (col(PastAnswerRow.class_id) == own_class.id),
        Reach(classes={own_class.id: learners}),
    )


async def _challenges(
    session: AsyncSession, learners: Collection[str], classes: ColumnElement[bool]
) -> Sequence[ChallengeRow]:
    theirs = col(ChallengeRow.learner).in_(learners)
    return (await session.exec(select(ChallengeRow).where(theirs, classes))).all()


async def export(database: Database, find: Finder) -> dict[str, Any]:
    async with database.reading() as session:
        held = await find(session)
        member_ids = [own.member_id for own in held.keys] + ([held.pupil.id] if held.pupil else [])
        named = (
            select(CompetitionRow.kind, CompetitionRow.name, MemberRow.name)
            .join(MemberRow)
            .where(col(MemberRow.id).in_(member_ids))
        )
        return {
            "member_of": [
                {"kind": kind, "name": title, "as": name}
                for kind, title, name in await session.exec(named)
            ],
            "challenges": [own.challenge for own in held.challenges if own.challenge],
            "matches": [played for own in held.seats if (played := await _match(session, own))],
            "homework": await _attempts(session, held.attempts),
            "past_answers": await past_answers.export(session, held.past),
            "schedule": await schedules.of(session, held.reach),
        }


async def _attempts(session: AsyncSession, which: ColumnElement[bool]) -> list[dict[str, Any]]:
    """Their answers are among the matches."""
    query = select(AssignmentRow.name, AttemptRow).join(AttemptRow).where(which)
    return [
        {
            "assignment": title,
            "name": own.name,
            "rounds": own.rounds,
            "begun_at": _moment(own.created_at),
            "handed_in_at": own.handed_in_at and _moment(own.handed_in_at),
        }
        for title, own in await session.exec(query.order_by(col(AttemptRow.created_at)))
    ]


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(round(seconds), UTC)


async def _match(session: AsyncSession, own: Seated) -> dict[str, Any] | None:
    match = await session.get(MatchRow, own.match_id)
    entrant = await session.get(EntrantRow, (own.match_id, own.seat))
    if not (match and entrant):
        return None
    results = select(ResultRow).filter_by(match_id=own.match_id, seat=own.seat)
    rounds: dict[int, dict[str, Any]] = {
        result.round: result.model_dump(exclude={"match_id", "seat"}) | {"answers": []}
        for result in await session.exec(results.order_by(col(ResultRow.round)))
    }
    answers = (
        select(AnswerRow, QuestionRow.text)
        .where(AnswerRow.match_id == own.match_id, AnswerRow.seat == own.seat)
        .where(QuestionRow.match_id == own.match_id, QuestionRow.round == AnswerRow.round)
        .where(QuestionRow.part == AnswerRow.part, col(AnswerRow.round).in_(rounds))
        .order_by(col(AnswerRow.round), col(AnswerRow.part))
    )
    for answer, item in await session.exec(answers):
        given = answer.model_dump(exclude={"match_id", "seat", "round", "part"})
        rounds[answer.round]["answers"].append({"item": item, **given})
    sheets = select(RoundRow.round, RoundRow.sheet).filter_by(match_id=own.match_id)
    for number, encoded in await session.exec(sheets.where(col(RoundRow.round).in_(rounds))):
        entry = rescoring.decode(encoded).entries.get(own.seat) if encoded else None
        rounds[number]["tried"] = [had.text for had in entry.tries] if entry else []
    group = select(CompetitionRow.name).filter_by(kind="group").join(MeetingRow)
    sent = select(DareRow.name).filter_by(match_id=own.match_id, seat=own.seat)
    return {
        "sent_as": (await session.exec(sent)).first(),
        "group": (await session.exec(group.where(MeetingRow.host == match.host))).first(),
        "played_at": _moment(match.played_at),
        "mode": match.mode,
        "language": match.language,
        **entrant.model_dump(exclude=_INTERNAL),
        "score": entrant.carried_score + sum(round_["points"] for round_ in rounds.values()),
        "rounds": list(rounds.values()),
    }


async def erase(database: Database, find: Finder, running: Running) -> None:
    """Rooms go first, or they would write it again, and names last, so that it can be repeated."""
    async with database.reading() as session:
        held = await find(session)
    played = {(own.match_id, own.seat) for own in held.seats}

    def forget(room: Room, seat: Seat) -> None:
        played.update((own.id, seat.id) for own in (room.match, room.match.previous) if own)
        forgetting.erase(room, seat)

    await withdrawn.note(database, held.attempts)
    await erasing.erase_attempts(database, held.attempts, lambda gone: [*map(running.reload, gone)])
    await open_rooms.change_seats(database, held.in_rooms, forget, running)
    for match_id, seat in played:
        await database.write_whole(partial(_erase_seat, match_id, seat))
        await asyncio.sleep(BREATH_SECONDS)
    match_ids = sorted({match_id for match_id, _ in played})
    await erasing.erase_lone_matches(database, match_ids)
    await loading.refresh(database, match_ids, running)
    await past_answers.erase(database, held.past)
    async with database.writing() as session:
        await _erase_names(session, held)
    await database.empty_log()
    database.erased.set()


def _erase_seat(match_id: str, seat: str, connection: Connection) -> None:
    for table in (AnswerRow, ResultRow, EntrantRow):
        connection.execute(delete(table).filter_by(match_id=match_id, seat=seat))
    stored = select(RoundRow.round, RoundRow.sheet).filter_by(match_id=match_id)
    for number, encoded in connection.execute(stored.with_for_update()).all():
        if encoded and seat in (sheet := rescoring.decode(encoded)).entries:
            sheet.forget(seat)
            round_ = update(RoundRow).filter_by(match_id=match_id, round=number)
            connection.execute(
                round_.values(sheet=msgpack.encode(sheet) if sheet.entries else None)
            )


async def _erase_names(session: AsyncSession, held: Holdings) -> None:
    for given in held.challenges:
        row = delete(ChallengeRow).filter_by(learner=given.learner)
        await session.exec(row.filter_by(competition_id=given.competition_id))
    for key in held.keys:
        own = delete(MemberKeyRow).filter_by(learner=key.learner, competition_id=key.competition_id)
        await session.exec(own)
    classes = select(CompetitionRow.id).filter_by(kind="class")
    on_a_list: ColumnElement[bool] = col(MemberRow.competition_id).in_(classes) & MemberRow.listed
    has_key = select(MemberKeyRow.learner).where(MemberKeyRow.member_id == MemberRow.id).exists()
    theirs = col(MemberRow.id).in_(key.member_id for key in held.keys)
    await session.exec(delete(MemberRow).where(theirs, ~has_key, ~on_a_list))
    if held.pupil:
        await session.exec(delete(MemberRow).filter_by(id=held.pupil.id))
        await rosters.relabel(session, held.pupil.competition_id)
