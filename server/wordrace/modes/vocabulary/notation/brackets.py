"""What a bracket means: a label, an ending, another word, or words that may be left out."""

import re
from dataclasses import dataclass, field
from unicodedata import combining

from wordrace.modes.vocabulary.articles import article_named
from wordrace.modes.vocabulary.notation.feminines import is_feminine_ending, is_feminine_of
from wordrace.modes.vocabulary.notation.inflections import is_ending
from wordrace.modes.vocabulary.notation.labels import is_label

# What may be left out stands between these, with its spaces tied, so that no later cut parts it.
OPEN, CLOSE, TIE = "\ue000", "\ue001", "\ue002"

_BRACKET = re.compile(r" ?[(\[<【]([^()\[\]<【】]*)[)\]】>]")
_PHONETICS = re.compile(r"(?:^| )/[^/ ][^/]*/(?= |,|$)")
_ALSO = re.compile(
    r"(?:(?:also|or|auch|oder|aussi|ou|también|o)[: ]|(?:[AB]m?E|BrE|US|UK|LAm|Am)\.?:? |= ?) ?(.+)"
)
_KANA = re.compile("[\u3041-\u30ff ]+")
_NO_WORD = re.compile(r"[,;:/|.!?+>،؛、–—-]+")


@dataclass
class Asides:
    labels: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    others: list[str] = field(default_factory=list)  # answers of their own


def read_brackets(text: str, language: str) -> tuple[str, Asides]:
    asides = Asides()

    def rewritten(found: re.Match[str]) -> str:
        inside = found[1].strip()
        space = " " if found[0].startswith(" ") else ""
        before = text[: found.start()][-1:]
        if before == "-" and not space:  # within an ending: -(e)s
            return ""
        follows_a_word = before.isalpha() or bool(before and combining(before))
        if follows_a_word and is_feminine_ending(inside, language):
            return f"/-{inside.lstrip('-')}"
        is_letters = follows_a_word and not space and inside in ("n", "s")  # Junge(n)
        if is_label(inside) and not is_letters:
            asides.labels.append(inside)
        elif article_named(inside, language) and not found.start():
            return inside
        elif article_named(inside, language) and found.end() == len(text) and language != "en":
            return f", {inside}" if inside != "a" else f"{space}{OPEN}a{CLOSE}"
        elif also := _ALSO.fullmatch(inside):
            asides.others.append(also[1])
        elif is_feminine_of(inside, text[: found.start()], language) or (
            language == "ja" and _KANA.fullmatch(inside)
        ):
            asides.others.append(inside)
        elif not (space and is_ending(inside, language)) and "[" not in found[0]:
            asides.notes.append(inside)
            return f"{space}{OPEN}{TIE.join(_NO_WORD.sub(' ', inside).split())}{CLOSE}"
        return ""

    text = _PHONETICS.sub("", text).replace("(ج)", "ج")  # which the plural follows
    return _BRACKET.sub(rewritten, text).strip(), asides
