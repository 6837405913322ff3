"""Finds an example sentence that was printed beside a word."""

import re

SHORTEST_STEM = 3

_STOP = r"[.!?…。！？؟][\"”“»]?"
_SET_OFF = re.compile(
    rf"""(?: \t | \s{{2}} | \s[-–—|•→]\s | :\s | \s?\( | \s(?=[\"“„«])
           | [,;\s]\(?(?:e\.g\.|z\.\s?B\.|p\.\s?e[jx]\.|(?i:ex|ej|bsp)[.:]):?\s )
        \s*(?P<example>[^\s()][^()\t]*{_STOP})\)?$""",
    re.VERBOSE,
)
_ENDS_A_SENTENCE = re.compile(rf"{_STOP}\)?$")
_LETTER = re.compile(r"[^\W\d_]")
_UNSPACED_STOPS = ("。", "！", "？")


def split_example(text: str) -> tuple[str, str]:
    """The entry, and its example if it has one."""
    if not _ENDS_A_SENTENCE.search(text):
        return text, ""
    found = _SET_OFF.search(text)
    if found and _is_sentence(found["example"]) and _is_entry(text[: found.start()]):
        return text[: found.start()].strip(" \t-–—:|,;"), found["example"].strip('"“”„«» ')
    return _run_on(text)


def _is_sentence(text: str) -> bool:
    first = _LETTER.search(text)
    is_long = len(text.split()) > 1 or text.endswith(_UNSPACED_STOPS)
    is_label = re.search(r"\b(?:Akk|Dat|Gen|Pl|Sg|Inf|etw|jd[mn]|sb|sth)\.$", text)
    return bool(first and not first[0].islower() and is_long and not is_label)


def _is_entry(text: str) -> bool:
    return bool(_LETTER.search(text)) and not text.rstrip().endswith(("!", "?", "/"))


def _run_on(text: str) -> tuple[str, str]:
    """With nothing between them, only the word's return tells: "la casa La casa es grande."."""
    words = text.split()
    if not text[0].islower():
        return text, ""
    for place in range(1, len(words) - 2):
        entry, example = " ".join(words[:place]), " ".join(words[place:])
        longest = max(re.findall(r"\w+", entry), key=len).lower()
        stem = longest[: max(len(longest) - 2, SHORTEST_STEM)]
        if len(longest) > SHORTEST_STEM and _is_sentence(example) and stem in example.lower():
            return entry, example
    return text, ""
