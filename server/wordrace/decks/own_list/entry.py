"""One line of a host's list, as the form shows it."""

from msgspec import Struct

from wordrace.formats.orders_to_check import ToCheck
from wordrace.language.sentence import Tiles


class Entry(Struct):
    line: int
    mode: str  # empty if it is there only for activities that are not played
    source: str  # what its mode is given
    text: str
    hints: dict[str, str]
    direction: str
    problem: str = ""
    doubt: str = ""
    detail: str = ""
    example: str = ""  # or a sentence's note
    tiles: Tiles = ()
    orders: tuple[Tiles, ...] = ()  # all that win
    to_check: ToCheck | None = None
