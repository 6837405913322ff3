"""Splits each result's JSON into rounds, questions and answers."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op

from wordrace.store.migrations.to_0002.batches import Filling, in_batches
from wordrace.store.migrations.to_0002.keys import item_key

MATCHES_AT_ONCE = 100

_MATCH = sa.table("match", sa.column("id"), sa.column("language"))
_OLD_RESULT = sa.table(
    "old_result",
    *map(sa.column, ["match_id", "round", "seat", "mode", "answer"]),
    *map(sa.column, ["place", "seconds", "progress", "points"]),
    sa.column("parts", sa.JSON),
)
_OF_ROUND = sa.select(_OLD_RESULT).filter_by(match_id=sa.bindparam("id"), round=sa.bindparam("n"))

# 1.0 ranked pupils among bots, and could show a readmitted one another score than their rounds add
# up to. Old reports keep both.
_COPY_ENTRANTS = """
    INSERT INTO entrant (match_id, seat, name, team, carried_score, carried_built, carried_rank)
    SELECT e.match_id, e.seat, name, team,
           score - coalesce(earned, 0), built - coalesce(solved, 0), rank
    FROM old_entrant e LEFT JOIN (
        SELECT seat, sum(points) AS earned, count(place) AS solved
        FROM old_result WHERE match_id = :id GROUP BY seat
    ) r ON r.seat = e.seat
    WHERE e.match_id = :id
"""


def upgrade() -> None:
    op.rename_table("result", "old_result")
    op.rename_table("entrant", "old_entrant")
    _create_entrants()
    tables = _create_rounds(), _create_questions(), _create_results(), _create_answers()
    connection, filling = op.get_bind(), Filling(*tables)
    numbers = sa.select(_OLD_RESULT.c.round).filter_by(match_id=sa.bindparam("id")).distinct()
    for matches in in_batches(sa.select(_MATCH), _MATCH.c.id, MATCHES_AT_ONCE):
        connection.execute(sa.text(_COPY_ENTRANTS), [{"id": match.id} for match in matches])
        for match_id, language in matches:
            for number in connection.scalars(numbers, {"id": match_id}).all():
                results = connection.execute(_OF_ROUND, {"id": match_id, "n": number}).all()
                _split_round(results, language, filling, tables)
    filling.flush()
    op.drop_table("old_result")
    op.drop_table("old_entrant")
    op.create_index("ix_question_key", "question", ["key"])


def _split_round(
    results: Sequence[Any], language: str, filling: Filling, tables: Sequence[sa.Table]
) -> None:
    """A noun that nobody reached was not stored, so it gets no question."""
    round_, question, result, answer = tables
    first = results[0]
    where = {"match_id": first.match_id, "round": first.round}
    filling.add(round_, **where, mode=first.mode, answer=first.answer)

    by_seat = {own.seat: _by_question(own.parts) for own in results}
    asked = {name: part for parts in by_seat.values() for name, part in parts.items()}
    for number, (text, _, _, topic) in enumerate(asked.values()):
        key = item_key(first.mode, language, text)
        filling.add(question, **where, part=number, key=key, text=text, topic=topic)

    for own in results:
        scored = {name: getattr(own, name) for name in ("place", "seconds", "progress", "points")}
        filling.add(result, **where, seat=own.seat, **scored)
        for number, name in enumerate(asked):
            verdict, given, at = "not_reached", "", None
            if part := by_seat[own.seat].get(name):
                verdict, given = "right" if part[1] else "wrong", part[2]
                at = own.seconds if part[1] and len(asked) == 1 else None
            filling.add(
                answer, **where, seat=own.seat, part=number, verdict=verdict, given=given, at=at
            )


def _by_question(parts: list[list[Any]]) -> dict[tuple[str, int], list[Any]]:
    """A part is its text, whether it was right, the mistake and the topic. Two may share a text."""
    times: Counter[str] = Counter()
    found = {}
    for part in parts:
        times[part[0]] += 1
        found[part[0], times[part[0]]] = part
    return found


def _create_entrants() -> None:
    op.create_table(
        "entrant",
        _match_id(),
        sa.Column("seat", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("team", sa.Integer),
        sa.Column("learner", sa.String, index=True),
        sa.Column("carried_score", sa.Integer, nullable=False),
        sa.Column("carried_built", sa.Integer, nullable=False),
        sa.Column("carried_rank", sa.Integer),
    )


def _create_rounds() -> sa.Table:
    return op.create_table(
        "round",
        _match_id(),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("mode", sa.String, nullable=False),
        sa.Column("answer", sa.String, nullable=False),
        sa.Column("sheet", sa.LargeBinary),
        sqlite_with_rowid=False,
    )


def _create_questions() -> sa.Table:
    return _create_in_round(
        "question",
        sa.Column("part", sa.Integer, primary_key=True),
        sa.Column("key", sa.BigInteger, nullable=False),
        sa.Column("text", sa.String, nullable=False),
        sa.Column("topic", sa.String, nullable=False),
        sa.Column("tags", sa.JSON, nullable=False, server_default="[]"),
    )


def _create_results() -> sa.Table:
    return _create_in_round(
        "result",
        sa.Column("seat", sa.String, primary_key=True),
        sa.Column("place", sa.Integer),
        sa.Column("seconds", sa.Float),
        sa.Column("progress", sa.Integer, nullable=False),
        sa.Column("points", sa.Integer, nullable=False),
    )


def _create_answers() -> sa.Table:
    return _create_in_round(
        "answer",
        sa.Column("seat", sa.String, primary_key=True),
        sa.Column("part", sa.Integer, primary_key=True),
        sa.Column("verdict", sa.String, nullable=False),
        sa.Column("given", sa.String, nullable=False),
        sa.Column("at", sa.Float),
        sa.Column("moves", sa.Integer),
        sa.Column("helps", sa.Integer, nullable=False, server_default="0"),
    )


def _create_in_round(name: str, *columns: sa.Column[Any]) -> sa.Table:
    return op.create_table(
        name,
        sa.Column("match_id", sa.String, primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True),
        *columns,
        sa.ForeignKeyConstraint(
            ["match_id", "round"], ["round.match_id", "round.round"], ondelete="CASCADE"
        ),
        sqlite_with_rowid=False,
    )


def _match_id() -> sa.Column[str]:
    parent = sa.ForeignKey("match.id", ondelete="CASCADE")
    return sa.Column("match_id", sa.String, parent, primary_key=True)
