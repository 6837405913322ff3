"""Rebuilds data/bundled/capitals: each language's common lower-case words."""

import re
from collections.abc import Mapping

import wordfreq
from simplemma.strategies import DefaultDictionaryFactory

from wordrace.package_paths import BUNDLED

LANGUAGES = ("en", "de", "es", "fr", "it", "pt")
COMMONEST = 30_000
EVERYDAY = 3_000  # the dictionaries lack many words that never inflect, such as "pourquoi"

# Elided forms, contractions and verb forms that the dictionaries or the common words leave out.
ALSO_LOWER_CASE = {
    "en": "ain't aren't can't cannot couldn't didn't doesn't don't hadn't hasn't haven't her "
    "isn't mustn't shouldn't wasn't weren't won't wouldn't",
    "de": "am ans aufs beeil beeilt beim berühre beschreib im ins puste räum vermeide versprich "
    "verschwinde vom zum zur",
    "es": "al dame del dile dinos hazlo hazte ojalá tan",
    "fr": "au aux aujourd du jusqu lorsqu puisqu qu quelqu quiconque quoiqu",
    "it": "all anch assomigli ce com cos dall dell dev digli dimmi dov fammi mezz nell nessun "
    "qual quand quant quell quest ricordami sull un",
    "pt": "à às ao aos cadê",
}
# Lower-case words too, but the noun is likelier to open a sentence.
GERMAN_NOUNS = (
    "angst blumen bücher ehe eier erde eis feuer fisch fische fliegen geld glück hunger kraft "
    "krieg leute licht liebe milch mutter obst regen reis schule sonne sport stille tee wein "
    "wetter wolken zeit zucker"
)
# Spanish and Italian join pronouns to a verb: "dímelo", "aiutami".
PRONOUNS = {
    "es": re.compile(r"(?:me|te|se|nos)?(?:l[aeo]s?)?$"),
    "it": re.compile(r"(?:mi|ti|ci|vi|si|(?:me|te|ce|glie)?(?:l[aeio]|ne))$"),
}
WITHOUT_STRESS = str.maketrans("áéíóú", "aeiou")
SHORTEST_JOINED_VERB = 4  # any shorter, and names such as "Pamela" would pass for one


def lower_case_words(language: str, lemmas: Mapping[str, str]) -> set[str]:
    known = {form.casefold() for form, lemma in lemmas.items() if (form + lemma).islower()}
    common = {word for word in wordfreq.top_n_list(language, COMMONEST) if word.isalpha()}
    words = {word for word in common if word in known or is_joined_verb(word, language, lemmas)}
    if language != "de":
        everyday = common.intersection(wordfreq.top_n_list(language, EVERYDAY))
        words.update(word for word in everyday if word.capitalize() not in lemmas)
    words.update(ALSO_LOWER_CASE[language].split())
    return words - set(GERMAN_NOUNS.split()) if language == "de" else words


def is_joined_verb(word: str, language: str, lemmas: Mapping[str, str]) -> bool:
    if language not in PRONOUNS:
        return False
    verb = PRONOUNS[language].sub("", word).translate(WITHOUT_STRESS)
    is_verb = lemmas.get(verb, "").endswith(("r", "re"))
    return is_verb and SHORTEST_JOINED_VERB <= len(verb) < len(word)


def main() -> None:
    dictionaries = DefaultDictionaryFactory(cache_max_size=1)
    for language in LANGUAGES:
        words = lower_case_words(language, dictionaries.get_dictionary(language))
        path = BUNDLED / "capitals" / f"{language}.txt"
        path.write_text("\n".join(sorted(words)) + "\n", encoding="utf-8", newline="\n")
        print(f"{language}: {len(words)} words")


if __name__ == "__main__":
    main()
