"""What each viewer may see. Every event about a room's state is made here."""

from collections import defaultdict
from dataclasses import replace
from heapq import nlargest
from statistics import fmean

from msgspec import structs

from wordrace.game import (
    appeal_views,
    cases,
    ghost_race,
    handicaps,
    helping,
    hints,
    offline_players,
    practice,
)
from wordrace.game.mode import Attempt, Coaching
from wordrace.game.room import Room, Viewer
from wordrace.game.roster import Seat
from wordrace.game.round import Round
from wordrace.protocol import events
from wordrace.protocol.events import Event, Standing

BIG_ROOM = 60  # seats; past this, lists are cut to the leaders
LEADERS = 10


def picture(room: Room, viewer: Viewer) -> list[Event]:
    """Everything, for someone who has just connected."""
    seat = room.roster.seats.get(viewer.seat)
    if room.told_state and room.told_state.seated > BIG_ROOM and viewer.role != "host":
        shown: list[Event] = [room.told_state]
    else:
        shown = [room_state(room, room.standings(), whole=viewer.role == "host")]
    if seat:
        shown.append(seat_state(room, room.standing(seat)))
    if viewer.role == "host" or (seat and room.hosts(seat)):
        shown.append(console(room, playing=seat is not None))
    shown.append(console_phase(room) if viewer.role == "host" else phase(room, seat))
    if room.origin.ghosts:
        shown.append(ghost_race.rivals(room))

    if live := room.live_round:
        shown += _round_so_far(room, live, viewer)
    elif revealed := room.revealed_round:
        room.told_reveal = room.told_reveal or reveal(room, revealed)
        shown.append(room.told_reveal)
        if compared := comparison(room, revealed, viewer.seat):
            shown.append(compared)
        if revealed.shown:
            shown.append(stage(room, revealed))
    elif room.match.phase == "finished":
        shown.append(finished(room))
    if seat:
        room.told_appeals[seat.id] = appeal_views.for_player(room, seat)
        if room.told_appeals[seat.id] != appeal_views.NOTHING:
            shown.append(room.told_appeals[seat.id])
    return shown


def _round_so_far(room: Room, round_: Round, viewer: Viewer) -> list[Event]:
    shown = opening(room, round_, viewer)
    every_bar = bars(room, round_)
    so_far = tick(room, every_bar)
    plays = viewer.seat and not room.match.only_watches(viewer.seat)
    if plays:
        so_far.progress[viewer.seat] = every_bar.get(viewer.seat, 0)
    elif so_far.names:
        so_far = with_crowd(room, so_far, every_bar)
    shown.append(so_far)
    if not plays:
        shown.append(boards(room, round_, "spectator" if viewer.seat else viewer.role, so_far))
    elif rivals_glimpse(room, round_):
        shown.append(boards(room, round_, "player", so_far))
    if round_.winner and round_.winner == round_.leader:
        shown.append(winner(room, round_.winner))
    elif round_.winner:
        shown.append(leader(room, round_))
    if plays and round_.runs[viewer.seat].over:
        shown.append(done(room, round_, viewer.seat))
    if room.awaited and viewer.seat not in room.awaited:
        shown.append(offline_players.waiting(room, round_))
    return shown


def may_read_boards(room: Room, role: str) -> bool:
    """A host who plays reads no more on a second screen than a spectator does."""
    if room.match.finalists:  # it is on the shared screen, and the host was told so
        return role != "player"
    if role == "host" and not room.host_plays:
        return True
    return role != "player" and room.settings.open_boards and not room.rules.secret_boards


def rivals_glimpse(room: Room, round_: Round) -> bool:
    return round_.puzzle.rivals_glimpse and not room.settings.exam


def room_state(room: Room, standings: list[Standing], *, whole: bool) -> events.RoomState:
    languages = {*room.origin.hint_languages, *room.service_languages} - {room.settings.language}
    return events.RoomState(
        code=room.code,
        settings=room.settings,
        rules=room.rules,
        players=(standings if whole else _listed(standings)) + ghost_race.standings(room),
        seated=len(standings),
        teams=room.team_standings(standings),
        hint_languages=sorted(languages),
        stand_in=room.host.stand_in,
        previewed=room.match.previewed,
        hostless=room.host.absent,
    )


