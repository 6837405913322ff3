"""The tables. A change here needs a migration. Times are seconds since 1970."""

from typing import Any

from sqlalchemy import JSON, Index, text
from sqlmodel import Field, SQLModel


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


class CalendarRow(SQLModel, table=True):
    """The only row holds what `store.retention` knows of the system's clock."""

    __tablename__ = "calendar"

    id: int = Field(primary_key=True)
    seen_at: float
    jumps: list[Any] = Field(sa_type=JSON)  # of `store.retention.Jump`


class ClassRow(SQLModel, table=True):
    __tablename__ = "school_class"

    id: str = Field(primary_key=True)
    teacher: str = Field(index=True)  # a digest of the key, wherever a teacher or host is named
    name: str


class MatchRow(SQLModel, table=True):
    __tablename__ = "match"
    __table_args__ = (Index("ix_match_teacher_played_at", "teacher", "played_at"),)

    id: str = Field(primary_key=True)
    room_code: str = Field(index=True)
    host: str
    teacher: str | None
    class_id: str | None = Field(index=True)  # no foreign key: a room may outlive its class
    kind: str
    mode: str
    language: str
    played_at: float = Field(index=True)
    finished: bool
    review: bool = False
    teams: list[dict[str, int]] = Field(sa_type=JSON)


class EntrantRow(SQLModel, table=True):
    __tablename__ = "entrant"

    match_id: str = Field(primary_key=True, foreign_key="match.id", ondelete="CASCADE")
    seat: str = Field(primary_key=True)
    name: str
    team: int | None
    rank: int
    score: int
    built: int


class ResultRow(SQLModel, table=True):
    __tablename__ = "result"

    match_id: str = Field(primary_key=True, foreign_key="match.id", ondelete="CASCADE")
    round: int = Field(primary_key=True)
    seat: str = Field(primary_key=True)
    mode: str
    answer: str
    place: int | None
    seconds: float | None
    progress: int
    points: int
    parts: list[Any] = Field(sa_type=JSON)  # of `game.mode.Part`


class DeckRow(SQLModel, table=True):
    """One edition of a deck. It is filled while hidden, and then published in place of the last."""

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
    shelves: list[Any] = Field(sa_type=JSON)  # of `store.decks.Shelf`
    hint_languages: dict[str, list[str]] = Field(sa_type=JSON)  # by the language played


class SentenceRow(SQLModel, table=True):
    __tablename__ = "sentence"

    edition: str = Field(primary_key=True, foreign_key="deck.edition", ondelete="CASCADE")
    number: int = Field(primary_key=True)  # consecutive within a shelf
    position: int  # in the deck as it was written
    sentence: bytes  # `language.sentence.Sentence` as JSON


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
