"""Makes one row of a league out of several that are the same pupil."""

from collections import defaultdict
from collections.abc import Sequence
from secrets import token_hex

from sqlalchemy import update
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.game.codes import digest
from wordrace.protocol.errors import Refused
from wordrace.school import register, rosters
from wordrace.school.register import Person
from wordrace.school.rosters import Pupil
from wordrace.school.seats import Seated
from wordrace.school.standings import Place, Table
from wordrace.store import members
from wordrace.store.database import Database
from wordrace.store.tables import EntrantRow, MemberRow


def alike(league: Table, pupils: Sequence[Pupil], guests: Sequence[Person] = ()) -> list[list[str]]:
    """Rows that have one name and never met in a match, as a new browser leaves them."""
    listed = {own.id for own in pupils}
    full_names = {own.label.casefold(): own.name.casefold() for own in pupils}
    by_name = defaultdict(list, {own.name.casefold(): [own.id] for own in pupils})
    rows: list[Place | Person] = [*league.places, *guests]
    for row in rows:
        if row.id not in listed:
            name = row.name.casefold()
            by_name[full_names.get(name, name)].append(row.id)
    played = defaultdict(set)
    for entry in league.entries:
        played[entry.place].add(entry.match_id)

    def never_met(ids: list[str]) -> bool:
        matches = [match for id_ in ids for match in played[id_]]
        return len(matches) == len(set(matches))

    return [ids for ids in by_name.values() if len(ids) > 1 and never_met(ids)]


async def merge(database: Database, class_id: str, groups: Sequence[Sequence[str]]) -> None:
    """Each group keeps its first name that is on the class's list, or else its first."""
    ids = [id_ for group in groups for id_ in group]
    if len(ids) > len(set(ids)):
        raise Refused("malformed", "A row can be merged only once.")
    async with database.reading() as session:
        everyone = await register.of(session, class_id)
    async with rosters.editing(database, class_id) as session:
        known = {own.id: own for own in await members.of(session, class_id)}
        if not all(id_ in known or id_ in everyone.people for id_ in ids):
            raise Refused("not_found", "This class has no such pupil.")
        for group in groups:
            first, *others = sorted(group, key=lambda id_: not (id_ in known and known[id_].listed))
            if (kept := known.get(first)) is None:
                kept = await members.enrol(session, class_id, everyone.people[first].name)
            for other in others:
                if other in known:
                    await members.absorb(session, kept, known[other])
            seats = [own for id_ in group for own in everyone.seats.get(id_, [])]
            await _take_in(session, kept, set().union(*map(everyone.keys_of, group)), seats)
        await rosters.relabel(session, class_id)


async def _take_in(
    session: AsyncSession, member: MemberRow, keys: set[str], seats: Sequence[Seated]
) -> None:
    held = {own.learner for own in await members.keys(session, member.id)}
    for key in keys - held:
        await members.give_key(session, member, key)
    if not (keyless := [own for own in seats if not own.learner]):
        return
    learner = digest(token_hex(16))  # seats that had only a name get a key that nobody holds
    await members.give_key(session, member, learner, revoked=True)
    for own in keyless:
        entrant = update(EntrantRow).filter_by(match_id=own.match_id, seat=own.seat)
        await session.exec(entrant.values(learner=learner))
