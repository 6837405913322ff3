"""What reaches a room from the server itself: the results of slow work, and word from other nodes.

Items and hints name the match that they were fetched for, which may be over when they arrive.
"""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from wordrace.game import announce, deck_edits, phases
from wordrace.game.appeals import rescoring
from wordrace.game.ghost import Ghost
from wordrace.game.mode import Item
from wordrace.game.room import Room
from wordrace.game.verdicts import Verdicts
from wordrace.protocol.errors import Refused


class Items(Struct):
    match: str
    items: Sequence[Item]
    asked_for: int


class NoItems(Struct):
    match: str
    reason: Refused


class DeckEdited(Struct):
    edition: str
    hint_languages: list[str]
    corrections: deck_edits.Corrections


class Rulings(Struct):
    verdicts: Verdicts  # as stored
    as_of: int  # so many of the room's own rulings had been stored when these were read


class HintService(Struct):
    credit: str
    languages: list[str]


class Hints(Struct):
    match: str
    language: str
    by_text: Mapping[str, str]  # empty for a text that has none


class RelayedSpectators(Struct):
    """Those who watch through another node count against the room's limit too."""

    change: int


class Ghosts(Struct):
    """After a run has been deleted, or the teacher has changed what is shown."""

    ghosts: list[Ghost]


Update = Ghosts | Items | NoItems | DeckEdited | Rulings | HintService | Hints | RelayedSpectators


def apply(room: Room, update: Update) -> None:
    match update:
        case Items(room.match.id, items, asked_for) if room.match.wanted:
            phases.stock(room, items, asked_for)
        case NoItems(room.match.id, reason) if room.match.wanted:
            phases.run_dry(room, reason)
        case DeckEdited(edition, hint_languages, corrections):
            deck_edits.revise(room, edition, hint_languages, corrections)
        case Rulings(verdicts, room.rulings_made):
            rescoring.follow_stored(room, verdicts)
        case HintService(credit, languages):
            room.hint_service, room.service_languages = credit, languages
            room.roster_changed = True
        case Hints(room.match.id, language, by_text):
            _add_hints(room, language, by_text)
        case RelayedSpectators(change):
            room.spectators += change
        case Ghosts(ghosts):
            room.ghosts = ghosts
            announce.roster(room)
            announce.ghosts(room)


def _add_hints(room: Room, language: str, by_text: Mapping[str, str]) -> None:
    for text, hint in by_text.items():
        room.match.hints.setdefault(text, {})[language] = hint
    room.unsaved = True
    if room.live_round and room.live_round.item.answer in by_text:
        announce.hints(room, only=language)
