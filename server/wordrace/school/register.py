"""Who a class's pupils are, and whose each key and seat is. Merges and resets show at once."""

from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import func
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.school.seats import Seated, guest_id, seats_by_place
from wordrace.store import members
from wordrace.store.tables import AssignmentRow, AttemptRow, MemberKeyRow


class Person(NamedTuple):
    id: str  # as in the class's league
    name: str
    listed: bool


@dataclass(frozen=True)
class Register:
    people: dict[str, Person] = field(default_factory=dict)  # by id
    ids: dict[str, str] = field(default_factory=dict)  # by key
    seats: dict[str, list[Seated]] = field(default_factory=dict)  # by id; the latest first

    @property
    def has_list(self) -> bool:
        return any(own.listed for own in self.people.values())

    def in_order(self) -> list[Person]:
        return sorted(self.people.values(), key=by_name)

    def keys_of(self, id_: str) -> set[str]:
        return {key for key, own in self.ids.items() if own == id_}

    def played(self, id_: str, match_id: str | None) -> bool:
        return bool(match_id) and any(own.match_id == match_id for own in self.seats.get(id_, ()))


def by_name(person: Person) -> tuple[bool, str, str]:
    """Those on the list come first."""
    return not person.listed, person.name.casefold(), person.id


async def of(session: AsyncSession, class_id: str) -> Register:
    """Its members, and everyone else who has played a lesson or begun homework."""
    seats = await seats_by_place(session, class_id)
    ids = {own.learner: id_ for id_, played in seats.items() for own in played if own.learner}
    held = select(MemberKeyRow.learner, MemberKeyRow.member_id).filter_by(competition_id=class_id)
    ids.update((await session.exec(held)).all())

    people = {id_: Person(id_, _latest_name(played), False) for id_, played in seats.items()}
    for member in await members.of(session, class_id):
        people[member.id] = Person(member.id, member.name, member.listed)
    begun = select(AttemptRow.learner, func.min(AttemptRow.name)).join(AssignmentRow)
    begun = begun.where(AssignmentRow.class_id == class_id).group_by(col(AttemptRow.learner))
    for key, name in await session.exec(begun):
        id_ = ids.setdefault(key, guest_id(class_id, key))
        people.setdefault(id_, Person(id_, name, False))
    return Register(people, ids, seats)


def _latest_name(played: list[Seated]) -> str:
    return next((own for own in played if not own.nicknamed), played[0]).name
