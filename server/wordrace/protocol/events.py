"""Frames that the server sends. Each mode adds its own `round` and replies in a module beside this.

Times are seconds from the moment of sending, so a device's clock never matters.
"""

from typing import Any, Literal

from msgspec import Struct

from wordrace.protocol.characters import Character
from wordrace.protocol.errors import ErrorCode
from wordrace.protocol.requests import Challenge, Emote, PhaseName, Role, Shift
from wordrace.protocol.rules import Rules
from wordrace.protocol.settings import RoomSettings

AwardKind = Literal["comeback", "improved", "fewest_moves", "fastest", "streak"]
PauseReason = Literal["host", "storage", "empty"]
# Offline with no move made; joined with no time to play; not in the final
Excuse = Literal["away", "late", "watching"]
GhostKind = Literal["classmate", "best", "pace", "friend"]
AppealState = Literal["pending", "accepted", "declined"]


class Event(Struct):
    pass


def name_of(kind: type[Event]) -> str:
    """Its `type` on the wire."""
    return str(kind.__struct_config__.tag)


class Welcome(Event, tag="welcome"):
    """The answer to `join`. The events that make up the viewer's whole picture follow."""

    id: str  # empty for spectators, and for a host who does not play
    name: str
    token: str
    role: Role


class Error(Event, tag="error"):
    code: ErrorCode
    message: str
    detail: str = ""


class Pong(Event, tag="pong"):
    pass


class Standing(Struct):
    id: str
    name: str
    rank: int
    score: int
    built: int  # rounds solved
    team: int | None
    online: bool
    bot: bool
    character: Character | None = None  # nothing only in stored results
    handicap: int = 0  # seconds that they wait in each round
    ghost: bool = False  # a recorded run or a pace-setter, which is listed only in `room`


class TeamStanding(Struct):
    team: int
    size: int
    score: int  # the average of those who have played, without bots where it has people


class RoomState(Event, tag="room"):
    code: str
    settings: RoomSettings
    rules: Rules
    players: list[Standing]  # best first; in big rooms only the leaders
    seated: int
    teams: list[TeamStanding]
    hint_languages: list[str]
    stand_in: str | None  # the friend who hosts while the host is away
    previewed: bool  # the host has seen this match's items
    hostless: bool = False  # a group's room, which has only stand-ins


class Phase(Event, tag="phase"):
    phase: PhaseName
    round: int  # the one being counted down to, played or revealed; 0 in the lobby
    rounds: int | None  # practice has no end
    mode: str | None
    remaining: float | None  # nothing when the phase waits for the host
    duration: float | None
    paused: PauseReason | None
    match: str
    overtime: float | None = None  # for consoles: as `remaining`, for the longest extra time
    finalists: list[str] = []  # if this match is a final, which the other players only watch


class Claim(Struct, frozen=True):
    """Something a player had that was not accepted."""

    item: str
    text: str


class Accuracy(Struct):
    right: int = 0
    asked: int = 0


class SeatState(Event, tag="seat"):
    """A player's own facts."""

    standing: Standing
    hosts: bool
    hint: str | None
    accuracy: dict[str, Accuracy]  # over the match, by topic, such as a plural pattern
    claims: list[Claim]  # what may be appealed at this reveal
    appeal: AppealState | None  # their latest there
    place: int | None  # in the results; nothing for a player who has not played
    may_rename: bool
    help_cost: int | None = None  # in points a tile; nothing if the player may not ask
    reads: bool = False  # the translation, where the others listen
    returns: bool = False  # the sentence at this reveal will be practised again
    fair_handicap: int | None = None  # at a podium: the wait that would have made it close


class Hint(Event, tag="hint"):
    """Precedes each `round` of a mode with hints, and comes again when the hint changes."""

    round: int
    state: Literal["ready", "pending", "missing", "off", "withheld", "listen"]
    hint: str | None = None
    language: str | None = None
    credit: str = ""  # the translation service, if one made it
    others: dict[str, str] = {}  # by language, for onlookers to pick from


