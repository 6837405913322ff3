"""What can be told of a text without knowing its language."""

import re
import unicodedata

DASH = r"(?:--?|[–—―－])"
SENTENCE_END = r"[.?!…。？！؟۔।։።\u037e][\"'”“’»«」』)]?"
_ENDS = re.compile(rf"{SENTENCE_END}(?:\s?[»\u200e\u200f]|\s?[(\[（][^()\[\]]{{1,40}}[)\]）])?$")
_SHORT_FORM = re.compile(r"[^\W\d]{1,2}\.")  # "No." or "Nr.", above a column of numbers
LAST_LATIN = "\u036f"  # with the phonetic alphabet and accents
# What a cell may say of its sentence after a bar: see `remarks.py`.
REMARK = re.compile(
    r"note? ?:|(?P<decoys>decoys? ?:)"
    r"|(?P<complete>complete)\.?(?: #(?P<seal>[0-9a-f]{4}))?\s*(?:\||$)",
    re.IGNORECASE,
)
HAS_REMARK = re.compile(rf"\| ?(?:{REMARK.pattern})", re.IGNORECASE)


def is_sentence(text: str) -> bool:
    """Whether it ends as one, perhaps before a note in brackets."""
    if "|" in text and HAS_REMARK.search(text):
        return True
    return bool(_ENDS.search(text[-50:])) and not (text[0] in "Nn" and _SHORT_FORM.fullmatch(text))


def is_latin(text: str) -> bool:
    letters = [letter for letter in unicodedata.normalize("NFD", text) if letter.isalpha()]
    return 2 * sum(letter <= LAST_LATIN for letter in letters) > len(letters)


def spoken_length(text: str) -> int:
    """In letters, of which a Chinese, Japanese or Korean sign is worth about three."""
    return sum(3 if unicodedata.east_asian_width(sign) == "W" else 1 for sign in text)


def most(count: int, total: int) -> bool:
    return 2 * count > total
