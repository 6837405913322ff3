"""Writes results, in the transaction that stores their room."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from msgspec import to_builtins
from sqlalchemy import Connection, Executable, bindparam, delete, insert
from sqlmodel import SQLModel, col, select

from wordrace.game.item_keys import item_key
from wordrace.game.mode import Part
from wordrace.game.records import MatchRecord, RoundRecord
from wordrace.store.database import Database
from wordrace.store.tables import (
    AnswerRow,
    ClassRow,
    EntrantRow,
    MatchRow,
    QuestionRow,
    ResultRow,
    RoundRow,
)


@dataclass(frozen=True, slots=True)
class Owners:
    """Who may read a room's results."""

    host: str
    teacher: str | None
    class_id: str | None


class Played(NamedTuple):
    code: str
    owners: Owners
    record: MatchRecord


Row = dict[str, Any]

_LISTED = ("name", "team", "carried_rank")
_SCORED = ("place", "seconds", "progress", "points")
_NOT_REACHED: Row = {"verdict": "not_reached", "given": "", "at": None, "moves": 0, "helps": 0}


def write(database: Database, connection: Connection, played: Sequence[Played]) -> None:
    """In the same few statements however many rooms end a round at once. Later records win."""
    matches = {own.record.id: own for own in played}
    if not matches:
        return
    upsert = database.insert(MatchRow)
    changes = {"finished": upsert.excluded.finished, "teams": upsert.excluded.teams}
    _for_each(
        connection,
        upsert.on_conflict_do_update(index_elements=["id"], set_=changes),
        [_match_row(connection, own) for own in matches.values()],
    )

    _write_entrants(database, connection, [own.record for own in matches.values()])
    _write_rounds(connection, [own.record for own in played])


def _write_entrants(database: Database, connection: Connection, records: list[MatchRecord]) -> None:
    """Only those who changed, which from one round to the next is usually nobody."""
    listed = {
        (record.id, own.id): {"name": own.name, "team": own.team, "carried_rank": None}
        for record in records
        for own in record.standings
    }
    query = select(EntrantRow).where(col(EntrantRow.match_id).in_(own.id for own in records))
    stored = {
        (row.match_id, row.seat): {name: getattr(row, name) for name in _LISTED}
        for row in connection.execute(query)
    }

    removal = delete(EntrantRow).filter_by(match_id=bindparam("id"), seat=bindparam("gone"))
    _for_each(
        connection, removal, [{"id": id_, "gone": seat} for id_, seat in stored.keys() - listed]
    )
    upsert = database.insert(EntrantRow)
    changes = {name: upsert.excluded[name] for name in _LISTED}
    _for_each(
        connection,
        upsert.on_conflict_do_update(index_elements=["match_id", "seat"], set_=changes),
        [
            {"match_id": match_id, "seat": seat, **entrant}
            for (match_id, seat), entrant in listed.items()
            if stored.get((match_id, seat)) != entrant
        ],
    )


def _write_rounds(connection: Connection, records: list[MatchRecord]) -> None:
    latest = {(own.id, own.round.number): (own.round, own.language) for own in records if own.round}
    earlier = delete(RoundRow).filter_by(match_id=bindparam("id"), round=bindparam("number"))
    _for_each(connection, earlier, [{"id": id_, "number": number} for id_, number in latest])

    rows: defaultdict[type[SQLModel], list[Row]] = defaultdict(list)
    for (match_id, number), (round_, language) in latest.items():
        for table, row in _round_rows(round_, language):
            rows[table].append({"match_id": match_id, "round": number, **row})
    for table, alike in rows.items():
        connection.execute(insert(table), alike)


def _for_each(connection: Connection, statement: Executable, rows: list[Row]) -> None:
    if rows:
        connection.execute(statement, rows)


def _class_of(connection: Connection, code: str, owners: Owners) -> str | None:
    """That of the room's last match, which its teacher may have moved; at first, the room's own."""
    if not owners.teacher:
        return None
    earlier = select(MatchRow.class_id).filter_by(room_code=code, host=owners.host)
    last = connection.execute(earlier.order_by(col(MatchRow.played_at).desc()).limit(1)).first()
    return last.class_id if last else _own_class(connection, owners)


def _own_class(connection: Connection, owners: Owners) -> str | None:
    """A room may name any class, but counts only for one that its teacher has."""
    if not owners.class_id:
        return None
    owned = select(ClassRow.id).filter_by(id=owners.class_id, teacher=owners.teacher)
    return connection.scalar(owned)


def _match_row(connection: Connection, played: Played) -> Row:
    code, owners, record = played
    return {
        "id": record.id,
        "room_code": code,
        "host": owners.host,
        "teacher": owners.teacher,
        "class_id": _class_of(connection, code, owners),
        "kind": record.kind,
        "mode": record.mode,
        "language": record.language,
        "played_at": time.time(),
        "finished": record.finished,
        "review": record.review,
        "teams": to_builtins(record.teams),
    }


def _round_rows(round_: RoundRecord, language: str) -> Iterator[tuple[type[SQLModel], Row]]:
    yield RoundRow, {"mode": round_.mode, "answer": round_.answer}
    topics = {part.item: part.topic for _, parts in round_.results for part in parts}
    for number, text in enumerate(round_.asked):
        key = item_key(round_.mode, language, text)
        yield QuestionRow, {"part": number, "key": key, "text": text, "topic": topics.get(text, "")}

    for outcome, parts in round_.results:
        scored = {name: getattr(outcome, name) for name in _SCORED}
        yield ResultRow, {"seat": outcome.id, **scored}
        waiting = parts[::-1]  # they come in the order asked
        for number, text in enumerate(round_.asked):
            answer = (
                _answer(waiting.pop()) if waiting and waiting[-1].item == text else _NOT_REACHED
            )
            yield AnswerRow, {"seat": outcome.id, "part": number, **answer}


def _answer(part: Part) -> Row:
    return {
        "verdict": "right" if part.right else "wrong",
        "given": part.given,
        "at": None if part.at is None else round(part.at, 2),
        "moves": part.moves,
        "helps": part.helps,
    }
