"""Who gets which certificate. A low place is left out here, so no page can print one."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from sqlalchemy import ColumnElement
from sqlmodel import col, select

from wordrace.game.awards import PODIUM_PLACES
from wordrace.school import outcomes
from wordrace.school.outcomes import Outcome
from wordrace.store import competitions, scores
from wordrace.store.database import Database
from wordrace.store.scores import Entrant
from wordrace.store.tables import CompetitionRow, EntrantRow, MatchRow, MemberKeyRow, MemberRow

_ROWS_AT_ONCE = 2000  # between them, rooms get their turn


class Podium(Struct):
    rank: int
    shared: bool
    score: float


class Person(Struct):
    name: str
    character: str | None
    podium: Podium | None
    award: dict[str, Any] | None  # their latest
    heat: str | None = None
    finalist: bool = False


class Side(Struct):
    """A match's team, or an event's heat."""

    podium: Podium
    team: int | None = None
    name: str | None = None


class Certificates(Struct, kw_only=True):
    kind: str  # "match", or a competition's
    name: str  # a match has its class's, if any
    mode: str | None = None
    language: str | None = None
    first_played: float | None
    last_played: float | None
    people: list[Person]  # the podium, and then by name, since their order would tell the rest
    sides: list[Side]  # only those on the podium


class _Keepsake(NamedTuple):
    character: str | None = None
    award: dict[str, Any] | None = None


def podium(scores_by_id: dict[str, float], *, ahead_of_others: bool = False) -> dict[str, Podium]:
    """Equal scores share a place. No points earn none, and nor does coming last."""
    best_first = sorted(scores_by_id.values(), reverse=True)
    places = {}
    for score in set(best_first[:PODIUM_PLACES]):
        rank, is_last = best_first.index(score) + 1, score == best_first[-1]
        if score > 0 and (rank == 1 or ahead_of_others or not is_last):
            places[score] = Podium(rank, best_first.count(score) > 1, score)
    return {id_: places[score] for id_, score in scores_by_id.items() if score in places}


async def of_match(database: Database, match: MatchRow, *, with_roster: bool) -> Certificates:
    """`with_roster` names pupils as their class does, which only its teacher may know."""
    this = col(MatchRow.id) == match.id
    async with database.reading() as session:
        entrants = [Entrant._make(row) async for row in await session.stream(scores.entrants(this))]
    class_id = match.class_id if with_roster else None
    own_class = await competitions.find(database, "class", class_id) if class_id else None
    names = await _member_names(database, own_class) if own_class else {}
    keepsakes = await _keepsakes(database, this)
    places = podium({own.seat: own.score for own in entrants})
    people = [
        Person(names.get(own.learner, own.name), kept.character, places.get(own.seat), kept.award)
        for own in entrants
        for kept in [keepsakes.get((match.id, own.seat), _Keepsake())]
    ]
    teams = podium({str(own["team"]): own["score"] for own in match.teams})
    return Certificates(
        kind="match",
        name=own_class.name if own_class else "",
        mode=match.mode,
        language=match.language,
        first_played=match.played_at,
        last_played=match.played_at,
        people=_in_order(people),
        sides=[Side(place, team=int(team)) for team, place in teams.items()],
    )


async def of_table(database: Database, competition: CompetitionRow) -> Certificates:
    """An event's places are those of its final, once that has results."""
    outcome = await outcomes.of(database, competition)
    keepsakes = await _keepsakes(database, competitions.matches_of(competition))
    dates = [entry.played_at for entry in (*outcome.table.entries, *outcome.final.entries)]
    heats = podium({heat.host: heat.average for heat in outcome.heats})
    return Certificates(
        kind=competition.kind,
        name=competition.name,
        first_played=min(dates, default=None),
        last_played=max(dates, default=None),
        people=_in_order(_people(outcome, keepsakes)),
        sides=[
            Side(heats[heat.host], name=heat.name)
            for heat in outcome.heats
            if heat.host in heats and len(outcome.heats) > 1
        ],
    )


def _people(outcome: Outcome, keepsakes: dict[tuple[str, str], _Keepsake]) -> list[Person]:
    table, final = outcome.table, outcome.final
    names = {own.id: own.name for own in (*final.places, *table.places)}
    deciding = final.places or table.places
    places = podium(
        {own.id: own.score for own in deciding}, ahead_of_others=len(deciding) < len(names)
    )
    heats, finalists = outcome.heats_by_place(), {own.id for own in final.places}
    people = {
        id_: Person(name, None, places.get(id_), None, heats.get(id_), id_ in finalists)
        for id_, name in names.items()
    }
    for entry in (*final.entries, *table.entries):  # the latest first
        person, kept = people[entry.place], keepsakes.get((entry.match_id, entry.seat), _Keepsake())
        person.character = person.character or kept.character
        person.award = person.award or kept.award
    return list(people.values())


def _in_order(people: Sequence[Person]) -> list[Person]:
    def order(person: Person) -> tuple[int, str, str]:
        rank = person.podium.rank if person.podium else PODIUM_PLACES + 1
        return rank, (person.heat or "").casefold(), person.name.casefold()

    return sorted(people, key=order)


async def _keepsakes(
    database: Database, matches: ColumnElement[bool]
) -> dict[tuple[str, str], _Keepsake]:
    """By match and seat."""
    query = select(EntrantRow.match_id, EntrantRow.seat, EntrantRow.character, EntrantRow.award)
    async with database.reading() as session:
        rows = await session.stream(query.join(MatchRow).where(matches))
        return {
            (match_id, seat): _Keepsake(character, award)
            async for some in rows.partitions(_ROWS_AT_ONCE)
            for match_id, seat, character, award in some
        }


async def _member_names(database: Database, competition: CompetitionRow) -> dict[str | None, str]:
    """By learner."""
    query = select(MemberKeyRow.learner, MemberRow.name).join(
        MemberRow, col(MemberRow.id) == MemberKeyRow.member_id
    )
    async with database.reading() as session:
        rows = await session.exec(query.where(MemberKeyRow.competition_id == competition.id))
        return dict(rows.all())
