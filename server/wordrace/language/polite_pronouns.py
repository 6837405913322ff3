"""German "Sie" and "Ihr" at the start of a sentence: the polite "you", or "she" and "they"?"""

import re
from collections.abc import Mapping, Sequence

POLITE_FORMS = frozenset({"Sie", "Ihnen", "Ihr", "Ihre", "Ihrem", "Ihren", "Ihrer", "Ihres"})

# By the language of a translation. Its first pronoun of either kind decides.
_PRONOUNS = {
    language: re.compile(rf"\b(?:(?P<you>{you})|{others})\b", re.IGNORECASE)
    for language, you, others in [
        ("en", "you|yours?", "she|they|hers?|theirs?|them"),
        ("es", "usted|ustedes|uds?", "ellas?|ellos"),
        ("fr", "vous|votre|vos", "elles?|ils|son|sa|ses|leurs?"),
        ("nl", "u|uw", "z(?:e|ij)|haar|hun"),
        ("pt", "vocês?|senhora?", "d?elas?|d?eles"),
        ("ru", r"вы|ва[мс]|ваш\w*", "он[аи]|е[её]|ей|и[мх]"),
        ("uk", r"ви|ва[мс]|ваш\w*", "вон[аи]|її|їй|ї[мх]"),
    ]
}
_PLURAL_VERB = re.compile(r"sind|tun|\w+(?:e[lr]?)n")
_NOT_A_VERB = frozenset({"und", "oder", "alle", "beide", "selbst", "auch", "allein", "zu", "als"})


def is_polite(word: str, following: str, translations: Mapping[str, Sequence[str]]) -> bool:
    """True unless the next word or a translation shows another meaning."""
    if following.islower() and following not in _NOT_A_VERB:
        if word == "Sie" and not _PLURAL_VERB.fullmatch(following):  # Sie ist, Sie kam
            return False
        if word == "Ihr" and not following.endswith(("e", "er", "es")):  # not Ihr neues Auto
            return False
    for language, texts in translations.items():
        if language in _PRONOUNS and texts and (found := _PRONOUNS[language].search(texts[0])):
            return bool(found["you"])
    return True
