"""Finds two runs of German words that can change places, such as those around "und"."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from wordrace.language.word_order.german import lexicon
from wordrace.language.word_order.german.clauses import Clause
from wordrace.language.word_order.german.noun_phrases import end_after, noun_from
from wordrace.language.word_order.german.words import Words

Pair = tuple[range, range]


def pairs(
    words: Words, clauses: Sequence[Clause], lists: Sequence[Sequence[range]]
) -> Iterator[Pair]:
    for items in lists:
        if _are_alike(words, items):
            yield from combinations(items, 2)
    yield from _already_since(words, clauses)
    in_lists = {items[-1].start - 1 for items in lists}
    end = clauses[-1].places.stop
    starts = {clause.places.start for clause in clauses}
    for link in range(1, end - 1):
        if any(rule(words, link) for rule in _NEIGHBOURS):
            yield range(link, link + 1), range(link + 1, link + 2)
        if compared := _compared(words, link):
            yield compared
        if together := _together_with(words, link, end):
            yield together
        if words[link] not in ("und", "oder") or words[link - 1].endswith("-") or link in in_lists:
            continue
        if _are_infinitives(words, link) if link in starts else _are_adjectives(words, link):
            yield range(link - 1, link), range(link + 1, link + 2)
        elif link not in starts and (pair := _nouns(words, link, end)):
            yield pair


def _are_alike(words: Words, items: Sequence[range]) -> bool:
    """No item leans on the article of the first, or on what stands around the list."""
    before, after = items[0].start - 1, items[-1].stop
    if not words.is_noun(after - 1):
        return words[before] not in lexicon.DEGREES and words[before] != "nicht"
    if words[before] in lexicon.CONTRACTED or end_after(words, after - 1, after + 3) > after:
        return False
    return words.is_noun(items[0].start) or not any(words.is_noun(own.start) for own in items)


def _already_since(words: Words, clauses: Sequence[Clause]) -> Iterator[Pair]:
    """Schon seit Mai, seit Mai schon."""
    for phrase in (own for clause in clauses for own in clause.middle):
        if [words[at] for at in phrase.places[:2]] == ["schon", "seit"]:
            yield phrase.places[:1], phrase.places[1:]


def _compared(words: Words, at: int) -> Pair | None:
    """Lieber Tee als Kaffee, Tee lieber als Kaffee. So gut Deutsch wie er."""
    one, other = range(at, at + 1), range(at + 1, at + 2)
    if words[at + 2] == "als" and words[at + 1] == "lieber":
        return (one, other) if words.is_noun(at) and words[at - 1] in lexicon.PRONOUNS else None
    if not words.is_noun(at + 1) or words[at + 2] not in ("als", "wie"):
        return None
    if words[at] in ("lieber", "besser"):
        return None if words[at - 1] in lexicon.DEGREES else (one, other)
    start = at - 1 - (words[at - 2] == "nicht")
    return (range(start, at + 1), other) if (words[at - 1], words[at]) == ("so", "gut") else None


def _is_but_not(words: Words, at: int) -> bool:
    """Tee, aber nicht Kaffee. Tee, nicht aber Kaffee."""
    return at in words.commas and {words[at], words[at + 1]} == {"aber", "nicht"}


def _is_reversible(words: Words, at: int) -> bool:
    return {words[at], words[at + 1]} in ({"immer", "noch"}, {"nichts", "weiter"}) and (
        words[at + 1] != "weiter" or words[at + 2] == "zu"  # but not "nichts weiter sagen"
    )


def _is_so_and_article(words: Words, at: int) -> bool:
    """So ein schöner Tag, ein so schöner Tag."""
    one, other = sorted((words[at], words[at + 1]))
    is_article = one.startswith("ein") and one in lexicon.ARTICLES
    return is_article and other == "so" and words.is_attribute(at + 2)


def _is_approximate(words: Words, at: int) -> bool:
    """Vor ungefähr einem Jahr, ungefähr vor einem Jahr."""
    pair = {words[at], words[at + 1]}
    if "nur" in pair:
        return bool(pair & {"für", "mit", "über"}) and words.is_number(at + 2)
    is_about = pair & lexicon.APPROXIMATE and pair & {"vor", "seit", "in", "nach", "für", "um"}
    return bool(is_about) and words.counts(at + 2)


def _together_with(words: Words, at: int, limit: int) -> Pair | None:
    """Zusammen mit Tom, mit Tom zusammen."""
    if words[at] != "mit":
        return None
    noun = (
        at + 1 if words[at + 1] in lexicon.PRONOUNS - {"ihr"} else noun_from(words, at + 1, limit)
    )
    if noun is None or end_after(words, noun, limit) > noun + 1:
        return None
    beside = next(
        (own for own in (at - 1, noun + 1) if words[own] in ("zusammen", "gemeinsam")), None
    )
    return None if beside is None else (range(at, noun + 1), range(beside, beside + 1))


def _are_infinitives(words: Words, link: int) -> bool:
    """Bare ones at the end: "Ich kann singen und tanzen"."""
    is_bare = not words[link + 2] and not words.is_noun(link - 2) and words[link - 2] != "zu"
    return is_bare and all(words.is_mostly(at, "infinitive") for at in (link - 1, link + 1))


def _are_adjectives(words: Words, link: int) -> bool:
    if words[link - 2] in lexicon.DEGREES or words[link - 2] == "nicht":
        return False
    sides = (link - 1, link + 1)
    return all(map(words.is_adjective, sides)) or all(map(words.is_attribute, sides))


def _nouns(words: Words, link: int, limit: int) -> Pair | None:
    left, right = _noun_before(words, link), _noun_after(words, link, limit)
    if not left or not right:
        return None
    before, first = words[left.start - 1], words[right.start]
    if words.is_time(link - 1) and before == "zwischen":
        return None
    if first in lexicon.PREPOSITIONS:
        return (range(left.start - 1, link), right) if before in lexicon.PREPOSITIONS else None
    refers_back = first.startswith(("sein", "ihr", "ander")) and first[:3] != words[left.start][:3]
    has_second_article = before in lexicon.CONTRACTED and first in lexicon.DETERMINERS
    lacks_article = words[left.start] in lexicon.ARTICLES and words.is_attribute(right.start)
    is_bare = len(right) == 1 and words.is_noun(right.start) and not words.is_name(right.start)
    lacks_article |= is_bare and len(left) > 1 and not words.is_number(left.start)
    lacks_article |= len(right) == 1 and words.is_attribute(left.start)
    return None if refers_back or has_second_article or lacks_article else (left, right)


def _noun_before(words: Words, link: int) -> range | None:
    start = link - 1
    if words[start] in lexicon.PRONOUNS:
        return range(start, link)
    if not words.is_noun(start):
        return None
    while words.is_number(start - 1) or (
        words.is_attribute(start - 1) and not words.is_verb(start - 1)
    ):
        start -= 1
    start -= words[start - 1] in lexicon.DETERMINERS
    is_a_part = words.is_noun(start - 1) and end_after(words, start - 1, link) == link
    return None if is_a_part else range(start, link)


def _noun_after(words: Words, link: int, limit: int) -> range | None:
    start = link + 1 + (words[link + 1] in lexicon.PREPOSITIONS)
    noun = noun_from(words, start, limit)
    if noun is None:
        return range(link + 1, start + 1) if words[start] in lexicon.PRONOUNS else None
    goes_on = end_after(words, noun, limit) > noun + 1 or words[noun + 1] == "von"
    return None if goes_on else range(link + 1, noun + 1)


_NEIGHBOURS = (_is_so_and_article, _is_approximate, _is_reversible, _is_but_not)
