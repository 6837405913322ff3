"""What counts as a letter in each language: how text becomes cells, and the keys that type them."""

import unicodedata

from wordrace.language.invisible import without_invisible

KEYBOARDS = {
    "en": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "de": ("qwertzuiopü", "asdfghjklöä", "yxcvbnmß"),
    "es": ("qwertyuiop", "asdfghjklñ", "zxcvbnm"),
    "fr": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
}
LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})

_LETTERS = {language: frozenset("".join(rows)) for language, rows in KEYBOARDS.items()}


def cells_of(text: str, language: str) -> str:
    """The text as it stands in the grid: one lower-case character a cell.

    A letter with a key of its own stays as it is, and any other loses its accents.
    """
    letters = _LETTERS[language]
    # lower(), because casefold() would turn ß into two cells.
    text = unicodedata.normalize("NFKC", without_invisible(text).strip())
    text = text.lower().translate(LIGATURES)
    return "".join(letter if letter in letters else _without_accents(letter) for letter in text)


def can_be_typed(cells: str, language: str) -> bool:
    return _LETTERS[language].issuperset(cells)


def _without_accents(letter: str) -> str:
    parts = unicodedata.normalize("NFD", letter)
    return "".join(part for part in parts if not unicodedata.combining(part))
