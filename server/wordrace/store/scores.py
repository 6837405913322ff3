"""A pupil's score in a match is stored nowhere. Reports and leagues both add it up here."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Select, func, select
from sqlmodel import col

from wordrace.store.tables import EntrantRow, MatchRow, ResultRow


class Entrant(NamedTuple):
    match_id: str
    seat: str
    name: str
    team: int | None
    score: int
    built: int  # rounds solved
    carried_rank: int | None = None
    learner: str | None = None
    seconds: float = 0  # spent on the rounds solved
    challenge: str | None = None


def entrants(
    matches: ColumnElement[bool],
) -> Select[str, str, str, int | None, int, int, int | None, str | None, float, str | None]:
    """The columns of `Entrant`, for the matches that meet this condition, the latest first."""
    totals = (
        select(
            col(ResultRow.match_id),
            col(ResultRow.seat),
            func.sum(ResultRow.points).label("score"),
            func.count(col(ResultRow.place)).label("built"),
            func.sum(ResultRow.seconds).label("seconds"),
        )
        .where(col(ResultRow.match_id).in_(select(col(MatchRow.id)).where(matches)))
        .group_by(col(ResultRow.match_id), col(ResultRow.seat))
        .subquery()
    )
    own = (totals.c.match_id == EntrantRow.match_id) & (totals.c.seat == EntrantRow.seat)
    return (
        select(
            col(EntrantRow.match_id),
            col(EntrantRow.seat),
            col(EntrantRow.name),
            col(EntrantRow.team),
            func.coalesce(totals.c.score, 0) + EntrantRow.carried_score,
            func.coalesce(totals.c.built, 0) + EntrantRow.carried_built,
            col(EntrantRow.carried_rank),
            col(EntrantRow.learner),
            func.coalesce(totals.c.seconds, 0),
            col(EntrantRow.challenge),
        )
        .join(MatchRow)
        .outerjoin(totals, own)
        .where(matches)
        .order_by(col(MatchRow.played_at).desc(), col(EntrantRow.seat))
    )


def by_seat(match_id: str) -> Select[str, int]:
    """Each seat's points, be it an entrant's or not."""
    query = select(col(ResultRow.seat), func.sum(ResultRow.points)).filter_by(match_id=match_id)
    return query.group_by(col(ResultRow.seat))
