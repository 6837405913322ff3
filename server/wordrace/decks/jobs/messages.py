"""What a server asks of a deck worker, and what it hears back."""

from typing import Literal

from msgspec import Struct

from wordrace.formats.shape import Shape

REFUSED = 3  # the worker's exit status when its answer is a `Refusal`


class Upload(Struct):
    """What is known of the file, whose bytes follow the job."""

    name: str
    languages: list[str]
    separator: str | None = None
    header: bool | None = None
    checks_bytes: int = 0  # so many of the bytes are a JSON list of checks, ahead of the file
    leave_out: list[str] = []


class Preview(Struct, tag=True):
    upload: Upload
    declined: dict[str, list[str]] = {}  # on appeal, by sentence


class Create(Struct, tag=True):
    upload: Upload
    name: str
    school_filter: bool | None


class Change(Struct, tag=True):
    upload: Upload
    deck_id: str
    keep: bool  # add to the deck's sentences, instead of replacing them
    school_filter: bool | None
    revision: str | None  # that the change is based on


class ReadBack(Struct, tag=True):
    deck_id: str


class Export(Struct, tag=True):
    deck_id: str
    form: Literal["tsv", "jsonl"]


class Copy(Struct, tag=True):
    link: str  # a digest


class Download(Struct, tag=True):
    languages: list[str]
    url: str  # of Tatoeba's exports
    folder: str | None = None  # to hold them meanwhile


class ReadRoster(Struct, tag=True):
    name: str  # of its file
    family_first: bool | None


Task = ReadRoster | Preview | Create | Change | ReadBack | Export | Copy | Download


class Job(Struct):
    database: str
    teacher: str
    task: Task
    trust: Literal["none", "trusted", "established"] = "none"


class Step(Struct):
    stage: str
    done: int = 0
    total: int = 0


class Refusal(Struct):
    code: str
    message: str
    rows: list[list[str]] = []  # to ask by, where the columns' languages are needed
    columns: int = 0
    shape: Shape | None = None
    values: dict[str, str | int] = {}  # that the message names


class JobRefused(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.message)
        self.refusal = refusal
