"""The tables. A change here needs a migration. Times are seconds since 1970."""

from typing import Any

from sqlalchemy import JSON, BigInteger, Column, ForeignKeyConstraint, Index, text
from sqlmodel import Field, SQLModel

_CLUSTERED = {"sqlite_with_rowid": False}  # rows lie in the primary key's index, not beside it


def _part_of_round() -> tuple[Any, ...]:
    parent = ["round.match_id", "round.round"]
    return ForeignKeyConstraint(["match_id", "round"], parent, ondelete="CASCADE"), _CLUSTERED


class NodeRow(SQLModel, table=True):
    """One run of a server process on PostgreSQL. SQLite has no rows here."""

    __tablename__ = "node"

    id: str = Field(primary_key=True)
    address: str  # where the proxy reaches it
    spare: float  # from 1 when idle to 0 when it takes no more rooms
    lease_until: float


class RoomRow(SQLModel, table=True):
    __tablename__ = "room"

    code: str = Field(primary_key=True)
    owner: str | None = None  # a node, for as long as its lease lasts
    epoch: int  # rises with each new owner, and fences off the writes of the last
    saved_at: float
    snapshot: bytes
    teacher: str | None = Field(default=None, index=True)  # a digest of the key that made it
    setup: bytes | None = None  # the `NewRoom` that opened it, as JSON, if that can be repeated


class DragLogRow(SQLModel, table=True):
    """A page of the drags since a room's snapshot. See `store.drag_logs`."""

    __tablename__ = "drag_log"

    code: str = Field(primary_key=True, foreign_key="room.code", ondelete="CASCADE")
    page: int = Field(primary_key=True)
    follows: bytes  # a hash of that snapshot; beside any other, the page is left over
    content: bytes


class RacingRow(SQLModel, table=True):
    """A sentence of a class's round in play."""

    __tablename__ = "racing"
    __table_args__ = _CLUSTERED

    code: str = Field(primary_key=True, foreign_key="room.code", ondelete="CASCADE")
    key: int = Field(primary_key=True, sa_type=BigInteger)
    until: float


class CalendarRow(SQLModel, table=True):
    """The only row holds what `store.retention` knows of the system's clock."""

    __tablename__ = "calendar"

    id: int = Field(primary_key=True)
    seen_at: float
    jumps: list[Any] = Field(sa_type=JSON)  # of `store.retention.Jump`


class CompetitionRow(SQLModel, table=True):
    """A class, a group or an event: learners, and the matches that count for their table."""

    __tablename__ = "competition"

    id: str = Field(primary_key=True)
    kind: str = "class"  # or "group" or "event"
    teacher: str | None = Field(index=True)  # a digest, wherever a key, token or link is named
    name: str
    link: str | None = Field(default=None, index=True)  # opens it to those without the key
    setup: dict[str, Any] | None = Field(default=None, sa_type=JSON)  # of its rooms
    items: bytes | None = None  # drawn once, for all of them
    options: dict[str, Any] | None = Field(default=None, sa_type=JSON)  # its kind's own
    created_at: float = 0
    used_at: float = 0


def _competition_id(**column: Any) -> Any:
    return Field(foreign_key="competition.id", ondelete="CASCADE", **column)


class MemberRow(SQLModel, table=True):
    __tablename__ = "member"

    id: str = Field(primary_key=True)
    competition_id: str = _competition_id(index=True)
    name: str  # in its table
    label: str  # in its rooms, and short enough for them
    listed: bool = False  # on a roster, so the label is their seat's name and nobody else's
    slip: str | None = Field(default=None, index=True)  # the code on their sign-in slip


class MemberKeyRow(SQLModel, table=True):
    """A learner's key, and the member whose results it plays for."""

    __tablename__ = "member_key"

    learner: str = Field(primary_key=True)
    competition_id: str = _competition_id(primary_key=True, index=True)
    member_id: str = Field(foreign_key="member.id", ondelete="CASCADE", index=True)
    revoked: bool = False  # it signs nobody in, but what it played stays the member's


class ChallengeRow(SQLModel, table=True):
    """The support or stretch that a class's teacher last gave to a learner's key."""

    __tablename__ = "challenge"

    learner: str = Field(primary_key=True)
    competition_id: str = _competition_id(primary_key=True, index=True)
    challenge: str | None  # nothing once it is taken back, which also ends that of an older key
    set_at: float


