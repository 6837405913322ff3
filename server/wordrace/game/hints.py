"""Which translation a player sees: the deck's, else a service's, and never the answer itself."""

from collections.abc import Iterator

from wordrace.game.mode import Item
from wordrace.game.room import Room
from wordrace.game.roster import Seat
from wordrace.game.round import Round
from wordrace.protocol.events import Hint

DEFAULT_LANGUAGE = "en"
ROUNDS_AHEAD = 10  # how far ahead a service is asked


def hint_for(room: Room, item: Item, picked: str | None) -> Hint | None:
    """Nothing in a mode without hints."""
    if item.translations is None:
        return None
    number = room.match.number
    language = _language(room, item, picked)
    if language is None:
        return Hint(number, "off")

    text, credit = item.translations.get(language), ""
    if text is None and language in room.service_languages:
        text, credit = room.match.hints.get(item.answer, {}).get(language), room.hint_service
        if text is None:
            return Hint(number, "pending", language=language)
    if not text or _letters(text) == _letters(item.answer):
        return Hint(number, "missing", language=language)
    return Hint(number, "ready", text, language, credit)


def is_heard(round_: Round, seat: Seat | None) -> bool:
    """By a player, or by onlookers. They get no translation either, as any pupil can be one."""
    run = round_.runs.get(seat.id) if seat else None
    return run.listens if run and run.excused != "watching" else round_.reading is not None


def for_player(room: Room, round_: Round, seat: Seat) -> Hint | None:
    hint = hint_for(room, round_.item, seat.hint)
    if hint and is_heard(round_, seat):
        return Hint(hint.round, "listen")
    run = round_.runs.get(seat.id)
    is_withheld = run and run.challenge == "stretch" and not run.tried_decoy
    return Hint(hint.round, "withheld") if hint and is_withheld else hint


def for_onlookers(room: Room, round_: Round) -> Hint | None:
    """The room's own, and every other that is ready, since onlookers all get the same frame."""
    item = round_.item
    hint = hint_for(room, item, None)
    if hint and is_heard(round_, None):
        return Hint(hint.round, "listen")
    if hint:
        languages = {*(item.translations or ()), *room.match.hints.get(item.answer, ())}
        others = filter(None, (hint_for(room, item, language) for language in sorted(languages)))
        hint.others = {own.language: own.hint for own in others if own.language and own.hint}
    return hint


def languages_in_use(room: Room) -> set[str]:
    picked = {seat.hint for seat in room.roster.connected()} | {room.settings.hint}
    return {language for language in picked if language}


def wanted_from_service(room: Room) -> Iterator[tuple[Item, str]]:
    """Each item of this round and the next few, with a language that it has no hint in yet."""
    picks = {None, *languages_in_use(room)}
    current = [room.live_round.item] if room.live_round else []
    for item in current + room.match.upcoming[:ROUNDS_AHEAD]:
        hints = (hint_for(room, item, picked) for picked in picks)
        pending = {hint.language for hint in hints if hint and hint.state == "pending"}
        yield from ((item, language) for language in pending if language)


def allow_for(room: Room, language: str | None) -> None:
    """Where a deck has a language for only some sentences, asks for those in place of the rest."""
    match = room.match
    if match.previewed or not room.draws_items:
        return
    if language in match.stocked_for or language == room.settings.language:
        return
    if language is None or language not in room.origin.hint_languages:
        return
    match.stocked_for.append(language)
    kept = [
        item
        for item in match.upcoming
        if item.translations is None or language in item.translations
    ]
    match.wanted += len(match.upcoming) - len(kept)
    match.upcoming = kept


def _language(room: Room, item: Item, picked: str | None) -> str | None:
    # A wish that nothing in this room can meet, such as a browser's language, is passed over.
    possible = {*room.origin.hint_languages, *room.service_languages} - {item.language}
    for language in (picked, room.settings.hint):
        if language == "":
            return None
        if language in possible:
            return language
    offered = [language for language in item.translations or () if language != item.language]
    if DEFAULT_LANGUAGE in offered:
        return DEFAULT_LANGUAGE
    return offered[0] if offered else None


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
