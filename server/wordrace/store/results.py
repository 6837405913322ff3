"""Writes results, in the transaction that stores their room."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import msgpack, to_builtins
from sqlalchemy import Connection, Executable, bindparam, delete, insert, tuple_
from sqlmodel import SQLModel, col, select

from wordrace.game.item_keys import item_key
from wordrace.game.records import MatchRecord, RoundRecord
from wordrace.game.traces import Trace
from wordrace.protocol.events import Outcome
from wordrace.protocol.rules import RULES
from wordrace.store import attempts, cards, rescoring
from wordrace.store.database import Database
from wordrace.store.result_rows import Row, answers_of, result_of
from wordrace.store.tables import (
    AnswerRow,
    AppealRow,
    CardRow,
    CompetitionRow,
    EntrantRow,
    MatchRow,
    QuestionRow,
    ResultRow,
    RoomRow,
    RoundRow,
    RulingRow,
)


@dataclass(frozen=True, slots=True)
class Owners:
    """Who may read a room's results."""

    host: str
    teacher: str | None
    class_id: str | None
    event: str | None = None


class Played(NamedTuple):
    code: str
    owners: Owners
    record: MatchRecord


_LISTED = ("name", "team", "learner", "character", "award", "handicap", "challenge", "carried_rank")


def write(database: Database, connection: Connection, played: Sequence[Played]) -> None:
    """In the same few statements however many rooms end a round at once. Later records win."""
    matches = {own.record.id: own for own in played}
    if not matches:
        return
    rows = [_match_row(connection, own) for own in matches.values()]
    connection.execute(database.once(_match_upsert), rows)

    _write_entrants(database, connection, [own.record for own in matches.values()])
    _write_rounds(database, connection, played)
    _write_appeals(database, connection, [own.record for own in matches.values()])
    _follow_rulings(connection, played)
    attempts.note_progress(connection, [own.record for own in played])


def _match_upsert(database: Database) -> Executable:
    setup = select(RoomRow.setup).filter_by(code=bindparam("opened_as")).scalar_subquery()
    upsert = database.insert(MatchRow).values(setup=setup)
    changes: Row = {
        name: upsert.excluded[name] for name in ("finished", "teams", "bots", "nicknames")
    }
    changes["exam"] = upsert.excluded.exam | MatchRow.exam
    return upsert.on_conflict_do_update(index_elements=["id"], set_=changes)


def _entrant_upsert(database: Database) -> Executable:
    upsert = database.insert(EntrantRow)
    changes = {name: upsert.excluded[name] for name in _LISTED}
    return upsert.on_conflict_do_update(index_elements=["match_id", "seat"], set_=changes)


def _appeal_upsert(database: Database) -> Executable:
    upsert = database.insert(AppealRow)
    changes = {name: upsert.excluded[name] for name in ("round", "askers", "hosts_own")}
    return upsert.on_conflict_do_update(index_elements=["match_id", "key", "form"], set_=changes)


def _write_appeals(database: Database, connection: Connection, records: list[MatchRecord]) -> None:
    _for_each(
        connection,
        database.once(_appeal_upsert),
        [
            {"match_id": record.id, "key": item_key(own.mode, own.language, own.item)}
            | to_builtins(own)
            for record in records
            for own in record.appeals
        ],
    )


def _follow_rulings(connection: Connection, played: Sequence[Played]) -> None:
    """A room may not yet have heard of a ruling that was made or undone in a report."""
    rounds = {
        (own.record.id, round_.number)
        for own in played
        if (round_ := own.record.round) and round_.sheet
    }
    if not rounds:
        return
    just_written = tuple_(col(RoundRow.match_id), col(RoundRow.round)).in_(rounds)
    ruled = select(QuestionRow.part).where(
        QuestionRow.match_id == RoundRow.match_id,
        QuestionRow.round == RoundRow.round,
        QuestionRow.key == RulingRow.key,
        col(RulingRow.teacher).in_([MatchRow.host, MatchRow.event, MatchRow.teacher]),
    )
    granted = {own.record.id for own in played if own.record.round and own.record.round.granted}
    in_matches = col(RoundRow.match_id).in_({match_id for match_id, _ in rounds})
    may_differ = ruled.exists() | col(RoundRow.match_id).in_(granted)
    rescoring.rescore(connection, in_matches & just_written & may_differ)


def _write_entrants(database: Database, connection: Connection, records: list[MatchRecord]) -> None:
    """Only those who changed, which from one round to the next is usually nobody."""
    listed = {
        (record.id, own.id): {
            "name": own.name,
            "team": own.team,
            "learner": record.learners.get(own.id),
            "character": own.character,
            "award": _award_of(own.id, record),
            "handicap": own.handicap,
            "challenge": record.challenges.get(own.id),
            "carried_rank": None,
        }
        for record in records
        for own in record.standings
    }
    query = select(EntrantRow).where(col(EntrantRow.match_id).in_(own.id for own in records))
    stored = {
        (row.match_id, row.seat): {name: getattr(row, name) for name in _LISTED}
        for row in connection.execute(query)
    }

    for seat in stored.keys() & listed:  # a merge gives a learner to a seat that had none
        listed[seat]["learner"] = listed[seat]["learner"] or stored[seat]["learner"]

    removal = delete(EntrantRow).filter_by(match_id=bindparam("id"), seat=bindparam("gone"))
    _for_each(
        connection, removal, [{"id": id_, "gone": seat} for id_, seat in stored.keys() - listed]
    )
    _for_each(
        connection,
        database.once(_entrant_upsert),
        [
            {"match_id": match_id, "seat": seat, **entrant}
            for (match_id, seat), entrant in listed.items()
            if stored.get((match_id, seat)) != entrant
        ],
    )