class MeetingRow(SQLModel, table=True):
    """A heat, a final or a group's evening. The matches with its `host` count for it."""

    __tablename__ = "meeting"

    id: str = Field(primary_key=True)
    competition_id: str = _competition_id(index=True)
    name: str = ""
    host: str = Field(index=True)
    room_code: str  # the room may have expired, and its code gone to another
    class_id: str | None = None
    voided: bool = False
    final: bool = False
    renewals: int = 0  # of its link
    items: bytes | None = None  # these three are a final's
    rounds: int | None = None
    # Its seats in order, each as the match and the seat that it was won in
    finalists: list[Any] | None = Field(default=None, sa_type=JSON)
    created_at: float


class SetupRow(SQLModel, table=True):
    """A room's settings, saved to be opened again."""

    __tablename__ = "setup"

    id: str = Field(primary_key=True)
    teacher: str = Field(index=True)
    name: str
    settings: dict[str, Any] = Field(sa_type=JSON)  # of `NewRoom`, without the next
    own_list: bytes | None = None  # its items and checks, which a list of set-ups does not read
    deck_name: str = ""  # as it was saved, to say which deck has gone
    created_at: float


class AssignmentRow(SQLModel, table=True):
    """Homework: a room's settings and its own copy of the items."""

    __tablename__ = "assignment"

    code: str = Field(primary_key=True)
    teacher: str = Field(index=True)
    class_id: str | None = _competition_id(default=None, index=True)
    name: str
    mode: str  # these five repeat what `items` holds, for pages and lists
    language: str
    prompt: str
    rounds: int
    seconds: float | None  # of a round; nothing if it is untimed
    attempts: int  # that each pupil has
    due: float | None = None
    zone: str  # the teacher's, in which `due` is shown
    closed: bool = False
    ghosts: str = "named"  # or "unnamed" or "off"
    makes_up_for: str | None = None  # a match, whose players need not do it
    created_at: float
    items: bytes  # the snapshot of a room that nobody has entered


class AttemptRow(SQLModel, table=True):
    """One pupil's go at an assignment. Its answers are those of the match with the same id."""

    __tablename__ = "attempt"

    id: str = Field(primary_key=True)
    assignment: str = Field(foreign_key="assignment.code", ondelete="CASCADE", index=True)
    learner: str = Field(index=True)  # whose key began it
    name: str
    network: str | None = None  # of a guest's first attempt; see `school.assignments.guests`
    room_code: str | None = Field(default=None, index=True)  # while it has a room
    rounds: int = 0  # played to their reveal
    created_at: float
    worked_at: float | None = None  # its last reveal, or else its first join
    handed_in_at: float | None = None
    put_aside: bytes | None = None  # the snapshot of its last room, until it has another


class WithdrawnAttemptRow(SQLModel, table=True):
    """All that is left of an attempt that its pupil has deleted: that it was used."""

    __tablename__ = "withdrawn_attempt"

    id: str = Field(primary_key=True)
    assignment: str = Field(foreign_key="assignment.code", ondelete="CASCADE", index=True)
    member_id: str = Field(foreign_key="member.id", ondelete="CASCADE", index=True)


class DeckShareRow(SQLModel, table=True):
    """A link that gives a copy of a deck."""

    __tablename__ = "deck_share"

    id: str = Field(primary_key=True)
    link: str = Field(index=True)
    teacher: str = Field(index=True)
    deck_id: str
    copies: int = 0
    created_at: float


class MatchRow(SQLModel, table=True):
    __tablename__ = "match"
    __table_args__ = (Index("ix_match_teacher_played_at", "teacher", "played_at"),)

    id: str = Field(primary_key=True)
    room_code: str = Field(index=True)
    host: str = Field(index=True)
    teacher: str | None
    class_id: str | None = Field(index=True)  # no foreign key: a room may outlive its class
    event: str | None = None  # of a heat or a final
    kind: str
    mode: str
    language: str
    played_at: float = Field(index=True)
    finished: bool
    review: bool = False
    nicknames: bool = False  # its names were generated
    exam: bool = False
    deck: str | None = None  # an id
    deck_name: str | None = None  # as it was then, so it outlives the deck
    setup: bytes | None = None  # its room's
    teams: list[dict[str, int]] = Field(sa_type=JSON)
    bots: dict[str, int] | None = Field(default=None, sa_type=JSON)  # their teams, by seat


