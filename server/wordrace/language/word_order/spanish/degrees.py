"""Spanish words of degree that stand on either side of their noun."""

from collections.abc import Iterator

from wordrace.language.word_order.romance.lexicon import Tag
from wordrace.language.word_order.romance.phrases import Parse, is_among
from wordrace.language.word_order.romance.shifts import Shift, Stretch, exchange


def enough(parse: Parse) -> Iterator[Shift]:
    """Tengo suficiente dinero. Tengo dinero suficiente."""
    words = parse.words
    for at, word in enumerate(words):
        if word.text not in ("suficiente", "suficientes"):
            continue
        for start in (at - 1, at):
            noun = words.at(start if start < at else at + 1)
            before, after = words.at(start - 1), words.at(start + 2)
            is_bare = before.tag in (Tag.FINITE, Tag.INFINITIVE, Tag.PARTICIPLE)
            if noun.tag is Tag.NOUN and is_bare and after.tag is not Tag.NOUN:
                yield exchange(Stretch(start, start + 1), Stretch(start + 1, start + 2), "enough")


def superlative(parse: Parse) -> Iterator[Shift]:
    """El regalo más bello. El más bello regalo."""
    words = parse.words
    for at in range(1, len(words) - 2):
        article, noun, more, adjective = words[at - 1 : at + 3]
        is_shaped = article.text in ("el", "la", "los", "las") and noun.tag is Tag.NOUN
        if is_shaped and more.text == "más" and is_among(adjective.text, parse.lexicon.either_side):
            yield exchange(Stretch(at, at + 1), Stretch(at + 1, at + 3), "superlative")