class Speech(Event, tag="speech"):
    """Precedes a `round` that is heard, for whoever is to speak it: never a pupil or a spectator.

    The host's screens get it again whenever a turn is opened or taken.
    """

    round: int
    language: str
    lines: list[str]  # the sentence, or one for each question
    turn: int = 0
    line: int = 0  # to be spoken in this turn
    slow: bool = False
    speaker: str = ""  # the screen that took the turn


class Round(Event, tag="round", kw_only=True):
    """A mode's view of a round. The room fills in these fields."""

    round: int = 0
    mode: str = ""
    language: str = ""
    hint: str | None = None
    heard: bool = False  # by this viewer, who has no translation


class Crowd(Struct):
    """All of a big room's bars, summed up."""

    pack: list[int]  # how many of those whom the tick leaves out are at 0 to 9, 10 to 19, … and 100
    teams: dict[int, int]  # each one's average


class Tick(Event, tag="tick", omit_defaults=True, kw_only=True):
    tick: int
    names: dict[str, str] = {}  # in big rooms, whose leaders may be missing from `room`
    characters: dict[str, Character | None] = {}  # likewise
    crowd: Crowd | None = None  # in big rooms, for those who do not play
    progress: dict[str, int]  # last, so that a player's own entry can be appended


class Boards(Event, tag="boards"):
    """Every board as onlookers may see it; in big rooms the leaders'."""

    round: int
    boards: dict[str, Any]  # player id to the mode's glimpse


class Help(Event, tag="help"):
    """To the player who asked: the tile that they need next."""

    round: int
    tile: int
    place: int | None  # in the sentence, from 1; nothing for a tile that does not belong
    cost: int = 0  # what this answer took; a tile is paid for once


class Following(Event, tag="following"):
    """The answer to `follow`. It comes again if some of them may no longer be followed."""

    ids: list[str]


class Stream(Event, tag="stream"):
    """How a player should send a held tile. It follows `welcome`, and comes again on a change."""

    every_ms: int
    whole_path: bool  # or only the last point


class Hand(Event, tag="hand", omit_defaults=True):
    """A player's `drag` as they sent it, to those who follow them."""

    id: str
    tile: int
    path: list[tuple[float, float]]
    held: bool
    round: int
    shifted: tuple[Shift, ...] = ()


class StagedBoard(Struct):
    id: str  # empty, like the name, unless the host chose to show names
    name: str
    solved: bool
    board: Any  # the mode's glimpse, with nothing left out
    solution: Any  # as in `reveal`, but with this player's way instead of the winner's


class Stage(Event, tag="stage"):
    """The boards that the host shows at a reveal; none once they are taken down."""

    round: int
    view: Any  # the mode's `round`, as for an onlooker who may read boards
    boards: list[StagedBoard]


class Winner(Event, tag="winner"):
    round: int
    id: str
    name: str


class Leader(Event, tag="leader"):
    """After `winner`, when first place is renamed or changes hands. Empty for nobody."""

    round: int
    id: str
    name: str


class Waiting(Event, tag="waiting"):
    """The round waits only for these players, who dropped out. Without names, it no longer does."""

    round: int
    names: dict[str, str]  # by id
    seconds: float


class Outcome(Struct):
    id: str
    place: int | None  # among those who solved it
    seconds: float | None
    progress: int
    points: int
    excused: Excuse | None = None  # the round is then in no report


class Done(Event, tag="done"):
    """To a player whose round is over: solved, out of tries or time, or given up."""

    round: int
    outcome: Outcome
    sealed: bool = False  # an exam was handed in, and its outcome comes with the reveal


class Reopened(Event, tag="reopened"):
    """After `done`: the ruling that had ended the player's round is undone, and they play on."""

    round: int


class Offer(Struct):
    """An order or form that a player had."""

    round: int
    item: str  # empty for a sentence until its reveal, and it may be sent back so
    text: str
    written: str  # to be shown: an order as a sentence