class EntrantRow(SQLModel, table=True):
    """A pupil who counts in a match. A removed one has results, but no row here."""

    __tablename__ = "entrant"

    match_id: str = Field(primary_key=True, foreign_key="match.id", ondelete="CASCADE")
    seat: str = Field(primary_key=True)
    name: str
    team: int | None
    learner: str | None = Field(default=None, index=True)  # whose key had the seat
    character: str | None = None
    award: dict[str, Any] | None = Field(default=None, sa_type=JSON)  # as the podium gave it
    handicap: int = 0  # the seconds that they waited in each round
    challenge: str | None = None  # "support" or "stretch", if they played a round with it
    # What release 1.0 showed beyond the sum of the results, as it could after a readmission
    carried_score: int = 0
    carried_built: int = 0
    carried_rank: int | None = None  # as 1.0 showed it, among bots too; until the match goes on


class DareRow(SQLModel, table=True):
    """A "beat my run" link. It goes with its sender's results."""

    __tablename__ = "dare"
    __table_args__ = (
        ForeignKeyConstraint(
            ["match_id", "seat"], ["entrant.match_id", "entrant.seat"], ondelete="CASCADE"
        ),
        Index("ix_dare_match_id_seat", "match_id", "seat", unique=True),
    )

    id: str = Field(primary_key=True)
    match_id: str
    seat: str
    name: str
    rounds: list[int] = Field(sa_type=JSON)  # of that match
    settings: bytes  # of the rooms that it opens, as JSON
    answers: str | None = None  # the link that this run was raced from
    created_at: float = Field(index=True)


class RoundRow(SQLModel, table=True):
    """One that reached its reveal."""

    __tablename__ = "round"
    __table_args__ = _CLUSTERED

    match_id: str = Field(primary_key=True, foreign_key="match.id", ondelete="CASCADE")
    round: int = Field(primary_key=True)
    mode: str
    answer: str  # as the reveal showed it
    sheet: bytes | None = None  # see `game.score_sheet`; nothing if no ruling could change it
    item: bytes | None = None  # to set it as homework; nothing if it was played alone
    revealed_at: float | None = None  # release 1.0 kept only its match's time


class QuestionRow(SQLModel, table=True):
    """An item as a round asked it. It has its own text, so it outlives any deck."""

    __tablename__ = "question"
    __table_args__ = _part_of_round()

    match_id: str = Field(primary_key=True)
    round: int = Field(primary_key=True)
    part: int = Field(primary_key=True)  # from 0; a plural round has one for each noun
    key: int = Field(sa_type=BigInteger, index=True)  # see `game.item_keys`
    text: str
    topic: str  # a plural's pattern
    tags: list[str] = Field(default=[], sa_type=JSON)  # "level:A1", "topic:…" and "grammar:…"
    variant: int = Field(default=0, sa_type=BigInteger)  # with `key`, its card


class CardRow(SQLModel, table=True):
    """One sentence, noun or word with its hints, for as long as an answer is about it."""

    __tablename__ = "card"

    key: int = Field(primary_key=True, sa_type=BigInteger)
    variant: int = Field(primary_key=True, sa_type=BigInteger)  # see `store.cards`
    mode: str
    language: str
    text: str
    tags: list[str] = Field(sa_type=JSON)
    item: bytes | None = None  # release 1.0 kept none


class ResultRow(SQLModel, table=True):
    """What one seat's answers in a round earned together."""

    __tablename__ = "result"
    __table_args__ = _part_of_round()

    match_id: str = Field(primary_key=True)
    round: int = Field(primary_key=True)
    seat: str = Field(primary_key=True)
    place: int | None
    seconds: float | None
    progress: int
    points: int
    away: bool = False  # offline, with nothing moved
    # Its bar over time, as in `game.traces`, where the room's rules keep that
    trace: list[list[int]] | None = Field(default=None, sa_column=Column(JSON(none_as_null=True)))


class AnswerRow(SQLModel, table=True):
    """One seat's work on one question. The last four are as in `game.mode.Part`."""

    __tablename__ = "answer"
    __table_args__ = _part_of_round()

    match_id: str = Field(primary_key=True)
    round: int = Field(primary_key=True)
    seat: str = Field(primary_key=True)
    part: int = Field(primary_key=True)
    verdict: str  # "right", "wrong" or "not_reached"
    given: str
    at: float | None
    moves: int | None  # release 1.0 did not count them
    helps: int = 0


class PastAnswerRow(SQLModel, table=True):
    """What a review schedule needs of an answer whose match has expired."""

    __tablename__ = "past_answer"
    __table_args__ = _CLUSTERED

    learner: str = Field(primary_key=True)
    at: float = Field(primary_key=True)
    key: int = Field(primary_key=True, sa_type=BigInteger, index=True)
    verdict: str = Field(primary_key=True)
    helps: int
    variant: int = Field(sa_type=BigInteger)
    language: str
    daily: bool  # it was given in today's practice
    class_id: str | None = Field(index=True)


