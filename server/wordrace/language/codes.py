"""Languages by their shortest BCP 47 code, however a file or a person names them."""

import re
import unicodedata
from functools import cache
from typing import Literal

import langcodes
from langcodes.registry_parser import parse_registry

MAX_NAME_LENGTH = 60
CYCL = "qcy"  # from the range for private use: Tatoeba's "cycl" is no valid code

_CODE = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]{1,8}){0,4}")
_NO_LANGUAGE = re.compile(r"und|mul|mis|zxx|q[a-t][a-z]")
_RIGHT_TO_LEFT = re.compile(
    r"ar|acm|afb|ajp|apc|arc|arq|ary|arz|ayl|aii|bal|ckb|dv|fa|glk|hbo|he|jpa|ks|lah|mzn|nqo"
    r"|ota|phn|pnb|prs|ps|sd|skr|syc|syr|tmr|ug|ur|yi"
)
# Above a column these are row numbers far more often than Indonesian, Norwegian or Ndebele.
_NUMBER_HEADERS = {"id", "no", "nr"}
# Nearly any short word ("tag", "key", "Tom") is the code or name of one of 7,000 languages,
# so of those without a two-letter code only the well-known are guessed.
_WELL_KNOWN = {"ber", "ceb", "ckb", "fil", "grc", "gsw", "haw", "kab", "nds", "tlh", "tok", "yue"}
# Tatoeba has each of these beside the language that langcodes would merge it with, or by no code.
_KEPT_APART = {"diq": "diq", "kzj": "kzj", "swc": "swc", "cycl": CYCL, CYCL: CYCL, "toki": "tok"}
# Where the registry has an older or a longer one first, or none
_USUAL_NAMES = {
    **{"el": "Greek", "ky": "Kyrgyz", "oc": "Occitan", "pa": "Punjabi", "ps": "Pashto"},
    **{"ia": "Interlingua", "ug": "Uyghur", "yue": "Cantonese", "tok": "Toki Pona", CYCL: "CycL"},
}


def normal_code(code: str) -> str | None:
    """The shortest form of a language code ("DEU", "de-AT": "de"), or None if it is not one.

    Loads no name tables, so it is safe on the event loop with any string.
    """
    code = code[:MAX_NAME_LENGTH].strip().lower()
    if code in _KEPT_APART:
        return _KEPT_APART[code]
    match = _CODE.fullmatch(code)
    if not match or _NO_LANGUAGE.fullmatch(match[1]):
        return None
    language = langcodes.Language.get(match[1]).prefer_macrolanguage()
    is_known = language.is_valid() or match[1] in _WELL_KNOWN  # "tok" is newer than its registry
    return language.language if is_known else None


def language_code(name_or_code: str) -> str | None:
    """The language that a label such as "German", "Deutsch" or "DEU" names, if any.

    Cautious, since a label may be any column header: "id" gives None, "Indonesian" and "ind"
    give "id". Where the text must be a language, use `normal_code(x) or language_code(x)`.
    """
    label = re.sub(r"\(.*\)", "", name_or_code[:MAX_NAME_LENGTH]).strip().lower()
    if label in _NUMBER_HEADERS or len(name_or_code) > MAX_NAME_LENGTH:
        return None
    for find in (normal_code, _code_by_name):
        code = find(label)
        if code and (len(code) == 2 or code in _WELL_KNOWN):
            return code
    return None


def language_name(code: str) -> str:
    """The language's English name, or the code itself if it is unknown."""
    return _english_names().get(normal_code(code) or "", code)


@cache
def _english_names() -> dict[str, str]:
    """From IANA's registry. For `display_name`, langcodes loads all names in all languages.

    Without cached bytecode, that takes 300 MB and stops every room for seconds.
    """
    entries = (own for own in parse_registry() if own["Type"] == "language")  # type: ignore[no-untyped-call]
    names = {own["Subtag"]: own["Description"][0] for own in entries}
    return {
        code: own.removesuffix(" (macrolanguage)") for code, own in names.items()
    } | _USUAL_NAMES


def direction(code: str, text: str = "") -> Literal["ltr", "rtl"]:
    """That of the text's script. The language's usual one settles a mixture, or no text."""
    usually_rtl = bool(_RIGHT_TO_LEFT.fullmatch(normal_code(code) or ""))
    initials = [next(filter(str.isalpha, word), "") for word in text.split()]
    rtl = [unicodedata.bidirectional(letter) in ("R", "AL") for letter in initials if letter]
    if not rtl:
        return "rtl" if usually_rtl else "ltr"
    return "rtl" if (any(rtl) if usually_rtl else 2 * sum(rtl) > len(rtl)) else "ltr"


def _code_by_name(name: str) -> str | None:
    code = _find(name)
    # langcodes ignores trailing words, and would take "English is hard" for a language.
    start, _, last_word = name.rpartition(" ")
    if start and _find(start) == code and _find(last_word) != code:
        return None
    return code


def _find(name: str) -> str | None:
    try:
        return normal_code(langcodes.find(name).language or "")
    except (LookupError, ValueError):
        return None
