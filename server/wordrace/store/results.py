"""Writes results, in the transaction that stores their room."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from msgspec import to_builtins
from sqlalchemy import Connection, Executable, bindparam, delete, insert
from sqlmodel import col, select

from wordrace.game.records import MatchRecord, RoundRecord
from wordrace.store.database import Database
from wordrace.store.tables import ClassRow, EntrantRow, MatchRow, ResultRow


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


def write(database: Database, connection: Connection, played: Sequence[Played]) -> None:
    """In the same few statements however many rooms end a round at once. Later records win."""
    matches = {own.record.id: own for own in played}
    rounds = {
        (record.id, record.round.number): record.round for _, _, record in played if record.round
    }
    if not matches:
        return
    upsert = database.insert(MatchRow)
    changes = {"finished": upsert.excluded.finished, "teams": upsert.excluded.teams}
    _for_each(
        connection,
        upsert.on_conflict_do_update(index_elements=["id"], set_=changes),
        [_match_row(connection, own) for own in matches.values()],
    )

    connection.execute(delete(EntrantRow).where(col(EntrantRow.match_id).in_(matches)))
    entrants = [row for own in matches.values() for row in _entrant_rows(own.record)]
    _for_each(connection, insert(EntrantRow), entrants)

    earlier = delete(ResultRow).filter_by(match_id=bindparam("id"), round=bindparam("number"))
    _for_each(connection, earlier, [{"id": id_, "number": number} for id_, number in rounds])
    outcomes = [row for (id_, _), round_ in rounds.items() for row in _result_rows(id_, round_)]
    _for_each(connection, insert(ResultRow), outcomes)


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


def _entrant_rows(record: MatchRecord) -> list[Row]:
    return [
        {
            "match_id": record.id,
            "seat": standing.id,
            "name": standing.name,
            "team": standing.team,
            "rank": standing.rank,
            "score": standing.score,
            "built": standing.built,
        }
        for standing in record.standings
    ]


def _result_rows(match_id: str, round_: RoundRecord) -> list[Row]:
    return [
        {
            "match_id": match_id,
            "round": round_.number,
            "seat": outcome.id,
            "mode": round_.mode,
            "answer": round_.answer,
            "place": outcome.place,
            "seconds": outcome.seconds,
            "progress": outcome.progress,
            "points": outcome.points,
            "parts": to_builtins(parts),
        }
        for outcome, parts in round_.results
    ]