class AppealRow(SQLModel, table=True):
    """An order or form that pupils asked about. It waits for as long as no ruling answers it."""

    __tablename__ = "appeal"

    match_id: str = Field(primary_key=True, foreign_key="match.id", ondelete="CASCADE")
    key: int = Field(primary_key=True, sa_type=BigInteger)
    form: str = Field(primary_key=True)
    mode: str  # the rest are as in `game.records.AppealRecord`
    language: str
    item: str
    written: str
    round: int
    askers: int
    hosts_own: bool


class RulingRow(SQLModel, table=True):
    """A teacher's yes or no to an order or form of an item, in whichever deck or list it is."""

    __tablename__ = "ruling"
    __table_args__ = (Index("ix_ruling_teacher_key_form", "teacher", "key", "form", unique=True),)

    id: str = Field(primary_key=True)
    teacher: str  # or the event, or the host of the one room, in which it counts
    key: int = Field(sa_type=BigInteger)
    form: str
    accepted: bool
    ruled_at: float = Field(index=True)
    mode: str  # these three make the key
    language: str
    item: str


class DeckRow(SQLModel, table=True):
    """One edition of a deck. It is filled while hidden, and then published in place of the last.

    A small edit changes the published edition instead.
    """

    __tablename__ = "deck"
    __table_args__ = (
        Index(
            "ix_deck_published_name",
            "teacher",
            "name",
            unique=True,
            sqlite_where=text("published"),
            postgresql_where=text("published"),
        ),
    )

    edition: str = Field(primary_key=True)
    id: str = Field(index=True)
    teacher: str  # empty for a deck that everyone on the server may play
    name: str
    published: bool
    created_at: float
    bundled: str | None  # a digest of the shipped file that it came from
    school_filter: bool
    size: int
    shelves: list[Any] = Field(sa_type=JSON)  # of `store.shelves.Shelf`
    hint_languages: dict[str, list[str]] = Field(sa_type=JSON)  # by the language played
    edits: int = 0
    stored_bytes: int = Field(default=0, sa_type=BigInteger)  # of its items' content
    last_position: float = 0  # none of its items has a higher one

    @property
    def version(self) -> str:
        """Changes whenever its items do."""
        return f"{self.edition}.{self.edits}"


class ItemRow(SQLModel, table=True):
    """An item as one deck has it, with that deck's hints and orders."""

    __tablename__ = "item"
    __table_args__ = (Index("ix_item_edition_key", "edition", "key"),)

    edition: str = Field(primary_key=True, foreign_key="deck.edition", ondelete="CASCADE")
    slot: int = Field(primary_key=True, sa_type=BigInteger)  # see `store.shelves`
    key: int = Field(sa_type=BigInteger)  # see `game.item_keys`
    position: float  # in the deck as it was written; an inserted item gets one in between
    content: bytes  # see `store.items`


class TagRow(SQLModel, table=True):
    __tablename__ = "tag"
    __table_args__ = _CLUSTERED

    edition: str = Field(primary_key=True, foreign_key="deck.edition", ondelete="CASCADE")
    shelf: int = Field(primary_key=True)  # its item's, which tells its language
    tag: str = Field(primary_key=True)
    key: int = Field(primary_key=True, sa_type=BigInteger)


class WordingRow(SQLModel, table=True):
    """What a search reads of an item. It is little, and lies in the deck's order."""

    __tablename__ = "wording"
    __table_args__ = _CLUSTERED

    edition: str = Field(primary_key=True, foreign_key="deck.edition", ondelete="CASCADE")
    language: str = Field(primary_key=True)
    position: float = Field(primary_key=True)
    key: int = Field(primary_key=True, sa_type=BigInteger)
    shelf: int
    tags: str  # see `store.indexing`
    words: str  # see `language.search_words`


class HintRow(SQLModel, table=True):
    """A service's translation, so that it is paid for once."""

    __tablename__ = "hint"

    source: str = Field(primary_key=True)
    target: str = Field(primary_key=True)
    text_digest: str = Field(primary_key=True)
    translation: str


class SpendingRow(SQLModel, table=True):
    __tablename__ = "spending"

    day: str = Field(primary_key=True)  # in UTC
    characters: int  # sent to the translation service
