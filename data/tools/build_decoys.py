"""Builds data/bundled/decoys: common words, each with forms of it that would be wrong in its place.

Needs simplemma. A rule never gives a form that often means the same: another past tense, an
adjective's other gender, or another form for "you" where the subject may be left out.
"""

import gzip
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import wordfreq
from simplemma.strategies import DefaultDictionaryFactory

from wordrace.language.capitals import is_name
from wordrace.language.school_filter import suits_school

TOOLS = Path(__file__).parent
COMMON_WORDS = 30_000
FUNCTION_WORDS = 60  # the commonest have decoys only if decoy_words.toml lists them
MOST_FORMS = 2


class Rules(NamedTuple):
    """Each is "pattern > replacements" for a word's end. The first pattern that fits decides.

    The replacement LEMMA is the dictionary form, and "*ing" its commonest form that ends so.
    """

    verb_sign: str  # the end of a form that only a verb has
    infinitive: list[str]
    verb: list[str]
    other: list[str]


_IBERIAN = Rules(
    verb_sign="ndo",
    infinitive=["ar > o a", "[ei]r > o e"],
    verb=["ndo > *do", "[ai]d[oa]s? > LEMMA", " > LEMMA *ndo"],
    other=["(?<=[^aeo])es > -", "s > -", " > s es"],
)
RULES = {
    "de": Rules(
        verb_sign="end",
        infinitive=["e?n > st est"],
        verb=[
            "^ge.*(t|en) > LEMMA",
            "te > ten test",
            "st > t - LEMMA",
            "[et] > st LEMMA",
            "en > - e",
            " > en st",
        ],
        other=["en > e em", "e > en er", "e[rs] > e en", "em > en er", " > en es"],
    ),
    "en": Rules(
        verb_sign="ing",
        infinitive=[" > *s"],
        verb=["ing > *ed *s", "s > LEMMA", " > *ing"],
        other=["wards? > ", "s > LEMMA", " > *s"],
    ),
    "es": _IBERIAN,
    "fr": Rules(
        verb_sign="ait",
        infinitive=["er > é ez", " > *ez *it"],
        verb=[
            "ais > ait LEMMA",
            "ait > ais aient",
            "es > e LEMMA",
            "(?<!é)e > LEMMA ent",
            "(?<=[^eé])s > LEMMA",
            "ent > e LEMMA",
            " > LEMMA",
        ],
        other=["[sx] > -", " > s x"],
    ),
    "it": Rules(
        verb_sign="ndo",
        infinitive=["are > o a", "[ei]re > o e"],
        verb=["ndo > *to", " > LEMMA *ndo"],
        other=["o > i", "a > e", "e > i", "i > o e"],
    ),
    "pt": _IBERIAN,
}


def candidates(word: str, lemma: str, forms: list[str], rules: list[str]) -> Iterator[str]:
    for rule in rules:
        pattern, _, replacements = rule.partition(" > ")
        if found := re.search(f"{pattern}$", word):
            for new in replacements.split():
                if new == "LEMMA":
                    yield lemma
                elif new.startswith("*"):
                    yield next((form for form in forms if form.endswith(new[1:])), "")
                else:
                    yield word[: found.start()] + new.strip("-")
            return


def by_rule(language: str) -> dict[str, list[str]]:
    rules = RULES[language]
    ranks = {word: rank for rank, word in enumerate(wordfreq.top_n_list(language, COMMON_WORDS))}
    families: dict[str, list[str]] = defaultdict(list)
    for form, lemma in DefaultDictionaryFactory().get_dictionary(language).items():
        if form.isalpha() and form[0].isupper() == lemma[0].isupper() and not is_name(form):
            families[lemma].append(form)

    table = {}
    for lemma, family in families.items():
        if not lemma.islower():  # a name, or a German noun, whose article is the likelier mistake
            continue
        is_verb = any(form.endswith(rules.verb_sign) for form in set(family) - {lemma})
        common = {form for form in (lemma, *family) if form.casefold() in ranks}
        forms = sorted(common, key=lambda form: (ranks[form.casefold()], form))
        for word in forms:
            if len(word) < 3 or ranks[word.casefold()] < FUNCTION_WORDS:
                continue
            verb_rules = rules.infinitive if word == lemma else rules.verb
            wrong = candidates(word, lemma, forms, verb_rules if is_verb else rules.other)
            if found := [form for form in wrong if form in common and form != word]:
                table[word] = found
    return table


def listed(language: str) -> dict[str, list[str]]:
    lines = tomllib.loads((TOOLS / "decoy_words.toml").read_text(encoding="utf-8"))[language]
    table = {}
    for line in lines.splitlines():
        words, arrow, wrong = line.partition(">")
        for word in words.split():
            table[word] = [form for form in (wrong if arrow else words).split() if form != word]
    return table


def main() -> None:
    for language in RULES:
        rows = []
        for word, forms in sorted((by_rule(language) | listed(language)).items()):
            fit = [form for form in dict.fromkeys(forms) if suits_school(form, language)]
            if fit:
                rows.append(f"{word}\t{' '.join(fit[:MOST_FORMS])}\n")
        path = TOOLS.parent / "bundled" / "decoys" / f"{language}.tsv.gz"
        path.write_bytes(gzip.compress("".join(rows).encode(), mtime=0))
        print(f"{path.name}: {len(rows):,} words")


if __name__ == "__main__":
    main()
