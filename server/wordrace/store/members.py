"""Who belongs to a competition. A `learner` is the digest of a learner's key.

Results name only the key that played. Whose they are is looked up here, so a reset or a merge
rewrites none of them, and what one teacher does to a key counts in no other class.
"""

from collections.abc import Iterable, Sequence
from secrets import token_hex

from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.game import names
from wordrace.store.tables import MemberKeyRow, MemberRow


async def of(session: AsyncSession, competition_id: str) -> Sequence[MemberRow]:
    return (await session.exec(select(MemberRow).filter_by(competition_id=competition_id))).all()


async def holding(session: AsyncSession, competition_id: str, learner: str) -> MemberRow | None:
    """The member whom this key signs in."""
    query = (
        select(MemberRow)
        .join(MemberKeyRow, col(MemberKeyRow.member_id) == MemberRow.id)
        .where(MemberKeyRow.learner == learner, MemberKeyRow.competition_id == competition_id)
        .where(~col(MemberKeyRow.revoked))
    )
    return (await session.exec(query)).first()


async def keys(session: AsyncSession, member_id: str) -> Sequence[MemberKeyRow]:
    """Revoked ones too."""
    return (await session.exec(select(MemberKeyRow).filter_by(member_id=member_id))).all()


async def enrol(
    session: AsyncSession, competition_id: str, name: str, learners: Iterable[str] = ()
) -> MemberRow:
    member = MemberRow(
        id=token_hex(8), competition_id=competition_id, name=name, label=names.tidy(name)
    )
    session.add(member)
    await session.flush()
    for learner in learners:
        await give_key(session, member, learner)
    return member


async def give_key(
    session: AsyncSession, member: MemberRow, learner: str, *, revoked: bool = False
) -> None:
    """With all that it has played in this competition, and from whoever had it."""
    await session.merge(
        MemberKeyRow(
            learner=learner,
            competition_id=member.competition_id,
            member_id=member.id,
            revoked=revoked,
        )
    )


async def absorb(session: AsyncSession, member: MemberRow, other: MemberRow) -> None:
    """The other goes, and their keys and results become this member's."""
    for key in await keys(session, other.id):
        key.member_id = member.id
    await session.flush()
    await session.delete(other)
