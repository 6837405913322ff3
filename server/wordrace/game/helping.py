"""Help for a stuck player: who may have it, and what it costs."""

from wordrace.game import scoring
from wordrace.game.effects import To
from wordrace.game.mode import Coaching
from wordrace.game.room import Room
from wordrace.game.roster import Seat
from wordrace.game.round import Round, Run
from wordrace.protocol.errors import Refused


def cost(room: Room, seat: Seat) -> int | None:
    """In points a tile; nothing if this player may not ask."""
    if room.settings.exam:
        return None
    if seat.free_help:
        return 0
    return scoring.HELP_COST if room.settings.help else None


def give(room: Room, seat: Seat, round_: Round, run: Run) -> None:
    if not isinstance(round_.puzzle, Coaching):
        raise Refused("wrong_move", "Only a sentence race has help.")
    if (price := cost(room, seat)) is None:
        where = "an exam" if room.settings.exam else "this room"
        raise Refused("not_allowed", f"There is no help in {where}.")
    shown, is_new = round_.puzzle.help(run.attempt)
    shown.round = room.match.number
    if is_new:
        shown.cost = price
        if price:
            run.paid_at.append(room.seconds_into(round_))
        room.commit()
    room.send(To.ASKER, shown)
