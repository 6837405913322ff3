"""What a list says about a word, and is no part of it: "nf", "adj.", "+ Dat.", "etw."."""

import re

_GENDERS = {
    **dict.fromkeys(("m", "nm", "n.m", "sm", "masc", "mask", "м", "ч"), "m"),
    **dict.fromkeys(("f", "nf", "n.f", "sf", "fem", "fém", "ж"), "f"),
    **dict.fromkeys(("nt", "neut", "neutr", "ср"), "n"),
    **dict.fromkeys(("mf", "nmf", "m/f", "m./f", "nm/f", "nm/nf"), "mf"),
    **dict.fromkeys(("pl", "mpl", "fpl", "npl", "nmpl", "nfpl", "m.pl", "f.pl"), "p"),
}
_CASES = "akk|acc|dat|gen|nom|inf|subj|ind|ger"
_OTHERS = (
    f"{_CASES}|n|v|vb|vt|vi|vr|vtr|adj|adv|prep|präp|prép|conj|konj|pron|interj|sg|sing|inv|irr"
    "|fam|ugs|coll|infml|fml|fig|сов|несов|impf|pf"
)
_LABEL = "|".join([*map(re.escape, sorted(_GENDERS, key=len, reverse=True)), _OTHERS])
_TRAILING = re.compile(rf"(?<=\S),? ((?:{_LABEL})\.?|(?:Pl|Sg|Adj|Adv|Akk|Dat|Gen)\.|[AB]m?E)$")
_ONE_LABEL = re.compile(rf"(?:{_LABEL})\.?", re.IGNORECASE)
_GOVERNED = re.compile(
    rf" ?\+ ?(?:(?:{_CASES})\w*|-?ing|[adg])\b\.?(?:/(?:{_CASES})\w*\.?)?", re.IGNORECASE
)
# "Gen" and "dat" are words too, and "Vitamin A" must keep its letter.
_WORDS_TOO = frozenset({"gen", "nom", "dat", "sing", "fig", "vi", "ind"})

_STAND_INS = (
    r"etw|jm?d[mns]?|j[mn]|j-[dmns]|sb|sth|smb|smth|s\.o|s\.th|qn|qqn|qc|qch|qqch|algn|qcn|qcs"
    r"|one's|oneself"
)
_STAND_IN = re.compile(rf"(?<!\w)(?:{_STAND_INS})\b\.?(?:'s)?", re.IGNORECASE)
_SPELT_OUT = re.compile(
    r"\b(?:etwas|jemand(?:e[mns])?|some(?:body|one|thing)(?:'s)?|quelqu'un|quelque chose|alguien"
    r"|algo|qualcuno|qualcosa|my|your|his|her|our|their|(?:my|your|him|her)self)\b",
    re.IGNORECASE,
)


def is_label(text: str) -> bool:
    """Piece by piece, since one pattern could read "m/f/m/f/…" in exponentially many ways."""
    pieces = re.findall("[^ ,/]+", text)
    return bool(pieces) and all(map(_ONE_LABEL.fullmatch, pieces))


def genders_in(labels: str, language: str) -> frozenset[str]:
    """Outside German, "n" means a noun."""
    names = [name.rstrip(".") for name in re.split("[ ,]+", labels.lower())]
    neuter = "n" if language == "de" and "n" in names else ""
    return frozenset(neuter + "".join(_GENDERS.get(name, "") for name in names))


def split_labels(text: str) -> tuple[str, str]:
    """The text, and the labels that followed it."""
    labels = []
    while (found := _TRAILING.search(text)) and found[1] not in _WORDS_TOO:
        text = text[: found.start()]
        labels.append(found[1])
    return text, " ".join(labels)


def without_cases(text: str) -> str:
    return _GOVERNED.sub("", text)


def without_stand_ins(text: str) -> str:
    """Without the "sb." of "to look after sb."."""
    return _STAND_IN.sub("", text)


def without_spelt_out_stand_ins(text: str) -> str:
    return _SPELT_OUT.sub("", text)