def seat_state(room: Room, standing: Standing) -> events.SeatState:
    seat = room.roster.seats[standing.id]
    if room.match.only_watches(seat.id) and (before := room.match.previous):
        # A final takes nothing from those who watch it.
        room = replace(room, match=before)
        tally, rank = before.tally(seat.id), _place(room, standing) or standing.rank
        standing = structs.replace(standing, rank=rank, score=tally.score, built=tally.built)
    state = events.SeatState(
        standing,
        hosts=room.hosts(seat),
        hint=seat.hint,
        accuracy=room.match.tally(seat.id).accuracy,
        claims=[],
        appeal=None,
        place=_place(room, standing),
        may_rename=room.may_rename(seat),
        reads=seat.reads,
        help_cost=helping.cost(room, seat),
        fair_handicap=handicaps.advised(room, seat),
    )
    round_ = room.revealed_round
    state.returns = round_ is not None and practice.will_return(room, round_)
    state.claims, state.appeal = appeal_views.at_reveal(room, seat)
    return state


def _place(room: Room, standing: Standing) -> int | None:
    if room.match.phase == "finished":
        return next((own.rank for own in room.match.podium if own.id == standing.id), None)
    return standing.rank if room.match.has_scored(standing.id) else None


def console(room: Room, *, playing: bool) -> events.Console:
    seats = room.roster.seats.values()
    outside = [seat for seat in seats if seat.removed]
    stand_in = room.roster.seats.get(room.host.stand_in or "") if playing else None
    appeals, rulings = appeal_views.for_host(room, stand_in or cases.host_seat(room))
    return events.Console(
        removed={seat.id: seat.offered or seat.name for seat in outside if not seat.waiting},
        waiting={seat.id: seat.offered or seat.name for seat in outside if seat.waiting},
        protected=[seat.id for seat in seats if room.is_protected(seat)],
        extra_time={seat.id: seat.extra_seconds for seat in seats if seat.extra_seconds},
        free_help=[seat.id for seat in seats if seat.free_help],
        reading=[seat.id for seat in seats if seat.reads],
        stuck=[] if playing else room.stuck,  # it would tell a player about correctness
        appeals=appeals,
        rulings=rulings,
    )


def phase(room: Room, seat: Seat | None = None) -> events.Phase:
    match = room.match
    duration, since = match.wait, match.waiting_since
    if live := room.live_round:
        racing = seat is not None and not live.runs[seat.id].over
        duration, since = live.allowed_seconds(seat if racing else None), live.opened
        if live.untimed:
            duration = None
    item = match.round.item if match.round else next(iter(match.upcoming), None)
    remaining = None if duration is None else max(0.0, since + duration - room.clock.played)
    return events.Phase(
        phase=match.phase,
        round=match.number,
        rounds=match.rounds,
        mode=item.mode if item else None,
        remaining=remaining and round(remaining, 2),
        duration=duration,
        paused=room.clock.paused,
        match=match.id,
        finalists=match.finalists,
    )


def console_phase(room: Room) -> events.Phase:
    shown = phase(room)
    if live := room.live_round:
        slower = (seat for seat in room.roster.expected() if seat.extra_seconds)
        racing = [seat for seat in slower if not live.runs[seat.id].over]
        shown.overtime = max((phase(room, seat).remaining or 0 for seat in racing), default=None)
    return shown


def opening(room: Room, round_: Round, viewer: Viewer) -> list[Event]:
    """The round as one viewer has it, after its hint."""
    seat = room.roster.seats.get(viewer.seat)
    if seat and round_.runs[seat.id].held_until:
        return []
    if seat and not room.match.only_watches(seat.id):
        view = _view(room, round_, round_.runs[seat.id].attempt, readable=True)
    else:
        view = _view(room, round_, None, readable=bool(seat) or may_read_boards(room, viewer.role))
    hint = hints.for_player(room, round_, seat) if seat else hints.for_onlookers(room, round_)
    view.hint = hint.hint if hint else None
    view.heard = hints.is_heard(round_, seat)
    spoken = speech(room, round_) if _speaks(room, round_, viewer) else None
    return [event for event in (hint, spoken, view) if event]


def _speaks(room: Room, round_: Round, viewer: Viewer) -> bool:
    """Whether this viewer's device is trusted with the text of a round that is heard."""
    if viewer.role == "host":
        return round_.reading is not None
    return bool(viewer.seat) and round_.runs[viewer.seat].listens and not round_.heard_together


def speech(room: Room, round_: Round) -> events.Speech:
    reading = structs.astuple(round_.reading) if round_.reading else ()
    return events.Speech(room.match.number, round_.item.language, round_.lines, *reading)


def _view(room: Room, round_: Round, attempt: Attempt | None, *, readable: bool) -> events.Round:
    view = round_.puzzle.view(attempt, readable=readable)
    view.round, view.mode, view.language = room.match.number, round_.item.mode, round_.item.language
    return view


def bars(room: Room, round_: Round) -> dict[str, int]:
    exam = room.settings.exam
    seated = {
        player: run.check.activity if exam and run.place is None else run.check.progress
        for player, run in round_.runs.items()
        if not run.struck_out and (not run.excused or round_.dealt_in(player))
    }
    return seated | ghost_race.bars(room, round_) if room.ghosts else seated


