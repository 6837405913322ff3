"""What is read of a class list. The server imports this without the readers."""

from msgspec import Struct

MAX_PUPILS = 300
MAX_NAME_LENGTH = 80


class Roster(Struct):
    names: list[str]  # the given name first
    order_is_open: bool = False  # the list does not say whether surnames come first
    left_out: list[str] = []  # lines taken for a title, where no heading showed the list's start
    family_first: bool = False  # how an open order was read
