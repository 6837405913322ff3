"""Articles, and the words that stand in their place."""

from wordrace.modes.gap.grammar import german_determiners, romance_determiners
from wordrace.modes.gap.grammar.reading import Reading
from wordrace.modes.gap.grammar.words import Words


def read(words: Words, at: int) -> Reading | None:
    if words.language == "de":
        return german_determiners.read(words, at)
    if words.language != "en":
        return romance_determiners.read(words, at)
    if words[at] not in ("a", "an") or words.has_own_capital(at) or not words.after(at):
        return None
    other = "an" if words[at] == "a" else "a"
    wrong = () if words[at + 1].startswith(("histor", "herb")) else (other,)
    return Reading("articles", notes=("indefinite",), wrong=wrong, forms=(other,), settled=True)


def is_after_determiner(words: Words, at: int) -> bool:
    if words.language == "de":
        return words[at - 1] in german_determiners.WITH_ENDING
    return romance_determiners.is_determiner(words, at - 1)
