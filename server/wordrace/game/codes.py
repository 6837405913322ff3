"""Codes that people read aloud, and tokens that they cannot guess."""

from hashlib import sha256
from random import Random, SystemRandom

# No vowels, nor digits that pass for one, so no words; and no two characters that look alike.
ALPHABET = "CDFHJKMNPRTWX2679"
ROOM_CODE_LENGTH = 6
ASSIGNMENT_CODE_LENGTH = 8  # the home page's box tells it from a room's by that
HANDOVER_LENGTH = 10
_RUDE_WITHOUT_VOWELS = (
    *("FCK", "FK", "FX", "WTF", "CNT", "DCK", "CCK", "CRP", "DMN", "PRN", "TWT"),
    *("KKK", "XXX", "666", "69", "HH", "MRD", "PTN", "FDP", "NTM", "HDP", "MF"),
)


def new_code(rng: Random, length: int = ROOM_CODE_LENGTH) -> str:
    while True:
        code = "".join(rng.choices(ALPHABET, k=length))
        if not any(rude in code for rude in _RUDE_WITHOUT_VOWELS):
            return code


def as_code(typed: str) -> str:
    """A code as it was issued, whatever case, spaces and dashes it was typed with."""
    return "".join(filter(str.isalnum, typed)).upper()


def new_token(rng: Random) -> str:
    return f"{rng.getrandbits(128):032x}"


def new_teacher_key() -> str:
    return new_token(SystemRandom())


def digest(token: str) -> str:
    """What is stored of a token. Tokens are random, so they need no salt or slow hash."""
    return sha256(token.encode()).hexdigest()
