"""A person's name, from a cell that a school's program or a teacher wrote."""

import re
from itertools import takewhile
from unicodedata import category, normalize

from wordrace.escaping import printable

_LIST_MARK = re.compile(r"^(?:\(?\d{1,3}(?:[.)]\s*|\s+)|[-*•–·]\s*)")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|<[^<>]*>")  # a birthday, a note or an address
_COUNTER = re.compile(r" \d$")  # "Anna 2"
_IDEOGRAPHS = re.compile(r"[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")
_PUNCTUATION = " ,.'’‘`´ʼ-‐–·・\u200c\u200d"
_PARTICLES = {"von", "van", "de", "der", "den", "del", "la", "le", "da", "di", "el", "al", "zu"}


def cleaned(cell: str) -> str:
    spaced = " ".join(_ASIDE.sub(" ", normalize("NFC", cell)).replace("،", ",").split())
    seen = "".join(own for own in spaced if own in _PUNCTUATION or category(own) != "Cf")
    return printable(_LIST_MARK.sub("", seen)).strip(" ,;")


def has_list_mark(cell: str) -> bool:
    return bool(_LIST_MARK.match(cell.strip()))


def has_comma(cell: str) -> bool:
    return "," in cleaned(cell)


def is_name(text: str) -> bool:
    rest = _COUNTER.sub("", text)
    is_written = all(category(own)[0] in "LM" or own in _PUNCTUATION for own in rest)
    return is_written and any(map(str.isalpha, rest)) and rest.count(",") < 2


def joined(given: str, family: str) -> str:
    if _IDEOGRAPHS.fullmatch(family + given):
        return family + given
    return f"{given} {family}".strip()


def given_name_first(name: str, *, family_first: bool) -> str:
    """From "Müller, Anna" and "DUPONT Marie", and if told so from "Müller Anna"."""
    if "," in name:
        family, _, given = name.partition(",")
        return joined(given.strip(), family.strip())
    words = name.split()
    count = _capitalised(words)
    if not count and family_first:
        count = len(list(takewhile(lambda word: word.casefold() in _PARTICLES, words))) + 1
    return " ".join(words[count:] + words[:count])


def has_open_order(name: str) -> bool:
    """Whether nothing in it tells the given name from the surname."""
    return " " in name and "," not in name and not _capitalised(name.split())


def _capitalised(words: list[str]) -> int:
    """How many words lead in capitals, as a French list has its surnames. "AJ" is none."""
    leading = list(takewhile(str.isupper, words))
    is_surname = sum(map(str.isalpha, "".join(leading))) > len("AJ")
    return len(leading) if is_surname and len(leading) < len(words) else 0
