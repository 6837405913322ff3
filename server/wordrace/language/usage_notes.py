"""Remarks in brackets, such as "(formal)", which a sentence shows but nobody has to build."""

import re

_BRACKETS = re.compile(r"[(\[（［【]")
_OPEN, _CLOSE, _INSIDE = r"[(\[（［【]", r"[)\]）］】]", r"[^()\[\]（）［］【】]"
_REMARK = rf"{_OPEN}{_INSIDE}{{1,80}}{_CLOSE}"
_STOPS = ".!?…。！？؟।"
_UNSPACED = "\u3041-\u30ff\u3400-\u9fff"

# A bracket that touches a word is its ending: "né(e)".
_AFTER = re.compile(rf"(?:(?<=[\s{_STOPS}{_UNSPACED}])|(?=[（［【]))(?:{_REMARK}\s?){{1,4}}$")
_BEFORE = re.compile(rf"{_REMARK}:?\s+(?=[¿¡]?(\w))")
_LAST_WORD = re.compile(rf"\s{_OPEN}[^\W\d]{{1,20}}{_CLOSE}(?=\s?[{_STOPS}]{{1,3}}$)")
_ABBREVIATED = re.compile(  # (pl.), (m/f), (fam., sg.)
    rf"\s{_OPEN}(?:(?:[^\W\d]{{1,6}}\.[,/]?\s?){{1,3}}|[mfn](?:/[mfn]){{0,2}}|pl|sg){_CLOSE}(?!\w)"
)


def without_notes(text: str) -> str:
    """Other brackets in mid-sentence stay, since they are as likely to hold its own words."""
    if not _BRACKETS.search(text):
        return text
    bare = _ABBREVIATED.sub("", _LAST_WORD.sub("", _AFTER.sub("", text.strip()).rstrip()))
    if (note := _BEFORE.match(bare)) and note[1].isalpha() and not note[1].islower():
        bare = bare[note.end() :]
    return bare if any(map(str.isalnum, bare)) else text
