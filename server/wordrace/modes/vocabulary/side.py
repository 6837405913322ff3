"""A word or its meaning, as printed, and every answer that this allows."""

import re
from functools import lru_cache
from typing import NamedTuple

from wordrace.modes.questions.spelling import folded, tidied
from wordrace.modes.vocabulary.articles import Article, split_article, with_whole_article
from wordrace.modes.vocabulary.english_variants import in_one_spelling
from wordrace.modes.vocabulary.notation.alternatives import alternatives, spellings
from wordrace.modes.vocabulary.notation.brackets import read_brackets
from wordrace.modes.vocabulary.notation.inflections import without_principal_parts
from wordrace.modes.vocabulary.notation.labels import (
    genders_in,
    split_labels,
    without_cases,
    without_stand_ins,
)
from wordrace.modes.vocabulary.notation.separable_verbs import with_whole_verbs

MAX_FORMS = 48
CACHED_SIDES = 8192

_PLAIN = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+)?")
_FOOTNOTE = re.compile(r"^[*°†]+ ?| ?[*°†]+(?=$|[ ,;])")
_SENTENCE = re.compile(r"[!?]|^[^a-z].* .*\w{4}\.$")


class Form(NamedTuple):
    """One right answer."""

    text: str
    article: Article | None
    core: str  # folded, without the article or a stand-in such as "sth."
    kinds: frozenset[str]  # as in `Article`; empty if the list does not say
    has_stand_in: bool = False


class Side(NamedTuple):
    forms: tuple[Form, ...]  # the usual one first; none if there is no word
    note: str  # what tells it from a namesake: "you (formal)"

    @property
    def headword(self) -> str:
        return self.forms[0].text


def read_side(printed: str, language: str) -> Side:
    # Tidying would turn the umlaut of "¨-er" into a space and an accent.
    text = _FOOTNOTE.sub("", tidied(printed.replace("¨", '"')))
    if language == "de":
        text = with_whole_verbs(with_whole_article(text))
    if _PLAIN.fullmatch(printed) and not split_labels(text)[1]:  # as most are
        return Side(tuple(own for own in [form_of(text, language)] if own.core), "")

    bare, asides = read_brackets(without_cases(text), language)
    forms: list[Form] = []
    for listed in (without_principal_parts(bare, language), *asides.others):
        found = [split_labels(own) for own in alternatives(listed, language)]
        for alternative, labels in found:
            # A bracket's label may be about any one of several words.
            labels = " ".join([labels, *asides.labels]) if len(found) == 1 else labels
            spelt = spellings(alternative, language)
            genders = genders_in(labels, language)
            forms += [form_of(own, language, genders) for own in spelt]
    # To copy it all out is no mistake, and an entry may be nothing but a bracket or a label.
    forms = [form for form in forms if form.core] + [form_of(tidied(printed), language)]
    distinct = {(form.article, form.core): form for form in reversed(forms) if form.core}
    kept = [form for form in forms if distinct.get((form.article, form.core)) is form]
    telling = [own for own in asides.labels if genders_in(own, "")]
    return Side(tuple(kept[:MAX_FORMS]), folded(" ".join(asides.notes + telling), language))


cached_side = lru_cache(CACHED_SIDES)(read_side)


def comparable(text: str, language: str) -> str:
    key = folded(text, language)
    return in_one_spelling(key) if language == "en" else key


def form_of(text: str, language: str, genders: frozenset[str] = frozenset()) -> Form:
    without = without_stand_ins(text)
    key = comparable(without, language) or comparable(text, language)
    article, core = (None, key) if _SENTENCE.search(text) else split_article(key, language)
    kinds = (article.kinds & genders or article.kinds) if article else genders
    return Form(text, article, core, kinds, without != text)
