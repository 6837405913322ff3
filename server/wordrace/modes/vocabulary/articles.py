"""The article in front of a word, and what it says about the word."""

import re
from typing import NamedTuple

VERB = "v"


class Article(NamedTuple):
    text: str
    kinds: frozenset[str]  # the genders that take it, "p" for a plural, or `VERB`
    definite: bool
    counts: bool  # it has to be learnt with the word, as English "the" or "to" has not


def _table(definite: str = "", indefinite: str = "", free: str = "") -> dict[str, Article]:
    articles = {}
    for listed in (definite, indefinite, free):
        for text, kinds in (entry.split(":") for entry in listed.split()):
            articles[text] = Article(text, frozenset(kinds), listed == definite, listed != free)
    return articles


_ARTICLES = {
    "ca": _table("el:m la:f l':mf els:p les:p", "un:m una:f"),
    "da": _table(indefinite="en:mf et:n", free="at:v"),
    "de": _table("der:m die:fp das:n", "ein:mn eine:f"),
    "el": _table("ο:m η:f το:n οι:p τα:p", "ένασ:m μια:f μία:f ένα:n"),
    "en": _table(free="the:mfnp a:mfnp an:mfnp to:v"),
    "es": _table("el:m la:f los:p las:p", "un:m una:f unos:p unas:p"),
    "fr": _table("le:m la:f l':mf les:p", "un:m une:f des:p du:m"),
    "it": _table("il:m lo:m la:f l':mf i:p gli:p le:p", "un:m uno:m una:f un':f"),
    "nl": _table("de:mfp het:n", "een:mfn"),
    "no": _table(indefinite="en:mf ei:f et:n", free="å:v"),
    "pt": _table("o:m a:f os:p as:p", "um:m uma:f"),
    "sv": _table(indefinite="en:mf ett:n", free="att:v"),
    # Of a column whose language nobody named, and that was too short to guess
    "und": _table(free="the:m to:v der:m die:m das:m el:m la:m le:m l':m les:m los:m las:m"),
}
_ARABIC = _table(free="ال:mfp")["ال"]
_SHORTEST_ARABIC_NOUN = 3
_PARTITIVE = re.compile(
    r"(?:du |de la |de l')(?!(?:tout|coup|moins|part|autre|matin|soir)\b)(?=\w)"
)
_PARTITIVE_GENDERS = {"du ": "m", "de la ": "f", "de l'": "mf"}
_LAST_LETTER = re.compile("^[res](?= [A-ZÄÖÜ][a-zäöüß])")
_FEMININE = {
    **{"der": "die", "ein": "eine", "el": "la", "los": "las", "le": "la", "il": "la", "lo": "la"},
    **{"o": "a", "os": "as", "um": "uma", "un": "una", "uno": "una", "unos": "unas"},
}
# Phrases that only look like an article and its noun
_FIXED = frozenset({
    "a bit", "a few", "a little", "a lot", "a lot of", "ein bisschen", "ein paar", "ein wenig",
    "das heißt", "das ist", "un peu", "un peu de", "un poco", "un poco de", "un po'", "um pouco",
    "de nada", "lo so", "en gång", "du coup", "du tout", "du moins", "de la part de",
})  # fmt: skip


def article_named(word: str, language: str) -> Article | None:
    return _ARTICLES.get(language, {}).get(word.lower())


def split_article(text: str, language: str) -> tuple[Article | None, str]:
    """Of a folded text."""
    if language == "ar":
        rest = text.removeprefix(_ARABIC.text)
        return (_ARABIC, rest) if _SHORTEST_ARABIC_NOUN <= len(rest) < len(text) else (None, text)
    if language == "fr" and (some := _PARTITIVE.match(text)) and text not in _FIXED:
        genders = frozenset(_PARTITIVE_GENDERS[some[0]])
        return Article(some[0].strip(), genders, definite=False, counts=True), text[some.end() :]
    first, _, rest = text.replace("'", "' ", 1).partition(" ")
    article = article_named(first, language) if rest and text not in _FIXED else None
    return (article, text[len(first) :].lstrip()) if article else (None, text)


def with_whole_article(text: str) -> str:
    """German lists may print only its last letter: "r Hund", "e Katze", "s Haus"."""
    return _LAST_LETTER.sub(lambda last: {"r": "der", "e": "die", "s": "das"}[last[0]], text)


def feminine_article(word: str, language: str) -> str:
    """Any other word stays as it is."""
    if not article_named(word, language):
        return word
    return "une" if (word.lower(), language) == ("un", "fr") else _FEMININE.get(word.lower(), word)
