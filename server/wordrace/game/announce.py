"""Who is told what, when something changes."""

from collections.abc import Collection, Iterable

from wordrace.game import appeal_views, ghost_race, views
from wordrace.game.effects import SendBars, To
from wordrace.game.hints import for_onlookers, for_player
from wordrace.game.room import Room, Viewer
from wordrace.game.roster import Seat
from wordrace.game.round import Round
from wordrace.protocol.events import Event, Standing

_ONLOOKERS = {To.CONSOLES: Viewer("host"), To.SPECTATORS: Viewer("spectator")}


def roster(room: Room) -> None:
    room.roster_changed = False
    standings = room.standings()
    room.told_state = views.room_state(room, standings, whole=False)
    room.send(To.PLAYERS | To.SPECTATORS, room.told_state)
    if room.consoles:
        room.send(To.CONSOLES, views.room_state(room, standings, whole=True))


def seats(room: Room, standings: list[Standing], only: Collection[str] | None = None) -> None:
    for standing in standings:
        if standing.online and not standing.bot and (only is None or standing.id in only):
            room.send(standing.id, views.seat_state(room, standing))


def seat(room: Room, player: str) -> None:
    seats(room, [room.standing(room.roster.seats[player])])


def console(room: Room) -> None:
    if room.consoles:
        room.send(To.CONSOLES, views.console(room, playing=False))
    for host in filter(room.hosts, room.roster.connected()):
        room.send(host.id, views.console(room, playing=True))


def appeals(room: Room, players: Iterable[Seat] | None = None) -> None:
    """To each of these, or of all, whose part in them has changed."""
    for player in room.roster.connected() if players is None else players:
        now = appeal_views.for_player(room, player)
        if now != room.told_appeals.get(player.id, appeal_views.NOTHING):
            room.told_appeals[player.id] = now
            room.send(player.id, now)


def after_racing(room: Room, player: Seat) -> None:
    """Whoever has finished may see what others have appealed."""
    if player.bot:
        return
    appeals(room, [player])
    if room.match.cases and room.hosts(player):
        console(room)


def to_hosts(room: Room, event: Event) -> None:
    room.send(To.CONSOLES, event)
    for host in filter(room.hosts, room.roster.connected()):
        room.send(host.id, event)


def phase(room: Room) -> None:
    room.send(To.PLAYERS | To.SPECTATORS, views.phase(room))
    if room.consoles:
        room.send(To.CONSOLES, views.console_phase(room))
    for player in room.roster.connected():
        if room.live_round and player.extra_seconds:
            room.send(player.id, views.phase(room, player))


def opening(room: Room, round_: Round) -> None:
    for player in room.roster.connected():
        own_round(room, round_, player.id)
    round_to_onlookers(room, round_)


def own_round(room: Room, round_: Round, player: str) -> None:
    for event in views.opening(room, round_, Viewer("player", player)):
        room.send(player, event)


def round_to_onlookers(room: Room, round_: Round) -> None:
    room.boards_changed = True
    for audience, viewer in _ONLOOKERS.items():
        for event in views.opening(room, round_, viewer):
            room.send(audience, event)


def hints(room: Room, only: str | None = None) -> None:
    """To everyone, or to those whose hint is in one language."""
    if (round_ := room.live_round) is None:
        return
    for seat in room.roster.connected():
        hint = for_player(room, round_, seat)
        if hint and only in (None, hint.language):
            room.send(seat.id, hint)
    if hint := for_onlookers(room, round_):
        room.send(To.CONSOLES | To.SPECTATORS, hint)


def progress(room: Room, round_: Round, *, moved: bool, with_boards: bool) -> None:
    room.boards_changed |= moved
    with_boards &= room.boards_changed
    if not (moved or with_boards):
        return
    every_bar = views.bars(room, round_)
    tick = views.tick(room, every_bar)
    if moved and tick.names:
        own = {player: bar for player, bar in every_bar.items() if player not in tick.progress}
        room.effects.sends.append(SendBars(tick, own))
        if room.consoles or room.spectators:
            room.send(To.CONSOLES | To.SPECTATORS, views.with_crowd(room, tick, every_bar))
    elif moved:
        room.send(To.EVERYONE, tick)

    if with_boards:
        room.boards_changed = False
        finalists = room.match.finalists
        if views.rivals_glimpse(room, round_):
            room.send(finalists or To.PLAYERS, views.boards(room, round_, "player", tick))
        if finalists:
            watchers = [player for player in round_.runs if player not in finalists]
            room.send(watchers, views.boards(room, round_, "spectator", tick))
        if room.consoles:
            room.send(To.CONSOLES, views.boards(room, round_, "host", tick))
        if room.spectators:
            room.send(To.SPECTATORS, views.boards(room, round_, "spectator", tick))


def ghosts(room: Room) -> None:
    if room.origin.ghosts:
        room.send(To.PLAYERS, ghost_race.rivals(room))


def results(room: Room) -> None:
    """The reveal or the podium, if one is on the screens."""
    ghosts(room)
    if round_ := room.revealed_round:
        room.told_reveal = views.reveal(room, round_)
        room.send(To.EVERYONE, room.told_reveal)
        if round_.shown:
            room.send(To.EVERYONE, views.stage(room, round_))
    elif room.match.phase == "finished":
        room.send(To.EVERYONE, views.finished(room))


def comparisons(room: Room) -> None:
    if round_ := room.revealed_round:
        for player in room.roster.connected():
            if compared := views.comparison(room, round_, player.id):
                room.send(player.id, compared)


def reveal(room: Room) -> None:
    results(room)
    comparisons(room)
    seats(room, room.standings())
    roster(room)
    console(room)