def _award_of(seat: str, record: MatchRecord) -> Row | None:
    for own in record.awards:
        if own.id == seat:
            return {"kind": own.kind, "best": own.best, "value": own.value, "round": own.round}
    return None


def _write_rounds(database: Database, connection: Connection, played: Sequence[Played]) -> None:
    records = [own.record for own in played]
    teachers = {own.record.id: own.owners.teacher or "" for own in played}
    latest = {(own.id, own.round.number): (own.round, own) for own in records if own.round}
    revealed_at = _take_out(connection, latest.keys())

    rows: defaultdict[type[SQLModel], list[Row]] = defaultdict(list)
    for (match_id, number), (round_, record) in latest.items():
        asked = list(cards.rows_of(round_, record.language, teachers[match_id]))
        rows[CardRow] += asked
        at = revealed_at.get((match_id, number), time.time())
        for table, row in _round_rows(round_, record, asked, at):
            rows[table].append({"match_id": match_id, "round": number, **row})
    cards.keep(database, connection, rows.pop(CardRow, []))
    for table, alike in rows.items():
        connection.execute(insert(table), alike)


def _take_out(
    connection: Connection, rounds: Collection[tuple[str, int]]
) -> dict[tuple[str, int], float | None]:
    """Those that are written again, as after an appeal. Returns when each was revealed."""
    if not rounds:
        return {}
    match_id, number = col(RoundRow.match_id), col(RoundRow.round)
    which = match_id.in_({own for own, _ in rounds}), tuple_(match_id, number).in_(list(rounds))
    removal = delete(RoundRow).where(*which).returning(match_id, number, col(RoundRow.revealed_at))
    return {(own, place): at for own, place, at in connection.execute(removal)}


def _for_each(connection: Connection, statement: Executable, rows: list[Row]) -> None:
    if rows:
        connection.execute(statement, rows)


def _class_of(connection: Connection, code: str, owners: Owners) -> str | None:
    """That of the room's last match, which its teacher may have moved; at first, the room's own."""
    if not owners.teacher:
        return None
    earlier = select(MatchRow.class_id).filter_by(room_code=code, host=owners.host)
    last = connection.execute(earlier.order_by(col(MatchRow.played_at).desc()).limit(1)).first()
    return last.class_id if last else own_class(connection, owners)


def own_class(connection: Connection, owners: Owners) -> str | None:
    """A room may name any class, but counts only for one that its teacher has."""
    if not owners.class_id:
        return None
    owned = select(CompetitionRow.id).filter_by(
        id=owners.class_id, kind="class", teacher=owners.teacher
    )
    return connection.scalar(owned)


def _match_row(connection: Connection, played: Played) -> Row:
    code, owners, record = played
    return {
        "id": record.id,
        "room_code": code,
        "opened_as": code,
        "host": owners.host,
        "teacher": owners.teacher,
        "event": owners.event,
        "class_id": _class_of(connection, code, owners),
        "kind": record.kind,
        "mode": record.mode,
        "language": record.language,
        "played_at": time.time(),
        "finished": record.finished,
        "review": record.review,
        "exam": record.exam,
        "nicknames": record.nicknames,
        "deck": record.deck,
        "deck_name": record.deck_name,
        "teams": to_builtins(record.teams),
        "bots": record.bots,
    }


def _round_rows(
    round_: RoundRecord, match: MatchRecord, asked: list[Row], at: float | None
) -> Iterator[tuple[type[SQLModel], Row]]:
    sheet = msgpack.encode(round_.sheet) if round_.sheet else None
    rules = RULES[match.kind]
    item = round_.item if rules.dares or not rules.alone else None
    kept = {"sheet": sheet, "item": item, "revealed_at": at}
    yield RoundRow, {"mode": round_.mode, "answer": round_.answer, **kept}
    topics = {part.item: part.topic for _, parts in round_.results for part in parts}
    for number, card in enumerate(asked):
        named = {name: card[name] for name in ("key", "variant", "text", "tags")}
        yield QuestionRow, {"part": number, "topic": topics.get(card["text"], ""), **named}

    for outcome, parts in round_.results:
        yield ResultRow, _result_row(outcome, round_.traces.get(outcome.id))
        for number, answer in enumerate(answers_of(round_.asked, parts)):
            yield AnswerRow, {"seat": outcome.id, "part": number, **answer}
    for outcome in round_.bots:
        yield ResultRow, _result_row(outcome)


def _result_row(outcome: Outcome, trace: Trace | None = None) -> Row:
    away = outcome.excused == "away"
    return {"seat": outcome.id, "away": away, "trace": trace, **result_of(outcome)}
