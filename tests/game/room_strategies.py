"""Hypothesis strategies for a room's settings, and for requests that need not know its state."""

from functools import cache

from hypothesis import strategies as st

from tests.coined_items import coined_items
from wordrace.protocol import requests as ask
from wordrace.protocol.settings import RoomSettings

SWITCHES = (
    "paced",
    "locked",
    "exam",
    "help",
    "nicknames",
    "open_boards",
    "choose_teams",
    "approve_newcomers",
)

# A value that is listed twice is drawn twice as often.
mostly = st.sampled_from((True, True, True, False))
names = st.sampled_from(("Ana", "ana", "Ben", "Cleo", "Dev", ""))
shapes = st.sampled_from(("wide", "tall"))
teams = st.integers(0, 2)

room_settings = st.builds(
    RoomSettings,
    kind=st.sampled_from(("friends", "class") * 5 + ("practice",)),
    mode=st.sampled_from([*coined_items(), "mixed"]),
    language=st.just("de"),
    rounds=st.sampled_from((2, 3, 1)),
    seconds=st.sampled_from((6, 3, 12)),
    countdown_seconds=st.integers(0, 1),
    reveal_seconds=st.sampled_from((2, 6, 0)),
    answering=st.sampled_from(("type", "choose")),
    tries=st.just(4),
    help=mostly,
    scoring=st.sampled_from(("race", "race", "accuracy")),
    prompt=st.sampled_from(("translate", "translate", "listen")),
    marks=st.sampled_from(("auto", "never")),
    teams=st.sampled_from((0, 2)),
)
joins = st.builds(
    ask.Join, st.sampled_from(("player", "player", "player", "spectator")), names, board=shapes
)


@cache
def stray_moves(number):
    """Of any mode, for this round or the last, on the board or off it."""
    rounds = st.sampled_from((number, number, number - 1))
    paths = st.tuples(st.floats(-50, 1300), st.floats(-50, 800)).map(lambda spot: [spot])
    return st.one_of(
        st.builds(ask.Drag, rounds, st.integers(-1, 6), paths, held=st.booleans()),
        st.builds(ask.Guess, rounds, st.just("nicht")),
        st.builds(ask.Answer, rounds, st.just("x")),
    )


@cache
def player_requests(number):
    return st.one_of(
        st.builds(ask.PickBoard, shapes),
        st.builds(ask.PickHint, st.sampled_from(("", "en"))),
        st.builds(ask.PickPrompt, st.sampled_from(("translate", "listen"))),
        st.builds(ask.ReadAloud, st.just(number), st.integers(0, 1)),
        st.builds(ask.PickTeam, teams),
        st.builds(ask.PickCharacter, st.sampled_from(["fox", "snail"])),
        st.builds(ask.SetName, names),
        st.just(ask.AskForHelp(number)),
        st.sampled_from((ask.GiveUp(number), ask.Leave(), ask.Preview())),
    )


@cache
def seat_requests(seat):
    return st.one_of(
        st.sampled_from((ask.Remove(seat), ask.Readmit(seat), ask.MoveSeat(seat))),
        st.builds(ask.Rename, st.just(seat), names),
        st.builds(ask.GrantTime, st.just(seat), st.integers(0, 4)),
        st.builds(ask.SetChallenge, st.just(seat), st.sampled_from(["support", "stretch", None])),
        st.builds(ask.GrantHelp, st.just(seat), mostly),
        st.builds(ask.GrantTranslation, st.just(seat), mostly),
        st.builds(ask.AssignTeam, st.just(seat), teams),
    )


room_requests = st.one_of(
    st.builds(lambda name, on: ask.Configure(**{name: on}), st.sampled_from(SWITCHES), mostly),
    st.builds(ask.Configure, teams=st.integers(0, 3)),
    st.builds(ask.AddBots, st.just(1), st.sampled_from(("easy", "hard"))),
    st.just(ask.DrawTeams()),
)
pacing_requests = st.sampled_from(
    (ask.Next(), ask.Next(), ask.Start(), ask.Resume(), ask.AddTime(2), ask.Preview()) * 2
    + (ask.Pause(), ask.Skip(), ask.End())
)
