"""Finds where a German noun phrase has its noun, and where it ends."""

from wordrace.language.word_order.german import lexicon
from wordrace.language.word_order.german.words import Words

_ALSO_PRONOUNS = ("das", "dies", "ihr")
_LONG_FOR_A_NAME = 7
_BEFORE_ARTICLES = ("so", "all", "alle", "solch", "gar")


def noun_from(words: Words, start: int, limit: int) -> int | None:
    """The noun of the noun phrase that starts here, if one does."""
    first = start + (words[start] in _BEFORE_ARTICLES and words.counts(start + 1))
    article = words[first] if words[first] in lexicon.DETERMINERS else ""
    at = first + bool(article)
    while at < limit and not words.is_noun(at):
        if not _may_precede_noun(words, at, start, article):
            return None
        at += 1
    if at >= limit or (at > start and not article and words.is_adjective(at - 1)):
        return None
    if article in ("alle", "beide") and words[at] in lexicon.LANGUAGES:
        return None  # Wir sprechen alle Deutsch.
    return at if article not in _ALSO_PRONOUNS or _agrees(words, article, at) else None


def _may_precede_noun(words: Words, at: int, start: int, article: str) -> bool:
    word = words[at]
    if word in lexicon.ARTICLES or word.startswith(("jemand", "niemand")):
        return False
    if words.is_attribute(at) or words.counts(at) or word in lexicon.DEGREES:
        return True
    if word == "und":
        return at > start and words.is_attribute(at - 1)
    if word == "wirklich" or words.is_adjective(at):
        return at > start
    return bool(article) and article not in _ALSO_PRONOUNS and words.is_declined(at)


def _agrees(words: Words, article: str, noun: int) -> bool:
    """Tells "Ist das Tom?" and "Habt ihr Zeit?" from an article and its noun."""
    if article == "ihr":
        is_you = any(words[at] in lexicon.SECOND_PLURAL for at in range(noun))
        return not is_you and words.may_be(noun, "masc", "neut")
    is_rare = words.is_name(noun) and len(words[noun]) > _LONG_FOR_A_NAME  # and so mistagged
    return article == "das" and (
        words.may_be(noun, "neut") or words.is_mostly(noun, "masc") or is_rare
    )


def end_after(words: Words, noun: int, limit: int) -> int:
    """Takes in what is measured, a name or number, and genitives."""
    end = noun + 1
    while end < limit:
        last = _measured(words, end, limit) or _label(words, end) or _genitive(words, end, limit)
        if last is None:
            break
        end = last + 1
    return end


def _measured(words: Words, at: int, limit: int) -> int | None:
    """Eine Tasse Kaffee, Toms neues Auto."""
    leads = words[at - 1] in lexicon.MEASURES or words.is_owner(at - 1)
    if words.is_noun(at) and words[at - 2] in lexicon.ARTICLES:  # die Vereinigten Staaten
        leads = leads or (
            words[at - 1].endswith("en")
            and "attribute" in lexicon.classes(words[at - 1])[:2]
            and words.is_mostly(at, "plural")
        )
    return noun_from(words, at, limit) if leads and words[at] not in lexicon.DETERMINERS else None


def _label(words: Words, at: int) -> int | None:
    """Mein Freund Tom, Seite 12, sechs Uhr dreißig."""
    if words.is_number(at):
        counts = words.is_noun(at + 1) or (words.is_attribute(at + 1) and words.is_noun(at + 2))
        return at if words[at - 1] == "uhr" or not counts else None
    is_name = words.is_name(at) and words[at] not in lexicon.LANGUAGES
    return at if is_name and not words.is_time(at - 1) else None


def _genitive(words: Words, at: int, limit: int) -> int | None:
    word = words[at]
    if words.is_name(at - 1) or word == "unser" or not word.endswith(("es", "er")):
        return None
    if words.is_time(at - 1) and word.startswith("ein"):
        return None  # nächste Woche einer Operation
    noun = noun_from(words, at, limit)
    if noun is None or noun == at:
        return None
    if word.endswith("es"):
        is_declined = word in lexicon.DETERMINERS and words[noun].endswith(("s", "n"))
        return noun if is_declined or word == "des" else None
    is_subject = words.is_mostly(noun, "masc") and not words[at + 1].endswith("en")
    return None if is_subject else noun