class Asked(Offer):
    state: AppealState


class Ballot(Asked):
    vote: bool | None  # the viewer's own


class Appeals(Event, tag="appeals"):
    """A player's part in this match's appeals. It is not sent until they have one."""

    unknown: Offer | None  # what their board has come to rest on, without winning
    offers: list[Offer]  # what they may appeal now
    asked: list[Asked]  # the latest last
    ballots: list[Ballot]  # friends' appeals


class Mistake(Struct):
    item: str
    text: str
    count: int
    written: str
    wrong: bool  # known to be. Otherwise it is only not known to be right


class Reveal(Event, tag="reveal"):
    """Sent again when a ruling changes it, or the host changes who is listed or how."""

    round: int
    mode: str
    language: str
    answer: str
    solution: Any  # the mode's own account of the answer and the winner's way to it
    outcomes: list[Outcome]
    standings: list[Standing]
    teams: list[TeamStanding]
    mistakes: list[Mistake]  # the commonest first


class Comparison(Event, tag="comparison"):
    """To a player at the reveal: their last order, whole or not, and the nearest right one."""

    round: int
    own: list[str]
    nearest: list[str]  # with the sentence's capital and stop
    sources: list[int | None]  # for each of `nearest`, its index in `own`, if it was laid
    moved: list[int]  # indexes in `nearest`: the fewest words that have to move


class Award(Struct):
    kind: AwardKind
    id: str
    name: str
    character: Character | None
    best: bool  # false if someone did better still, who has another award or is on the podium
    value: float  # places, points a round, moves, seconds or rounds
    round: int | None  # for moves and seconds


class Finished(Event, tag="finished"):
    """Sent again when a ruling changes it, or the host changes a name or readmits someone."""

    standings: list[Standing]
    teams: list[TeamStanding]
    match: str  # its id in reports
    missed: int  # how many sentences, nouns and words a review would have
    report: bool  # false if no round was scored
    awards: list[Award]


class Rival(Struct):
    """A ghost, and how the player stands against it."""

    id: str
    kind: GhostKind
    name: str  # empty where none may be shown
    won: int  # rounds, by the player
    lost: int
    outcome: int | None = None  # at a reveal: 1 if the player won the round, -1 if the ghost did
    seconds: float | None = None  # at a reveal, if the ghost solved it


class Ghosts(Event, tag="ghosts"):
    """In a room that has had any: on joining, before each result, and when they change."""

    rivals: list[Rival]


class Reactions(Event, tag="reactions"):
    counts: dict[Emote, int]  # since the last tick


class OpenAppeal(Struct):
    item: str
    text: str
    count: int
    written: str
    round: int  # the latest in which it was asked


class Ruling(Struct):
    item: str
    text: str
    accepted: bool
    count: int
    written: str
    round: int


class Console(Event, tag="console"):
    """To whoever hosts."""

    removed: dict[str, str]  # id to the name that they would come back under
    waiting: dict[str, str]  # newcomers, likewise
    protected: list[str]  # those whom a stand-in has no say over
    extra_time: dict[str, int]
    free_help: list[str]
    reading: list[str]  # seats that get the translation where the others listen
    stuck: list[str]
    appeals: list[OpenAppeal]
    rulings: list[Ruling]  # the latest of this match


class Challenges(Event, tag="challenges"):
    """Only to the host's socket that asked, since a projector may have one too."""

    challenges: dict[str, Challenge]  # by seat


class Upcoming(Event, tag="upcoming"):
    """To a host who does not play and asked for a preview."""

    items: list[str]


class Handover(Event, tag="handover"):
    """To the host: a short token with which another device takes a seat over, once."""

    id: str
    token: str
    seconds: int  # for which the token is good


class MovedSeat(Event, tag="moved_seat"):
    """To whoever hosts: the other device has taken the seat."""

    id: str


class Granted(Event, tag="granted"):
    id: str
    seconds: int
    next_round: bool  # the player's round is over, so the time starts with the next
