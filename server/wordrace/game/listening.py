"""Rounds that are heard, not translated: who speaks, and who reads the translation after all.

Speech is made in a browser, from text. In a class that text goes only to the host's screens, and
one of them speaks for all. Anywhere else each player's device speaks for its player.
"""

from wordrace.game import announce
from wordrace.game.effects import To
from wordrace.game.room import Room
from wordrace.game.roster import Seat
from wordrace.game.round import Reading
from wordrace.game.views import speech
from wordrace.protocol import requests
from wordrace.protocol.errors import Refused


def handle(room: Room, request: requests.ListeningRequest) -> None:
    """All the host's screens bid for each turn, so one that comes second is simply ignored."""
    if isinstance(request, requests.GrantTranslation):
        _grant_translation(room, room.roster.named(request.id), granted=request.granted)
        return
    round_ = room.live_round
    if round_ is None or request.round != room.match.number:
        raise Refused("stale", "That round is not being played.")
    if (reading := round_.reading) is None:
        raise Refused("wrong_move", "Nothing is heard in this round.")

    if isinstance(request, requests.ReadAloud):
        if request.line >= len(round_.lines):
            raise Refused("wrong_move", "There is no such line.", detail=str(request.line))
        if request.after not in (None, reading.turn):
            return
        round_.reading = Reading(reading.turn + 1, request.line, request.slow)
    elif request.turn == reading.turn and not reading.speaker:
        reading.speaker = request.speaker
    else:
        return
    room.unsaved = True
    room.send(To.CONSOLES, speech(room, round_))


def pick_prompt(room: Room, seat: Seat, prompt: str) -> None:
    """It is no advantage: a translation says less about the answer than the answer read aloud."""
    if room.rules.console:
        raise Refused("not_allowed", "In a class, the teacher says who reads the translation.")
    _set_reads(room, seat, reads=prompt == "translate")


def _grant_translation(room: Room, seat: Seat, *, granted: bool) -> None:
    if not room.rules.console:
        raise Refused("not_allowed", "Here each player chooses for themselves.")
    _set_reads(room, seat, reads=granted)
    announce.console(room)


def _set_reads(room: Room, seat: Seat, *, reads: bool) -> None:
    """At once, or whoever cannot hear would lose the round in which that came to light."""
    seat.reads = reads
    room.commit()
    announce.seat(room, seat.id)
    round_ = room.live_round
    if round_ and seat.id in round_.runs and round_.tune(seat) and seat.online:
        announce.own_round(room, round_, seat.id)
