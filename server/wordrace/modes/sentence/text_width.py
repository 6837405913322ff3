"""Estimates how wide a word is in bold type, without a font. The client measures it exactly."""

from functools import lru_cache
from unicodedata import normalize

from wcwidth import wcwidth

USUAL_EMS = 0.57
CAPITAL_EMS = 0.72
FOREIGN_EMS = 0.62  # other scripts are set in the device's own type, which may be wide
LAST_LATIN = "\u024f"
EMS = {
    letter: ems
    for letters, ems in {
        "ijlIı'’.,:;!اأإآل": 0.3,
        "frt-رز": 0.4,
        "mwMæœ%@жмфшщыюسشصض": 0.9,
        "WÆŒЖМФШЩЫЮ": 1.1,
    }.items()
    for letter in letters
}


def width_in_ems(text: str) -> float:
    return sum(map(_letter_ems, text))


@lru_cache(maxsize=4096)
def _letter_ems(letter: str) -> float:
    columns: int = wcwidth(letter)
    if columns in (0, 2):  # an accent takes no room, and a Chinese character is a square
        return columns / 2
    bare = normalize("NFD", letter)[0]
    if bare in EMS:
        return EMS[bare]
    if bare.isupper():
        return CAPITAL_EMS
    return USUAL_EMS if bare <= LAST_LATIN else FOREIGN_EMS
