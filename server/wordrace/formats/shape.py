"""How a table was understood, for a preview to show and for its user to change."""

from msgspec import Struct

TAB = "\t"
# By the name that a user picks it by. In order of trust: prose has commas, and no tabs.
SEPARATORS = {
    "tab": TAB,
    "pipe": "|",
    "semicolon": ";",
    "comma": ",",
    "dash": " - ",
    "equals": " = ",
    "colon": ": ",
    "none": "",
}
TEXTBOOK = "textbook"  # in place of a separator: each line is cut in its own way
LEFT_OUT = "-"  # in place of a language, for a column that is not wanted
NOTES = "note"  # likewise, for a column of notes to show at the reveal


class Column(Struct, frozen=True):
    label: str  # its cell in the header, if any
    samples: list[str]
    language: str  # a code, LEFT_OUT, NOTES, or "" if the user has to say


class Found(Struct, frozen=True):
    """A sentence that was cut from running text."""

    key: str
    text: str
    kept: bool


class Shape(Struct, frozen=True):
    file: str
    separator: str | None  # None where the format itself has cells
    separators: list[str]  # those worth offering
    header: bool
    columns: list[Column]
    found: list[Found] = []


class Choices(Struct, frozen=True):
    """What the user has said about a file. The reader works out the rest, or asks."""

    languages: tuple[str, ...] = ()  # "" for a column that is left out
    separator: str | None = None
    header: bool | None = None
    leave_out: tuple[str, ...] = ()  # the keys of sentences that were found
