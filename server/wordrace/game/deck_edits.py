"""An edit to a room's deck reaches the items still to come and those kept for a review."""

from collections.abc import Iterator, Mapping, Sequence

from wordrace.game import announce
from wordrace.game.match import Match
from wordrace.game.mode import Item
from wordrace.game.room import Room

Corrections = Mapping[tuple[str, str], Item | None]  # by mode and answer; nothing if it was deleted


def revisable(room: Room) -> list[Item]:
    """The round in play stays as it was dealt."""
    return [item for match in _matches(room) for item in (*match.upcoming, *match.missed)]


def revise(room: Room, edition: str, hint_languages: list[str], corrections: Corrections) -> None:
    room.origin.edition, room.origin.hint_languages = edition, hint_languages
    room.roster_changed = True
    before, to_come = revisable(room), len(room.match.upcoming)
    for match in _matches(room):
        _carry_misses_over(match, corrections)
        match.upcoming = _corrected(match.upcoming, corrections)
        match.missed = _corrected(match.missed, corrections)
    if not room.match.review and room.match.phase != "finished":
        room.match.wanted += to_come - len(room.match.upcoming)
    if revisable(room) != before:
        room.commit()
        announce.phase(room)


def _matches(room: Room) -> Iterator[Match]:
    yield room.match
    if room.match.previous:
        yield room.match.previous


def _corrected(items: Sequence[Item], corrections: Corrections) -> list[Item]:
    return [now for item in items if (now := corrections.get((item.mode, item.answer), item))]


def _carry_misses_over(match: Match, corrections: Corrections) -> None:
    for item in match.missed:
        now = corrections.get((item.mode, item.answer))
        if now and item.answer in match.missed_by:
            match.missed_by[now.answer] = match.missed_by.pop(item.answer)
        if item.answer in match.due and (item.mode, item.answer) in corrections:
            due = match.due.pop(item.answer)
            if now:
                match.due[now.answer] = due
