"""Why something was refused. Clients translate the code; the message is English."""

from typing import Literal

ErrorCode = Literal[
    # Frames and requests
    "malformed",
    "too_large",
    "too_fast",
    "too_slow",
    "join_first",
    "not_allowed",
    "not_found",
    "wrong_password",
    "wrong_origin",
    # Joining and staying
    "unknown_room",
    "unknown_token",
    "room_full",
    "room_locked",
    "room_closed",
    "rude_name",
    "name_taken",
    "name_reset",
    "removed",
    "waiting",
    "replaced",
    # Playing
    "out_of_turn",
    "stale",
    "paused",
    "wrong_move",
    "wait",
    "wrong_length",
    "not_a_word",
    "already_guessed",
    "hard_mode",
    "too_many_appeals",
    # Content
    "unknown_deck",
    "unknown_item",
    "unplayable",
    "nothing_to_play",
    # Events
    "heat_over",
    "heats_left",
    "event_closed",
    "nothing_fresh",
    # Homework
    "unknown_assignment",
    "assignment_closed",
    "assignment_full",
    "no_attempts_left",
    "put_aside",
    # The server
    "busy",
    "storage",
    "moved",
]

NORMAL_CLOSE = 1000
_POLICY_VIOLATION = 1008
# A client reconnects after 1012 and 1013, and after no other code listed here.
_CLOSE_CODES: dict[ErrorCode, int] = {
    "too_large": 1009,
    "moved": 1012,
    "busy": 1013,
    "storage": 1013,
    "too_slow": 1013,
    "unknown_token": 4401,
    "removed": 4403,
    "unknown_room": 4404,
    "put_aside": 4408,
    "replaced": 4409,
    "room_closed": 4410,
    "rude_name": 4422,
    "name_taken": 4422,
    "name_reset": 4422,
    "room_locked": 4423,
    "waiting": 4425,
    "room_full": 4429,
}


def close_code(code: ErrorCode) -> int:
    """The close code that follows an error which ends the socket."""
    return _CLOSE_CODES.get(code, _POLICY_VIOLATION)


class Refused(Exception):
    """Raised before anything has changed, and reported to whoever asked."""

    def __init__(self, code: ErrorCode, message: str, *, detail: str = "") -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.detail = detail  # the word, letter or number that a translation should name
