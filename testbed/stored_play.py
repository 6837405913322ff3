"""Matches written as a room's saver writes them, but at any date and with chosen answers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from secrets import token_hex

from msgspec import msgpack
from sqlalchemy import BindParameter, Connection, bindparam, update

from wordrace.game.codes import digest
from wordrace.game.mode import Item, Part
from wordrace.game.records import MatchRecord, RoundRecord
from wordrace.protocol.events import Outcome, Standing
from wordrace.store import results
from wordrace.store.database import Database
from wordrace.store.tables import MatchRow, RoundRow

POINTS = 500  # for a round with every part right


@dataclass(frozen=True)
class Play:
    at: float
    items: Sequence[Item]
    names: Mapping[str, str]  # by learner's key
    answer: Callable[[str, str], Part | None]  # by key and text; nothing if it was not reached
    kind: str = "class"
    teacher: str | None = None  # a digest
    class_id: str | None = None
    event: str | None = None
    exam: bool = False
    id: str = field(default_factory=lambda: token_hex(16))


async def store(database: Database, *plays: Play) -> None:
    played = [own for play in plays for own in _rounds(play)]
    dates = [{"played": own.id, "when": own.at} for own in plays]

    def write(connection: Connection) -> None:
        results.write(database, connection, played)
        played_id: BindParameter[str] = bindparam("played")
        when: BindParameter[float] = bindparam("when")
        connection.execute(update(MatchRow).filter_by(id=played_id).values(played_at=when), dates)
        rounds = update(RoundRow).filter_by(match_id=played_id)
        connection.execute(rounds.values(revealed_at=when), dates)

    await database.write_whole(write)


def _rounds(play: Play) -> list[results.Played]:
    seats = {f"p{place}": key for place, key in enumerate(play.names)}
    standings = [
        Standing(seat, play.names[key], 1, 0, 0, team=None, online=True, bot=False)
        for seat, key in seats.items()
    ]
    owners = results.Owners(f"host of {play.id}", play.teacher, play.class_id, play.event)
    learners = {seat: digest(key) for seat, key in seats.items()}
    first, rounds = play.items[0], []
    for number, item in enumerate(play.items, start=1):
        runs = [_run(play, item, seat, key) for seat, key in seats.items()]
        round_ = RoundRecord(number, item.mode, item.answer, item.asked, runs)
        round_.tags = {text: list(tags) for text, tags in item.tags.items()}
        round_.item = msgpack.encode(item)
        record = MatchRecord(
            play.id, play.kind, first.mode, first.language, True, standings, [], round_
        )
        record.learners, record.exam = learners, play.exam
        rounds.append(results.Played(play.id[:6], owners, record))
    return rounds


def _run(play: Play, item: Item, seat: str, key: str) -> tuple[Outcome, list[Part]]:
    parts = [part for text in item.asked if (part := play.answer(key, text))]
    if sum(part.right for part in parts) == len(item.asked):
        return Outcome(seat, 1, 20, 100, POINTS), parts
    return Outcome(seat, None, None, 0, 0), parts
