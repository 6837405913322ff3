"""Tatoeba's conventions: language codes, escapes and credit."""

import re

import langcodes

from wordrace.language.codes import CYCL

TATOEBA_URL = "https://downloads.tatoeba.org/exports/"
NULL = r"\N"
ESCAPE = re.compile(r"\\([\\tn]|$)")
# Where we use a macrolanguage's code, Tatoeba uses that of its standard form.
STANDARD_FORMS = {
    "bik": "bcl",
    "chm": "mhr",
    "fa": "pes",
    "ff": "fuc",
    "fil": "tgl",
    "hai": "hdn",
    "iu": "ike",
    "kr": "knc",
    "ku": "kmr",
    "kv": "kpv",
    "lah": "pnb",
    "lv": "lvs",
    "ms": "zsm",
    "ne": "npi",
    "no": "nob",
    "sw": "swh",
    "zh": "cmn",
}


def tatoeba_code(language: str) -> str:
    if language == CYCL:
        return "cycl"
    if language in STANDARD_FORMS:
        return STANDARD_FORMS[language]
    return language if len(language) == 3 else langcodes.Language.get(language).to_alpha3()


def is_id(cell: str) -> bool:
    return len(cell) < 20 and cell.strip(" ").isdecimal()


def unescaped(text: str) -> str:
    if "\\" not in text:
        return text
    return ESCAPE.sub(lambda escape: "\\" if escape[1] == "\\" else " ", text)


def credit_for(number: object, author: str = "") -> str:
    return f"Tatoeba #{number} ({author})" if author and author != NULL else f"Tatoeba #{number}"
