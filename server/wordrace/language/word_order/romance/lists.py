"""Pan, queso y vino. Queso, vino y pan."""

from collections.abc import Iterator
from itertools import permutations

from wordrace.language.word_order.lists import lists_among
from wordrace.language.word_order.romance.lexicon import Tag
from wordrace.language.word_order.romance.phrases import Parse
from wordrace.language.word_order.romance.shifts import Shift, Stretch, rearrangement
from wordrace.language.word_order.romance.words import Words


def lists(parse: Parse) -> Iterator[Shift]:
    """Goes by the words alone, since the parser does not follow a list."""
    words = parse.words
    commas = [at for at, word in enumerate(words) if word.after_comma]
    links = [at for at, word in enumerate(words) if word.tag is Tag.AND]
    for items in lists_among(list(_nouns(words)), commas, links):
        if _is_plain(words, items):
            written = [Stretch(item.start, item.stop) for item in items]
            for order in permutations(written):
                yield rearrangement(written, order, "list")


def _nouns(words: Words) -> Iterator[range]:
    for at, word in enumerate(words):
        if word.tag in (Tag.NOUN, Tag.NAME):
            has_article = words.at(at - 1).tag is Tag.DETERMINER and not word.after_comma
            yield range(at - has_article, at + 1)


def _is_plain(words: Words, items: list[range]) -> bool:
    """Its items are alike, nothing describes one alone, and it spans no two clauses."""
    start, end = items[0].start, items[-1].stop
    if len({len(item) for item in items}) > 1 or words.at(start - 1).tag in (Tag.NOUN, Tag.NAME):
        return False
    opens = not any(word.tag is Tag.FINITE for word in words[:start])
    return end == len(words) or (opens and words[end].tag in (Tag.FINITE, Tag.CLITIC, Tag.NOT))
