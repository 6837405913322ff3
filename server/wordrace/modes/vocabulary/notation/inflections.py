"""Tells a word's other forms, which are no answer, from its synonyms, which are."""

import re

from wordrace.modes.questions.spelling import folded, without_accents
from wordrace.modes.vocabulary.articles import split_article

_ENGLISH = frozenset(
    """be:was be:were bear:bore beat:beat become:became begin:began bend:bent bite:bit bleed:bled
    blow:blew break:broke bring:brought build:built burn:burnt buy:bought catch:caught
    choose:chose come:came deal:dealt dig:dug do:did draw:drew dream:dreamt drink:drank
    drive:drove eat:ate fall:fell feed:fed feel:felt fight:fought find:found flee:fled
    fly:flew forbid:forbade forget:forgot forgive:forgave freeze:froze get:got give:gave
    go:went grow:grew hang:hung have:had hear:heard hide:hid hold:held keep:kept know:knew
    lay:laid lead:led learn:learnt leave:left lend:lent lie:lay light:lit lose:lost
    make:made mean:meant meet:met pay:paid ride:rode ring:rang rise:rose run:ran say:said
    see:saw seek:sought sell:sold send:sent shake:shook shine:shone shoot:shot show:showed
    sing:sang sink:sank sit:sat sleep:slept slide:slid smell:smelt speak:spoke spell:spelt
    spend:spent stand:stood steal:stole stick:stuck sting:stung strike:struck swear:swore
    sweep:swept swim:swam swing:swung take:took teach:taught tear:tore tell:told
    think:thought throw:threw understand:understood wake:woke wear:wore win:won write:wrote
    good:better bad:worse child:children foot:feet goose:geese knife:knives leaf:leaves
    life:lives man:men mouse:mice shelf:shelves tooth:teeth wife:wives woman:women""".split()  # noqa: SIM905
)
_BETWEEN_PARTS = re.compile(r"\s*[,/;]\s*|\s[-–—]\s")
_GERMAN_FINITE = re.compile(r"(?:hat|ist|er|es) \w")
_ENDING = re.compile(
    r"[-–—\"=~⸚\u0308][-–—\" \u0308]{0,3}(?:\(e\))?[^\W\d]{0,5}-?|[äöü]u?[- ]+\w{0,3}"
)
_GERMAN_ENDING = re.compile(r"e|n|en|er|s|es|se|nen")
_PLURAL_LABEL = re.compile(r"[ ,]\s?(?:(?i:pl)\.?:?|мн\.|ج\.?) (?=\w)[^/;]*")
_PLURAL_ENDINGS = "|e|n|en|er|s|es|se|nen|x|ux|i|ien"
_OTHER_STEMS = (("mann", "leute"), ("oeil", "yeux"), ("ciel", "cieux"), ("uomo", "uomini"))


def without_principal_parts(text: str, language: str) -> str:
    """Only the first of "go, went, gone" or of "fahren, fährt, fuhr, ist gefahren"."""
    text = _PLURAL_LABEL.sub(" ", text).strip()
    first, *later = _BETWEEN_PARTS.split(text)
    if not (first and later and all(later)):
        return text
    if language == "en":
        base = split_article(first.lower(), language)[1]
        return first if f"{base.split()[0]}:{later[0].split()[0].lower()}" in _ENGLISH else text
    return first if language == "de" and _are_german_parts(first, later) else text


def _are_german_parts(first: str, later: list[str]) -> bool:
    if later[-1].startswith("am ") and later[-1].endswith(("sten", "ßten")):
        return len(later) == 2  # gut, besser, am besten
    if not (first.endswith("n") and first.split()[-1].islower()):
        return False
    if any(map(_GERMAN_FINITE.match, later)):
        return True
    if len(later) == 1:
        return later[0].endswith("t") and later[0][0] == first[0]
    return not later[0].endswith("en") and later[-1].endswith(("en", "t"))


def is_ending(text: str, language: str) -> bool:
    """As the "-n" of "die Lampe, -n"."""
    return bool(_ENDING.fullmatch(text) or (language == "de" and _GERMAN_ENDING.fullmatch(text)))


def is_plural_of(text: str, singular: str, language: str) -> bool:
    """As in "das Buch, die Bücher" and "le cheval, les chevaux"."""
    article, form = split_article(folded(text, language), language)
    own_article, word = split_article(folded(singular, language), language)
    if article and ("p" not in article.kinds or (own_article and own_article.kinds == {"p"})):
        return False
    if not (article or (language == "de" and text[:1].isupper())):
        return False
    word, form = without_accents(word), without_accents(form)
    if any(word.endswith(one) and form.endswith(many) for one, many in _OTHER_STEMS):
        return True
    stems = "|".join(re.escape(stem) for stem in (word, word[:-1], word[:-2]) if len(stem) > 1)
    return bool(stems and re.fullmatch(f"(?:{stems})(?:{_PLURAL_ENDINGS})", form))
