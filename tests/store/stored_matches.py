"""Matches written straight into a database, for tests of what is made of them."""

from functools import partial
from secrets import token_hex

from wordrace.game import teams
from wordrace.game.codes import digest
from wordrace.game.records import MatchRecord, RoundRecord
from wordrace.protocol.events import Outcome, Standing
from wordrace.school import standings
from wordrace.store import results, rulings
from wordrace.store.tables import CompetitionRow

TEACHER_KEY = "a-teacher-key-for-these-tests"
POINTS = 500  # for a round with every part right


async def store_match(
    database, rounds, *, key=TEACHER_KEY, mode="plural", class_id=None, team_count=0, appeals=()
):
    """A round maps each pupil's name to their seconds and their parts. Returns the match's id."""
    names = list(dict.fromkeys(name for round_ in rounds for name in round_))
    built = {name: sum(_solved(own[name][1]) for own in rounds if name in own) for name in names}
    ranked = [
        Standing(
            id=name,
            name=name,
            rank=1 + sum(other > built[name] for other in built.values()),
            score=POINTS * built[name],
            built=built[name],
            team=position % team_count if team_count else None,
            online=True,
            bot=False,
        )
        for position, name in enumerate(names)
    ]
    match_id = token_hex(16)
    owners = results.Owners(f"host of {match_id}", digest(key), class_id)
    played = []
    for number, round_ in enumerate(rounds, start=1):
        outcomes = [(_outcome(name, *run), run[1]) for name, run in round_.items()]
        asked = tuple(part.item for part in max((parts for _, parts in outcomes), key=len))
        record = MatchRecord(
            id=match_id,
            kind="class",
            mode=mode,
            language="de",
            finished=True,
            standings=ranked,
            teams=teams.standings(ranked, lambda _: True),
            round=RoundRecord(number, mode, ", ".join(asked), asked, outcomes),
            appeals=list(appeals),
        )
        played.append(results.Played("CDFHJK", owners, record))
    await database.write_whole(partial(results.write, database, played=played))
    return match_id


async def store_rulings(database, *records, key=TEACHER_KEY):
    for record in records:
        await database.write_whole(
            partial(rulings.write, database, teacher=digest(key), ruling=record)
        )


def _solved(parts):
    return bool(parts) and all(part.right for part in parts)


def _outcome(name, seconds, parts):
    return (
        Outcome(name, 1, seconds, 100, POINTS)
        if _solved(parts)
        else Outcome(name, None, None, 0, 0)
    )


async def league_of(database, class_id):
    return await standings.table(database, CompetitionRow(id=class_id, teacher=None, name=""))
