"""Tatoeba's conventions: language codes, escapes and credit."""

import re

import langcodes

TATOEBA_URL = "https://downloads.tatoeba.org/exports/"
NULL = r"\N"
ESCAPE = re.compile(r"\\([\\tn]|$)")
# Where we use a macrolanguage's code, Tatoeba uses that of its standard form.
STANDARD_FORMS = {
    "fa": "pes",
    "fil": "tgl",
    "ku": "kmr",
    "lv": "lvs",
    "ms": "zsm",
    "ne": "npi",
    "no": "nob",
    "sw": "swh",
    "zh": "cmn",
}


def tatoeba_code(language: str) -> str:
    return STANDARD_FORMS.get(language) or langcodes.Language.get(language).to_alpha3()


def is_id(cell: str) -> bool:
    return len(cell) < 20 and cell.strip(" ").isdecimal()


def unescaped(text: str) -> str:
    if "\\" not in text:
        return text
    return ESCAPE.sub(lambda escape: "\\" if escape[1] == "\\" else " ", text)


def credit_for(number: object, author: str = "") -> str:
    return f"Tatoeba #{number} ({author})" if author and author != NULL else f"Tatoeba #{number}"