def tick(room: Room, every_bar: dict[str, int]) -> events.Tick:
    solvers = room.live_round.solvers if room.live_round else []
    home_first = {player: 100 for player in solvers if player in every_bar} | every_bar
    if len(every_bar) <= BIG_ROOM:
        return events.Tick(tick=room.clock.ticks, progress=home_first)
    leaders = nlargest(LEADERS, home_first, key=every_bar.__getitem__)
    return events.Tick(
        tick=room.clock.ticks,
        names={player: room.roster.seats[player].name for player in leaders},
        characters={player: room.roster.seats[player].character for player in leaders},
        progress={player: every_bar[player] for player in leaders},
    )


def with_crowd(room: Room, leaders: events.Tick, every_bar: dict[str, int]) -> events.Tick:
    """A big room's tick for onlookers, whose track shows everyone."""
    pack = [0] * 11
    by_team: defaultdict[int, list[int]] = defaultdict(list)
    for player, bar in every_bar.items():
        pack[bar // 10] += player not in leaders.progress
        seat = room.roster.seats[player]
        if seat.team is not None and (seat.online or bar):
            by_team[seat.team].append(bar)
    averages = {team: int(fmean(own)) for team, own in by_team.items()}
    return structs.replace(leaders, crowd=events.Crowd(pack, averages))


def boards(room: Room, round_: Round, role: str, shown: events.Tick) -> events.Boards:
    """The boards of those whose bars are shown."""
    readable = may_read_boards(room, role)
    puzzle, runs = round_.puzzle, round_.runs  # a ghost has no run
    attempts = {player: runs[player].attempt for player in shown.progress if player in runs}
    if readable and room.match.finalists:
        glimpses = {player: puzzle.exhibit(own) for player, own in attempts.items()}
    else:
        glimpses = {
            player: puzzle.glimpse(own, readable=readable) for player, own in attempts.items()
        }
    return events.Boards(room.match.number, glimpses)


def stage(room: Room, round_: Round) -> events.Stage:
    puzzle, staged = round_.puzzle, []
    for player in round_.shown:
        if run := round_.runs.get(player):  # one who leaves without having played is forgotten
            who = (player, room.roster.seats[player].name) if round_.shown_by_name else ("", "")
            work = puzzle.exhibit(run.attempt), puzzle.solution(run.attempt)
            staged.append(events.StagedBoard(*who, run.place is not None, *work))
    return events.Stage(room.match.number, _view(room, round_, None, readable=True), staged)


def winner(room: Room, player: str) -> events.Winner:
    return events.Winner(room.match.number, player, room.roster.seats[player].name)


def leader(room: Room, round_: Round) -> events.Leader:
    player = round_.leader or ""
    return events.Leader(room.match.number, player, player and room.roster.seats[player].name)


def done(room: Room, round_: Round, player: str) -> events.Done:
    return events.Done(room.match.number, round_.outcome(player), sealed=round_.sealed)


def reveal(room: Room, round_: Round) -> events.Reveal:
    standings, first = room.results(), round_.leader
    played = [own for own in standings if round_.dealt_in(own.id)]
    outcomes = sorted((round_.outcome(own.id) for own in played), key=lambda own: -own.points)
    for outcome in outcomes:
        if outcome.seconds:  # a time past the round's end would show who has extra
            outcome.seconds = min(outcome.seconds, round_.allowed_seconds())
    parts = (part for own in played if not own.bot for part in round_.runs[own.id].parts)
    return events.Reveal(
        round=room.match.number,
        mode=round_.item.mode,
        language=round_.item.language,
        answer=round_.item.answer,
        solution=round_.puzzle.solution(round_.runs[first].attempt if first else None),
        outcomes=outcomes if len(outcomes) <= BIG_ROOM else outcomes[:LEADERS],
        standings=_listed(standings),
        teams=room.team_standings(room.standings()),
        mistakes=appeal_views.mistakes(room, round_, parts),
    )


def comparison(room: Room, round_: Round, player: str) -> events.Comparison | None:
    """Nothing for a player who laid no word."""
    run = round_.runs.get(player)
    if run is None or not isinstance(round_.puzzle, Coaching):
        return None
    shown = round_.puzzle.comparison(run.attempt)
    shown.round = room.match.number
    return shown if shown.own else None


def finished(room: Room) -> events.Finished:
    standings = room.results()
    return events.Finished(
        standings=_listed(standings),
        teams=room.team_standings(standings),
        match=room.match.id,
        missed=len(room.missed()),
        report=bool(room.match.banked) and not room.match.is_show,
        awards=room.awards(standings),
    )


def _listed(standings: list[Standing]) -> list[Standing]:
    return standings if len(standings) <= BIG_ROOM else standings[:LEADERS]
