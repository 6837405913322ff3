"""What a host decides about a room."""

from typing import Annotated, Literal, Self

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from wordrace.protocol.checks import MAX_OWN_DECOYS, Check
from wordrace.protocol.errors import Refused
from wordrace.protocol.rules import DARE, RULES, Rules
from wordrace.protocol.tags import Level, Tags, by_kind

MAX_ROUNDS = 200
MAX_LEFT_OUT = 1_000  # sentences of running text
MAX_TEAMS = 8
MAX_SECONDS = 3600  # of a round, even an untimed one

Language = Annotated[str, Meta(max_length=35)]
Reference = Annotated[str, Meta(max_length=100)]
TeamCount = Annotated[int, Meta(ge=0, le=MAX_TEAMS)]
Seconds = Annotated[float, Meta(ge=1, le=MAX_SECONDS)]
RevealSeconds = Annotated[float, Meta(ge=0, le=120)]
ArticleRule = Literal["required", "optional", "ignored"]
WordKind = Literal["verbs", "articles", "prepositions", "adjectives", "nouns"]
Prompt = Literal["translate", "listen"]
PluralPattern = Literal["e", "er", "en", "s", "none"]


class RoomSettings(Struct, kw_only=True):
    kind: Literal["friends", "class", "practice", "homework", "daily", "dare"] = "friends"
    meeting: Literal["heat", "final"] | None = None  # of an event, which alone can set this
    mode: Reference = "sentence"  # a mode's name, or "mixed"
    activities: Annotated[list[Reference], Meta(max_length=10)] = []  # the modes that are mixed
    language: Language = ""  # the mode's first language unless given
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] | None = None  # one an item, else five
    seconds: Seconds = 90
    countdown_seconds: Annotated[float, Meta(ge=0, le=30)] = 3
    reveal_seconds: RevealSeconds = 7
    scoring: Literal["race", "accuracy"] = "race"  # by accuracy, place and time earn nothing
    prompt: Prompt = "translate"  # for sentences, vocabulary and gaps
    deck: Reference | None = None  # a name or an id
    difficulty: Literal["easy", "medium", "hard"] | None = None
    level: Level | None = None  # these three narrow what is drawn from a deck or a word list
    topics: Tags = []  # any of them
    grammar: Tags = []  # likewise
    school_filter: bool | None = None  # the deck's own default unless given
    name_language: Language = "en"  # of nicknames and bots' names

    # Sentences
    punctuation: bool = False  # tiles keep the sentence's capital and marks
    marks: Literal["auto", "always", "never"] = "auto"  # on the first and the last tile
    # Tiles that do not belong. Unless given: those that the teacher wrote, and up to three on hard
    decoys: Annotated[int, Meta(ge=0, le=MAX_OWN_DECOYS)] | None = None

    # Plurals
    answering: Literal["type", "choose"] = "type"
    nouns: Annotated[int, Meta(ge=1, le=30)] = 6  # in a round
    pattern: PluralPattern | None = None
    loose_spelling: bool = False  # "ue" and "ss" stand in for ü and ß

    # Vocabulary and gaps, which also follow `answering`
    questions: Annotated[int, Meta(ge=1, le=30)] = 6  # in a round, at most
    loose_accents: bool = False  # an answer passes with a wrong or missing accent

    # Vocabulary
    direction: Literal["into", "from", "both"] = "into"  # the room's language
    articles: ArticleRule = "optional"  # it may be left out, but a wrong one fails

    # Gaps
    gaps: Literal["auto", WordKind] = "auto"  # what is left out where the teacher marked nothing

    # Word guessing
    letters: Annotated[int, Meta(ge=4, le=8)] = 5
    tries: Annotated[int, Meta(ge=4, le=10)] = 6
    hard_mode: bool = False

    # These may change while the room is open; see `requests.Configure`.
    hint: Language | None = None  # for spectators, and players who have not picked one
    paced: bool = False  # the host starts each round
    untimed: bool = False  # only for practice and homework
    help: bool = False  # a player may pay for the next tile; never in an exam
    locked: bool = False
    approve_newcomers: bool = False  # a class turns this on when a pupil is removed
    exam: bool = False  # bars show activity, not correctness
    nicknames: bool = False  # names are generated
    name_filter: bool = True
    reactions: bool = True
    open_boards: bool = True  # spectators read the words on boards; never in a class
    leaders_only: bool | None = None  # screens name nobody who trails; so in a class unless given
    teams: TeamCount = 0
    choose_teams: bool = False  # players pick their own

    @property
    def rules(self) -> Rules:
        return RULES[self.meeting or self.kind]

    @property
    def tags(self) -> list[list[str]]:
        """An item that is drawn has one of each list."""
        return by_kind(self.level, self.topics, self.grammar)

    def for_one(self, kind: str, **changes: object) -> Self:
        """For a room in which one player has the same game to themselves."""
        company = ("choose_teams", "reactions", "leaders_only", "locked", "approve_newcomers")
        return replace(self, kind=kind, teams=0, **dict.fromkeys(company, False), **changes)

    def ensure_consistent(self) -> None:
        if self.untimed and not self.rules.alone:
            raise Refused("malformed", "Only practice and homework can be untimed.")


class NewRoom(RoomSettings, kw_only=True):
    """The body of `POST /api/rooms`."""

    items: list[str] = []  # the lines of an own list, read as a pasted lesson is
    separator: Reference | None = None  # these three say how, where the list leaves it open
    header: bool | None = None
    languages: Annotated[list[Language], Meta(max_length=50)] | None = None  # of its columns
    leave_out: Annotated[list[Reference], Meta(max_length=MAX_LEFT_OUT)] = []  # of running text
    skip_unusable: bool | None = None  # a line that cannot be played does not refuse the room
    checks: Annotated[list[Check], Meta(max_length=MAX_ROUNDS)] = []  # of its sentences
    picked: Annotated[list[str], Meta(max_length=MAX_ROUNDS)] = []  # the deck's sentences to play
    class_id: Reference | None = None  # the saved class whose league this room counts for

    # What practice does depends on whether these were given.
    seconds: Seconds | UnsetType = UNSET  # type: ignore[assignment]
    reveal_seconds: RevealSeconds | UnsetType = UNSET  # type: ignore[assignment]
    paced: bool | UnsetType = UNSET  # type: ignore[assignment]
    untimed: bool | UnsetType = UNSET  # type: ignore[assignment]
    help: bool | UnsetType = UNSET  # type: ignore[assignment]

    def settings(self) -> RoomSettings:
        """Practice has help, and waits for the learner wherever no time was set."""
        if self.meeting:
            raise Refused("malformed", "Only an event can open a heat or a final.")
        if self.rules.homework:
            raise Refused("malformed", "Only an assignment can open a room for homework.")
        if self.rules.daily:
            raise Refused("malformed", "Only a learner's key can open today's practice.")
        if self.kind == DARE:
            raise Refused("malformed", "Only a link to a run can open a race against it.")
        fields = {name: getattr(self, name) for name in RoomSettings.__struct_fields__}
        given = {name: value for name, value in fields.items() if value is not UNSET}
        if self.rules.alone:
            given.setdefault("help", True)
            given.setdefault("untimed", "seconds" not in given)
            given.setdefault("paced", "reveal_seconds" not in given)
        settings = RoomSettings(**given)
        settings.ensure_consistent()
        return settings
