"""A class's list of pupils, as its teacher keeps it."""

import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager
from random import SystemRandom
from secrets import token_hex

from msgspec import Struct
from sqlalchemy import delete, update
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.formats.rosters.roster import MAX_PUPILS
from wordrace.game import names
from wordrace.game.codes import digest, new_code
from wordrace.protocol.errors import Refused
from wordrace.store import members
from wordrace.store.database import Database
from wordrace.store.tables import CompetitionRow, MemberKeyRow, MemberRow

SLIP_LENGTH = 12  # 49 bits, and wrong ones are counted


class Pupil(Struct):
    id: str
    name: str
    label: str
    signed_in: bool
    has_slip: bool


@asynccontextmanager
async def editing(database: Database, class_id: str) -> AsyncIterator[AsyncSession]:
    """One change to a class's members at a time, on whichever node."""
    async with database.writing(lock=class_id) as session:
        if (found := await session.get(CompetitionRow, class_id)) is None:
            raise Refused("not_found", "This class has been deleted.")
        found.used_at = time.time()
        yield session


async def listed(session: AsyncSession, class_id: str) -> list[MemberRow]:
    on_the_list = (own for own in await members.of(session, class_id) if own.listed)
    return sorted(on_the_list, key=lambda own: own.name.casefold())


async def pupils(session: AsyncSession, class_id: str) -> list[Pupil]:
    held = select(MemberKeyRow.member_id).filter_by(competition_id=class_id, revoked=False)
    signed_in = set(await session.exec(held))
    return [
        Pupil(own.id, own.name, own.label, own.id in signed_in, own.slip is not None)
        for own in await listed(session, class_id)
    ]


async def newcomers(session: AsyncSession, class_id: str, wanted: Sequence[str]) -> list[str]:
    """A list can be imported again when it has grown."""
    known = {own.name.casefold() for own in await listed(session, class_id)}
    new = [name for name in wanted if name.casefold() not in known]
    if len(known) + len(new) > MAX_PUPILS:
        raise Refused("too_large", f"A class holds {MAX_PUPILS} pupils.", detail=str(MAX_PUPILS))
    return new


async def add(database: Database, class_id: str, wanted: Sequence[str]) -> list[str]:
    """Returns those who were not there yet."""
    async with editing(database, class_id) as session:
        new = await newcomers(session, class_id, wanted)
        session.add_all(
            MemberRow(id=token_hex(8), competition_id=class_id, name=name, label="", listed=True)
            for name in new
        )
        await relabel(session, class_id)
    return new


async def rename(database: Database, class_id: str, member_id: str, name: str) -> None:
    async with editing(database, class_id) as session:
        member = await pupil(session, class_id, member_id)
        if name.casefold() != member.name.casefold() and not await _is_free(session, member, name):
            raise Refused("name_taken", "Another pupil of this class has that name.")
        member.name = name
        await relabel(session, class_id)


async def _is_free(session: AsyncSession, member: MemberRow, name: str) -> bool:
    others = await listed(session, member.competition_id)
    return all(own.name.casefold() != name.casefold() for own in others)


async def pupil(session: AsyncSession, class_id: str, member_id: str) -> MemberRow:
    for own in await listed(session, class_id):
        if own.id == member_id:
            return own
    raise Refused("not_found", "This class's list has no such pupil.")


async def relabel(session: AsyncSession, class_id: str) -> None:
    """A room shows no more of a name than tells it from the others: Ben, Anna M., Anna Kr."""
    rows = await listed(session, class_id)
    choices = {own.id: [*dict.fromkeys(map(names.tidy, _short_forms(own.name)))] for own in rows}
    sharing = Counter(form.casefold() for forms in choices.values() for form in forms)
    numbered: defaultdict[str, list[str]] = defaultdict(list)
    for own in rows:
        forms = choices[own.id]
        if label := next((form for form in forms if sharing[form.casefold()] == 1), None):
            own.label = label
        else:  # "Anna" beside "Anna Meier", or two that differ only past the end of a label
            alike = numbered[forms[-1].casefold()]
            own.label = names.distinct(forms[-1], alike)
            alike.append(own.label)


def _short_forms(name: str) -> Iterator[str]:
    first, *rest = name.split()
    yield first
    if rest:
        yield from (f"{first} {rest[-1][:end]}." for end in range(1, min(4, len(rest[-1]))))
        yield f"{first} {rest[-1]}"
        yield name


async def reset(
    database: Database, class_id: str, member_id: str | None, *, keep_results: bool
) -> list[str]:
    """Frees one name, or all. Returns the keys that had them.

    Without `keep_results`, what those keys played goes with them to the name that they pick next.
    """
    async with editing(database, class_id) as session:
        if member_id:
            chosen = [await pupil(session, class_id, member_id)]
            chosen[0].slip = None  # it may have been lost with the phone
        else:
            chosen = await listed(session, class_id)
        held = col(MemberKeyRow.member_id).in_(own.id for own in chosen), ~col(MemberKeyRow.revoked)
        keys = (await session.exec(select(MemberKeyRow.learner).where(*held))).all()
        change = update(MemberKeyRow).values(revoked=True) if keep_results else delete(MemberKeyRow)
        await session.exec(change.where(*held))
    return list(keys)


async def new_slips(
    database: Database, class_id: str, member_id: str | None
) -> list[tuple[MemberRow, str]]:
    """For one pupil, or all. Only a code's digest is kept, so it replaces the one before."""
    async with editing(database, class_id) as session:
        if member_id:
            chosen = [await pupil(session, class_id, member_id)]
        else:
            chosen = await listed(session, class_id)
        slips = [(own, new_code(SystemRandom(), SLIP_LENGTH)) for own in chosen]
        for own, code in slips:
            own.slip = digest(code)
    return slips


def takes_only_slips(own_class: CompetitionRow) -> bool:
    return bool((own_class.options or {}).get("slips_only"))


async def take_only_slips(database: Database, class_id: str, *, slips_only: bool) -> None:
    async with editing(database, class_id) as session:
        own_class = await session.get_one(CompetitionRow, class_id)
        own_class.options = {**(own_class.options or {}), "slips_only": slips_only}
