"""How a player who is alone stands against the room's ghosts."""

from collections.abc import Iterator

from wordrace.game import ghost
from wordrace.game.characters import DEALT_LAST
from wordrace.game.ghost import Ghost
from wordrace.game.room import Room
from wordrace.game.round import Round
from wordrace.protocol.characters import CHARACTERS, Character
from wordrace.protocol.events import GhostKind, Ghosts, Rival, Standing

# For programs. The client words these in its own language.
_LABELS: dict[GhostKind, str] = {
    "classmate": "Classmate",
    "best": "Your best",
    "pace": "Pace-setter",
    "friend": "Friend",
}


def racing(room: Room) -> list[Ghost]:
    """A review has other rounds than those that were recorded. Today's practice is dealt as one."""
    return [] if room.match.review and not room.rules.daily else room.ghosts


def repeat_lap(room: Room, earlier: int) -> None:
    """The item of that round is put in as the next, and pace-setters take as long as they did."""
    for source, own in zip(room.origin.ghosts, room.ghosts, strict=False):
        if source.seconds:
            source.seconds.insert(room.match.number, source.seconds[earlier - 1])
            own.laps = source.paced_laps()


def dismiss(room: Room) -> Ghosts:
    """Returns what tells the player so."""
    room.origin.ghosts, room.ghosts = [], []
    return Ghosts([])


def bars(room: Room, round_: Round) -> dict[str, int]:
    at = room.seconds_into(round_)
    return {own.id: own.lap(room.match.number).bar(at) for own in racing(room)}


def advance(room: Room, round_: Round) -> bool:
    """Whether any has moved since the last tick."""
    now, moved = bars(room, round_), False
    for own in racing(room):
        moved |= own.bar != now[own.id]
        own.bar = now[own.id]
    return moved


def standings(room: Room) -> list[Standing]:
    """Without a rank or points."""
    return [
        Standing(
            id=own.id,
            name=own.name or _LABELS[own.kind],
            rank=0,
            score=0,
            built=0,
            team=None,
            online=True,
            bot=False,
            character=character,
            ghost=True,
        )
        for own, character in zip(racing(room), _characters(room), strict=True)
    ]


def rivals(room: Room) -> Ghosts:
    times = _own_times(room)
    return Ghosts([_rival(room, own, times) for own in racing(room)])


def _rival(room: Room, rival: Ghost, times: dict[int, float | None]) -> Rival:
    by_accuracy = room.settings.scoring == "accuracy"
    outcomes = {
        number: ghost.outcome(own, rival.lap(number).seconds, by_accuracy=by_accuracy)
        for number, own in times.items()
    }
    results = list(outcomes.values())
    shown = Rival(rival.id, rival.kind, rival.name, won=results.count(1), lost=results.count(-1))
    if room.revealed_round:
        shown.seconds = rival.lap(room.match.number).seconds
        shown.outcome = outcomes.get(room.match.number, 0)
    return shown


def _own_times(room: Room) -> dict[int, float | None]:
    """In the rounds that have reached their reveal."""
    results = dict(room.match.history)
    if round_ := room.revealed_round:
        results[room.match.number] = round_.results()
    people = {seat.id for seat in room.roster.seated() if not seat.bot}
    return {
        number: own.seconds_with_miss if own.seconds is None else own.seconds
        for number, of_round in results.items()
        for player, own in of_round.items()
        if player in people
    }


def _characters(room: Room) -> Iterator[Character | None]:
    """Each one's own where that is free. The player's best looks like the player."""
    seated = [seat.character for seat in room.roster.seated()]
    taken = set(seated)
    for own in racing(room):
        if own.kind == "best":
            yield next(iter(seated), None)
            continue
        free = [other for other in CHARACTERS if other not in taken] or CHARACTERS
        chosen = min(free, key=lambda other: (other != own.character, other in DEALT_LAST))
        taken.add(chosen)
        yield chosen
