"""Who is of a group, and what each may do. Its link lets anyone look and play, and no more."""

from msgspec import Struct
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.protocol.errors import Refused
from wordrace.school.groups import evenings, history
from wordrace.school.learner_data import Holdings
from wordrace.school.open_rooms import Sought
from wordrace.school.seats import guest_id, seats
from wordrace.school.standings import Table
from wordrace.store import competitions
from wordrace.store.tables import CompetitionRow


class Say(Struct):
    """One visitor's."""

    place: str | None  # their row in the table
    sets_up: bool
    manages: bool  # may renew the link, remove others and delete the group


def say_of(group: CompetitionRow, table: Table, bearer: str, learner: str | None) -> Say:
    """A stranger with a leaked link can get into the table, but never into its first evening."""
    place = next((own.place for own in table.entries if learner and own.learner == learner), None)
    founders = history.founders(table)
    manages = bearer == group.teacher or learner in founders or not (founders or group.teacher)
    return Say(place, sets_up=manages or place is not None or not table.entries, manages=manages)


async def holdings(group: CompetitionRow, place: str, session: AsyncSession) -> Holdings:
    """What one row of the table has played for this group, and nothing from elsewhere."""
    played = [
        own
        for own in await seats(session, competitions.matches_of(group))
        if guest_id(group.id, own.learner, own.name) == place
    ]
    if not played:
        raise Refused("not_found", "Nobody in this group's table has that id.")
    evening = await evenings.latest(session, group.id)
    learner, name = played[0].learner, played[0].name.casefold()
    in_room = Sought(
        [learner] if learner else [],
        within=lambda _: True,
        names=[] if learner else [name],
        room=evening.meeting.room_code if evening else "",
    )
    return Holdings(played, in_room, keys=[], challenges=[])
