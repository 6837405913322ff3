"""Frames that a client sends."""

from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct

from wordrace.protocol.characters import Character
from wordrace.protocol.settings import (
    MAX_SECONDS,
    MAX_TEAMS,
    Language,
    Prompt,
    Reference,
    TeamCount,
)

MAX_PATH_POINTS = 256
MAX_SHIFTED_TILES = 32
MAX_ON_STAGE = 4

Role = Literal["player", "spectator", "host"]
PhaseName = Literal["lobby", "countdown", "playing", "reveal", "finished"]
Challenge = Literal["support", "stretch"]
BoardShape = Literal["wide", "tall"]
Strength = Literal["easy", "medium", "hard"]
Emote = Literal["clap", "fire", "wow", "laugh", "heart"]
Name = Annotated[str, Meta(max_length=200)]  # as typed; a seat's label is cut shorter
Text = Annotated[str, Meta(max_length=400)]
Secret = Annotated[str, Meta(min_length=22, max_length=100)]
Team = Annotated[int, Meta(ge=0, lt=MAX_TEAMS)]


class Join(Struct, tag="join"):
    role: Role
    name: Name | None = None
    hint: Language | None = None
    board: BoardShape = "wide"
    token: Reference | None = None
    # Chosen by the client as its seat's token, so that a join whose welcome was lost can be
    # repeated without taking a second seat.
    new_token: Secret | None = None
    character: Reference | None = None  # a wish, for a new seat
    learner: Secret | None = None  # whose seat it is, from room to room


class Ping(Struct, tag="ping"):
    pass


# Moves


class Shift(Struct, gc=False):
    tile: int
    x: float
    y: float


Points = Annotated[list[tuple[float, float]], Meta(min_length=1, max_length=MAX_PATH_POINTS)]
Shifts = Annotated[tuple[Shift, ...], Meta(max_length=MAX_SHIFTED_TILES)]


class Drag(Struct, tag="drag", gc=False):
    round: int
    tile: int
    path: Points
    held: bool
    shifted: Shifts = ()


class SkimmedDrag(Struct, tag="drag", gc=False):
    """A `drag` whose path is still JSON, since most are overwritten before anyone needs it."""

    round: int
    tile: int
    path: Raw
    held: bool
    shifted: Shifts = ()


class Answer(Struct, tag="answer"):
    round: int
    text: Text
    item: int | None = None


class Guess(Struct, tag="guess"):
    round: int
    word: Text


Move = Drag | Answer | Guess


# From players


class PickHint(Struct, tag="hint"):
    language: Language  # empty for no hint


class PickPrompt(Struct, tag="prompt"):
    """Where rounds are heard: for a player who cannot listen. Not in a class."""

    prompt: Prompt


class PickBoard(Struct, tag="board"):
    """Answered with a new `round` that holds the player's work on the other board."""

    board: BoardShape


class PickTeam(Struct, tag="team"):
    team: Team


class Handicap(Struct, tag="handicap"):
    seconds: Annotated[int, Meta(ge=0, le=MAX_SECONDS)]  # that the sender waits in each round


class PickCharacter(Struct, tag="character"):
    character: Character


class GiveUp(Struct, tag="give_up"):
    round: int


class AskForHelp(Struct, tag="help"):
    """Answered with `help`."""

    round: int


class Appeal(Struct, tag="appeal"):
    """The player's "mine is right too", naming one of the `offers` in their `appeals`."""

    round: int
    item: Text
    text: Text


class Vote(Struct, tag="vote"):
    """On one of the `ballots` in the player's `appeals`. A later vote replaces it."""

    item: Text
    text: Text
    accept: bool | None  # nothing takes the vote back


class SetName(Struct, tag="set_name"):
    name: Name


class Leave(Struct, tag="leave"):
    pass


PlayerRequest = (
    PickHint
    | PickPrompt
    | PickBoard
    | PickTeam
    | PickCharacter
    | Handicap
    | GiveUp
    | AskForHelp
    | Appeal
    | Vote
    | SetName
    | Leave
)


# From those who watch


class React(Struct, tag="react"):
    emote: Emote


class Follow(Struct, tag="follow", omit_defaults=True):
    """Asks for `hand` of these players and no others. Answered with `following`."""

    id: Reference  # empty for nobody
    also: Annotated[list[Reference], Meta(max_length=MAX_ON_STAGE - 1)] = []


# From the host


class Timed(Struct, kw_only=True, omit_defaults=True):
    """A command that is `stale` once the moment that it names has passed, so it may come twice."""

    match: Reference | None = None
    round: int | None = None
    phase: PhaseName | None = None


class Start(Timed, tag="start"):
    pass


class Next(Timed, tag="next"):
    """Ends the running round with what everyone has, or moves on from its reveal."""


class Pause(Timed, tag="pause"):
    pass


class Resume(Timed, tag="resume"):
    pass


