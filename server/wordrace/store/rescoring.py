"""Brings stored results into line with rulings, whether or not their rooms still exist."""

from collections import defaultdict
from collections.abc import Callable, Collection
from typing import Any

import msgspec
from sqlalchemy import ColumnElement, Connection, Select, bindparam, func, tuple_, update
from sqlmodel import col, select

from wordrace.game.item_keys import item_key
from wordrace.game.score_sheet import ScoreSheet
from wordrace.game.teams import average
from wordrace.protocol.events import Claim
from wordrace.store import rulings, scores
from wordrace.store.result_rows import Row, answers_of, result_of
from wordrace.store.scores import Entrant
from wordrace.store.tables import AnswerRow, MatchRow, QuestionRow, ResultRow, RoundRow

_SEAT: Row = {
    "match_id": bindparam("in_match"),
    "round": bindparam("in_round"),
    "seat": bindparam("of"),
}
_NEAREST_OWNER = func.coalesce(MatchRow.event, MatchRow.host)  # of rulings, before the teacher
_UPDATE_RESULT = update(ResultRow).filter_by(**_SEAT)
_UPDATE_ANSWER = update(AnswerRow).filter_by(**_SEAT, part=bindparam("to"))


def decode(sheet: bytes) -> ScoreSheet:
    return msgspec.msgpack.decode(sheet, type=ScoreSheet)


def rounds_asking(owner: str, key: int) -> ColumnElement[bool]:
    """Those that a ruling of this teacher, event or room on this item bears on."""
    own = (col(MatchRow.teacher) == owner) | (owner == _NEAREST_OWNER)
    asked = select(QuestionRow.match_id, QuestionRow.round).where(QuestionRow.key == key)
    return own & tuple_(col(RoundRow.match_id), col(RoundRow.round)).in_(asked)


def rescore(connection: Connection, which: ColumnElement[bool]) -> None:
    """Rewrites these rounds' results, answers and team scores from their sheets and the rulings.

    It depends on nothing else, so it may run twice, and undoing a ruling is no special case. Hold
    the lock of the rulings' owner: see `rulings.lock`.
    """
    rounds = map(col, (RoundRow.match_id, RoundRow.round, RoundRow.sheet))
    query = Select[Any, Any, Any, Any, Any](*rounds, _NEAREST_OWNER, col(MatchRow.teacher))
    query = query.join_from(RoundRow, MatchRow)
    query = query.where(col(RoundRow.sheet).is_not(None), which)
    matches = set()
    for match_id, number, stored, host, teacher in connection.execute(query).all():
        sheet = decode(stored)
        keys = [item_key(sheet.mode, sheet.language, text) for text in sheet.asked]
        verdicts = rulings.verdicts(connection.execute(rulings.on(keys, host, teacher)), host)
        _rewrite(connection, {"in_match": match_id, "in_round": number}, sheet, verdicts.accept)
        matches.add(match_id)
    _rescore_teams(connection, matches)


def _rewrite(
    connection: Connection, where: Row, sheet: ScoreSheet, accepts: Callable[[Claim], bool]
) -> None:
    """A seat with no rows, such as a bot's, changes none."""
    results, answers = [], []
    for seat, (outcome, parts) in sheet.scored(accepts).items():
        results.append({**where, "of": seat, **result_of(outcome)})
        answers += [
            {**where, "of": seat, "to": number, **answer}
            for number, answer in enumerate(answers_of(sheet.asked, parts))
        ]
    connection.execute(_UPDATE_RESULT, results)
    connection.execute(_UPDATE_ANSWER, answers)


def _rescore_teams(connection: Connection, match_ids: Collection[str]) -> None:
    query = select(MatchRow.id, MatchRow.teams, MatchRow.bots)
    for match_id in match_ids:
        _, teams, bots = connection.execute(query.filter_by(id=match_id)).one()
        if not teams:
            continue
        people, robots = defaultdict(list), defaultdict(list)
        for row in connection.execute(scores.entrants(col(MatchRow.id) == match_id)):
            entrant = Entrant(*row)
            people[entrant.team].append(entrant.score)
        earned = dict(connection.execute(scores.by_seat(match_id)).all())
        for seat, team in (bots or {}).items():
            robots[team].append(earned.get(seat, 0))
        for own in teams:
            own["score"] = average(people[own["team"]] or robots[own["team"]] or [own["score"]])
        teams.sort(key=lambda own: (-own["score"], own["team"]))
        connection.execute(update(MatchRow).filter_by(id=match_id).values(teams=teams))
