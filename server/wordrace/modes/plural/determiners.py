"""The capitalised words of a German text, and what the words around each say about it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

MAX_MODIFIERS = 3  # between a determiner and its noun: der sehr nette junge Leiter

Kinds = tuple[frozenset[str], ...]  # sets of "der", "die", "das" and "plural", the likeliest first


def _kinds(*groups: str) -> Kinds:
    return tuple(frozenset(group.split()) for group in groups)


_TOKEN = re.compile(r"(?:Dr|Prof|Hr|Fr)\.|[^\W_]+(?:-[^\W_]+)*|\S")
_NOUN = re.compile(r"[A-ZÄÖÜ][^\W\d_]+(?:-[^\W\d_]+)*")
_LIKE_EIN = re.compile("(?:[kmds]?ein|ihr|unser|eue?r)(e[mnrs]?)?")
_LIKE_DER = re.compile("(?:dies|jed|jen|welch|manch|solch|all)(e[mnrs]?)")
_MODIFIER = re.compile(r"[a-zäöüß]+e[mnrs]?|sehr|ganz|so")
_PLURAL_VERB = re.compile("sind|[a-zäöüß]+(?:en|eln|ern)")
_NUMBER = re.compile(
    r"[2-9]|\d\d+|zwei|drei|vier|fünf|sechs|sieben|acht|neun|elf|zwölf|\w*(?:zehn|zig|ßig|hundert"
    "|tausend)|(?:viel|beid|einig|mehrer|wenig)e[nr]?|paar"
)

_ANY = _kinds("der die das plural")
_PLURAL = _kinds("plural")
_NOT_FEMININE = _kinds("der das")
_SUBJECT_DER = _kinds("der", "die", "plural")
_OBJECT_DER = _kinds("die", "plural", "der")  # auf der Leiter, die Sprosse der Leiter
_BY_ENDING = {
    "": _NOT_FEMININE,
    "e": _kinds("die", "plural"),
    "em": _NOT_FEMININE,
    "en": _kinds("der", "plural"),
    "er": _SUBJECT_DER,
    "es": _NOT_FEMININE,
}
_ARTICLES = {
    "der": _SUBJECT_DER,
    "die": _BY_ENDING["e"],
    "den": _BY_ENDING["en"],
    "zur": _kinds("die"),
    **dict.fromkeys(("das", "ins", "ans", "aufs", "fürs"), _kinds("das")),
    **dict.fromkeys(("dem", "des", "am", "im", "vom", "zum", "beim"), _NOT_FEMININE),
}
_PREPOSITION = re.compile(
    "an|auf|aus|außer|bei|gegenüber|hinter|in|mit|nach|neben|seit|statt|trotz|über|unter|von|vor"
    "|während|wegen|zu|zwischen"
)
_TITLE = re.compile(
    r"Herrn?|Frau|Fräulein|Familie|Doktor|Professor(?:in)?|Onkel|Tante|Oma|Opa|(?:Dr|Prof|Hr|Fr)\."
)
_CALLING = frozenset({"heiße", "heißt", "heißen", "hieß", "namens"})


class Mention(NamedTuple):
    word: str
    kinds: Kinds = _ANY
    bare: bool = False  # in a sentence, with no determiner
    like_a_name: bool = False  # bare, and as the subject or as what someone is called


def mentions(text: str, *, opens_with_noun: bool) -> Iterator[Mention]:
    tokens = _TOKEN.findall(text)
    is_listed = sum(map(str.isalpha, tokens)) == 1  # a row of a word list
    for index, word in enumerate(tokens):
        if not _NOUN.fullmatch(word):
            continue
        before = tokens[max(0, index - MAX_MODIFIERS - 2) : index]
        after = tokens[index + 1] if index + 1 < len(tokens) else ""
        if is_listed:
            yield Mention(word)
        elif _is_marked(before, opens_with_noun) and not _is_in_a_name(before, word, after):
            yield _mention(before, word, after)


def _is_marked(before: Sequence[str], opens_with_noun: bool) -> bool:
    """After the end of a sentence or an opening quote, any word has a capital."""
    return before[-1][-1].isalnum() or before[-1] in (",", ";") if before else opens_with_noun


def _is_in_a_name(before: Sequence[str], word: str, after: str) -> bool:
    """Herr Müller, and not "Ich schenke der Frau Blumen"."""
    if _TITLE.fullmatch(word) and (_TITLE.fullmatch(after) or _NOUN.fullmatch(after)):
        return _determined(before) is None
    if before and _TITLE.fullmatch(before[-1]):
        return before[-1].startswith("Herr") or _determined(before[:-1]) is None
    return False


def _mention(before: Sequence[str], word: str, after: str) -> Mention:
    kinds = _determined(before)
    is_plural_subject = bool(_PLURAL_VERB.fullmatch(after))
    if kinds is None:
        called = bool(_CALLING.intersection(before[-2:])) or before[-2:] == ["Name", "ist"]
        like_a_name = called or (not before and after.islower() and not is_plural_subject)
        return Mention(word, bare=True, like_a_name=like_a_name)
    if is_plural_subject and before[0] == "Die" and kinds == _ARTICLES["die"]:
        kinds = kinds[::-1]  # Die Leiter sind nett.
    return Mention(word, kinds)


def _determined(before: Sequence[str]) -> Kinds | None:
    """What the determiner before a noun and its adjectives allows, if there is one."""
    for index in reversed(range(len(before))):
        word = before[index].lower()
        like_ein = _LIKE_EIN.fullmatch(word)
        ending = like_ein or _LIKE_DER.fullmatch(word)
        kinds = _BY_ENDING[ending[1] or ""] if ending else _ARTICLES.get(word)
        if kinds == _SUBJECT_DER and like_ein:  # "einer" is never a masculine subject
            return _OBJECT_DER
        if kinds == _SUBJECT_DER and index:
            previous = before[index - 1]
            if _PREPOSITION.fullmatch(previous.lower()) or (
                index > 1 and _NOUN.fullmatch(previous)
            ):
                return _OBJECT_DER
        if kinds:
            return kinds
        if _NUMBER.fullmatch(word):
            return _PLURAL
        if not _MODIFIER.fullmatch(before[index]):
            return None
    return None