class AddTime(Timed, tag="add_time"):
    seconds: Annotated[int, Meta(ge=1, le=600)] = 30


class Skip(Timed, tag="skip"):
    """Drops the running round unscored or, with `item`, one that the preview listed."""

    item: Annotated[str, Meta(max_length=2000)] | None = None  # a run of nouns is long


class End(Timed, tag="end"):
    pass


class Rematch(Timed, tag="rematch"):
    review: bool = False  # play what was got wrong, not new items


class StartFinal(Timed, tag="start_final"):
    """From the podium: a short match for these players, which the others watch."""

    ids: Annotated[list[Reference], Meta(min_length=2, max_length=MAX_ON_STAGE)]


class ShowBoards(Timed, tag="show_boards"):
    """At a reveal, puts these players' boards on every screen, and holds the reveal."""

    ids: Annotated[list[Reference], Meta(min_length=1, max_length=MAX_ON_STAGE)]
    named: bool = False


class HideBoards(Timed, tag="hide_boards"):
    pass


class LeaveFinal(Timed, tag="leave_final"):
    """At any moment of a final, goes back to the podium from which it started."""


class Preview(Struct, tag="preview"):
    pass


class Configure(Struct, tag="configure", omit_defaults=True):
    """Changes the room settings that are given."""

    hint: Language | None = None
    paced: bool | None = None
    untimed: bool | None = None
    help: bool | None = None
    locked: bool | None = None
    approve_newcomers: bool | None = None
    exam: bool | None = None
    nicknames: bool | None = None
    name_filter: bool | None = None
    reactions: bool | None = None
    open_boards: bool | None = None
    leaders_only: bool | None = None
    teams: TeamCount | None = None
    choose_teams: bool | None = None


class Rename(Struct, tag="rename"):
    id: Reference
    name: Name | None = None  # a generated nickname unless given


class Remove(Struct, tag="remove"):
    id: Reference


class Readmit(Struct, tag="readmit"):
    id: Reference


class MoveSeat(Struct, tag="move_seat"):
    """Answered with `handover`. The old token works until the new device has joined."""

    id: Reference


class GrantTime(Struct, tag="grant_time"):
    """Extra seconds in every round for one player. Answered with `granted`."""

    id: Reference
    seconds: Annotated[int, Meta(ge=0, le=600)]


class GrantHelp(Struct, tag="grant_help"):
    """Help that costs one pupil nothing, even where the others have none."""

    id: Reference
    free: bool = True


class SetChallenge(Struct, tag="set_challenge"):
    """From the next round on, and unseen by others. With none, they play as the class does."""

    id: Reference
    challenge: Challenge | None = None


class ListChallenges(Struct, tag="list_challenges"):
    pass


class GrantTranslation(Struct, tag="grant_translation"):
    """Where rounds are heard, this pupil reads the translation instead."""

    id: Reference
    granted: bool = True


class ReadAloud(Struct, tag="read_aloud"):
    """Opens a turn for one of the host's screens to take. They are told by `speech`."""

    round: int
    line: Annotated[int, Meta(ge=0)] = 0
    slow: bool = False
    after: int | None = None  # ignored unless this turn is still the latest


class TakeTurn(Struct, tag="take_turn"):
    """A screen offers to speak. The first to offer is named in `speech`."""

    round: int
    turn: int
    speaker: Annotated[str, Meta(min_length=1, max_length=100)]  # any name that it gives itself


class DrawTeams(Struct, tag="draw_teams"):
    pass


class AssignTeam(Struct, tag="assign_team"):
    id: Reference
    team: Team


class AddBots(Struct, tag="add_bots"):
    count: Annotated[int, Meta(ge=1, le=50)] = 1
    strength: Strength = "medium"


class Rule(Struct, tag="rule"):
    """The host's answer to an appeal."""

    item: Text
    text: Text
    accept: bool


class UndoRuling(Struct, tag="undo_ruling"):
    item: Text
    text: Text


StageControl = StartFinal | LeaveFinal | ShowBoards | HideBoards
MatchControl = Start | Next | Pause | Resume | AddTime | Skip | End | Rematch | StageControl
PlayerManagement = (
    Rename
    | Remove
    | Readmit
    | MoveSeat
    | GrantTime
    | GrantHelp
    | DrawTeams
    | AssignTeam
    | AddBots
    | Configure
)
ListeningRequest = GrantTranslation | ReadAloud | TakeTurn
ChallengeRequest = SetChallenge | ListChallenges
HostRequest = (
    ListeningRequest
    | ChallengeRequest
    | MatchControl
    | PlayerManagement
    | Preview
    | Rule
    | UndoRuling
)

GameRequest = Move | PlayerRequest | React | HostRequest
RoomRequest = GameRequest | Follow
Request = Join | Ping | Move | PlayerRequest | React | Follow | HostRequest
