"""Tells the entries of a word list from sentences, where a lesson has both."""

import re
from collections.abc import Sequence

from wordrace.language.sentence import MIN_TILES

MAX_WORDS = 8  # of an entry: "sich auf etw. (Akk.) freuen / auf jdn. warten"

_STOP = re.compile(
    r"[.?!。？！؟۔।։።\u037e][\"'”“’»«」』)*}\s\u200e\u200f]*(?:[(\[][^()\[\]]*[)\]])?$"
)
# Not the bar of "ab|fahren", nor the star of "Lehrer*in"
_MARKED_UP = re.compile(r"\{|(?<!\w)[*|]|\|(?!\w)|\*(?!in(?:nen)?\b)")
# What a word is used with: "warten auf + Akk.", "to look after sb."
_GOVERNED = (
    r"(?:\+\ ?(?i:akk|acc|dat|gen|inf|subj|ind|ger|-?ing)\w*"
    r"|\b(?:etw|jdn|jdm|jmdn?|jmdm|j-[mn]|sb|sth|s\.th|s\.o|qn|qc|qch|qqn|qqch|algn))\b"
)
_NOTATION = re.compile(
    rf"""\ /\ | [(\[] | (?:…|\.\.\.) | ,\s?(?:[-–¨"]|die\ [A-ZÄÖÜ]\w+$) | {_GOVERNED}
    | (?<=[^\W\d]),?\ (?:Pl|Sg|Akk|Dat|Gen|adj|adv|(?:n\.?)?[mf]|(?:[mf]\.?)?pl)\.$""",
    re.VERBOSE,
)
_ENDS_IN_NOTATION = re.compile(rf"{_GOVERNED}\.$")
_WIDE_SIGN = re.compile(r"[\u0e00-\u0eff\u3040-\u9fff]")  # of a script that has no spaces
_SIGNS_A_WORD = 2


def has_stop(text: str) -> bool:
    """As a sentence has, unlike "sich freuen auf etw."."""
    if not _STOP.search(text[-80:]) or _ENDS_IN_NOTATION.search(text[-20:]):
        return False
    return not (text[0].islower() and _NOTATION.search(text))


def word_count(text: str) -> int:
    words = sum(any(map(str.isalnum, word)) for word in text.split())
    return max(words, len(_WIDE_SIGN.findall(text)) // _SIGNS_A_WORD)


def is_entry(text: str) -> bool:
    """Whether it is one by itself: "die Katze, -n", "Guten Tag!", "el coche / el carro"."""
    count = word_count(text)
    if _MARKED_UP.search(text) or count > MAX_WORDS:
        return False
    return count < MIN_TILES or (not has_stop(text) and bool(_NOTATION.search(text)))


def may_be_entry(text: str) -> bool:
    """As "sich die Zähne putzen" is among words, and is not among unpunctuated sentences."""
    is_phrase = not (has_stop(text) or text[:1].isupper() or _MARKED_UP.search(text))
    return is_entry(text) or (is_phrase and word_count(text) <= MAX_WORDS)


def entries_among(texts: Sequence[str]) -> list[bool]:
    """For each line of a lesson in one language. The long ones count only in a word list."""
    short = [word_count(text) < MIN_TILES and is_entry(text) for text in texts]
    listed = sum(is_entry(text) and not has_stop(text) for text in texts)
    return list(map(may_be_entry, texts)) if 4 * listed >= len(texts) else short
