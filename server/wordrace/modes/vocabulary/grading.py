"""Whether what a player typed is one of a word's forms, and what kind of slip it has if any."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordrace.modes.questions.spelling import same_but_for_accents
from wordrace.modes.vocabulary.articles import VERB, Article, split_article
from wordrace.modes.vocabulary.notation.labels import without_spelt_out_stand_ins, without_stand_ins
from wordrace.modes.vocabulary.side import Form, comparable
from wordrace.protocol.vocabulary import Slip

MAX_LISTED = 4  # answers typed at once

_BETWEEN_ANSWERS = re.compile("[,;/]")


class Verdict(NamedTuple):
    right: bool
    slips: tuple[Slip, ...] = ()


def judge(text: str, forms: Sequence[Form], language: str, forgiven: frozenset[Slip]) -> Verdict:
    """Several answers at once pass if each does."""
    found = list(_near(text, forms, language))
    if found:
        slips = min(found, key=lambda own: (not forgiven.issuperset(own), len(own)))
        return Verdict(forgiven.issuperset(slips), slips)
    listed = [own for own in _BETWEEN_ANSWERS.split(text) if own.strip()]
    if not 1 < len(listed) <= MAX_LISTED:
        return Verdict(right=False)
    verdicts = [judge(own, forms, language, forgiven) for own in listed]
    if not all(own.right or own.slips for own in verdicts):
        return Verdict(right=False)
    named = dict.fromkeys(slip for own in verdicts for slip in own.slips)
    return Verdict(all(own.right for own in verdicts), tuple(named))


def _near(text: str, forms: Sequence[Form], language: str) -> Iterator[tuple[Slip, ...]]:
    """The slips against each form that the text is a try at."""
    keys = [comparable(without_stand_ins(text), language) or comparable(text, language)]
    if any(form.has_stand_in for form in forms):
        keys.append(comparable(without_spelt_out_stand_ins(without_stand_ins(text)), language))
    if language == "ar" and len(keys[0]) == len("اليد"):  # too short for `split_article` to be sure
        keys.append(keys[0].removeprefix("ال"))
    if text.isupper():
        forms = [*forms, *(form._replace(core=form.core.replace("ß", "ss")) for form in forms)]
    for key in dict.fromkeys(keys):
        split = split_article(key, language)
        for form in forms:
            # A phrase such as "Das stimmt!" keeps its first word.
            for article, core in (split,) if form.article else {split, (None, key)}:
                if core != form.core and not same_but_for_accents(core, form.core):
                    continue
                if article and form.kinds and (VERB in article.kinds) != (VERB in form.kinds):
                    continue  # "to book" is not "the book"
                accent: tuple[Slip, ...] = () if core == form.core else ("accent",)
                yield _article_slips(article, form) + accent


def _article_slips(typed: Article | None, form: Form) -> tuple[Slip, ...]:
    wanted = form.article
    if typed is None:
        return ("no_article",) if wanted and wanted.counts else ()
    if typed == wanted or not typed.counts:
        return ()
    is_rival = wanted is not None and wanted.definite == typed.definite
    return ("article",) if is_rival or (form.kinds and not typed.kinds & form.kinds) else ()
