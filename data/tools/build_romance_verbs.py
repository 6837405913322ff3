"""Builds the Spanish and French verb and adjective tables that the word-order rules read.

    python data/tools/build_romance_verbs.py MANYTHINGS_FOLDER

simplemma gives each form one base word, so it calls "cuenta" a noun and no verb. Such forms are
won back from their neighbours in the conjugation. Tatoeba shows which verb forms are nouns too.
"""

import gzip
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from hashlib import sha256
from itertools import pairwise
from pathlib import Path

from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from wordfreq import get_frequency_dict

TABLES = Path(__file__).parents[1] / "bundled" / "word_order"
CORPUS = {"es": "spa", "fr": "fra"}
RAREST_FORM = 1.5e-8
RAREST_VERB = 1e-7  # a rarer verb would only make nouns look ambiguous
FEWEST_FORMS = 12  # a noun that ends like an infinitive has far fewer
INFINITIVE = {"es": r".*(ar|er|ir|ír)", "fr": r".*(er|ir|ïr|re)"}
BEFORE_NOUNS = {
    "es": "el un una unos unas mi mis tu tus su sus del al esta de en con sin por muy mucha es",
    "fr": "un une des du mon ma mes ton ta tes son sa ses votre notre cette au aux de très est",
}
# An ending that only verbs have, and the endings that take its place in the same tense.
NEIGHBOURS = {
    "es": {"an": "a as o", "en": "e es o", "ando": "ado ada ados adas", "iste": "o"},
    "fr": {"ent": "e es", "ait": "ais ant", "iez": "ions", "issent": "is it"},
}
PARTICIPLE = {
    "es": r"(.*(ad|id|íd|iert|uelt|uest|crit|uert|vist|dich|hech|frit)|rot)[oa]s?",
    "fr": r".*(é|[^a]i|u|û|ert|int|mort|mis|pris|quis|ssis|crit|uit)(e|es)?|.*(é|ert|int|mort)s",
}
VERY = {"es": ("muy", "tan", "bastante"), "fr": ("très", "plutôt", "vraiment", "assez")}
# Forms that belong to two verbs, or that no ending gives away.
IRREGULAR = {
    "es": """es ser s, son ser l, era ser s, fue ser s, fui ser f, fueron ser l, sé saber f,
        he haber f, ha haber s, hay haber s, hizo hacer s, está estar s, ve ver s, di dar f,
        da dar s, dio dar s, vio ver s, va ir s, ven venir f, haz hacer f, pon poner f,
        ten tener f, sal salir fn, vino venir sn, siento sentir f, creo creer f, pido pedir f,
        mido medir f, cuido cuidar f, olvido olvidar f, olvida olvidar s, pida pedir s,
        decido decidir f, mando mandar fn, roto romper pn, sostén sostener fn, hecho hacer pn,
        dicho decir p, visto ver p, escrito escribir pn, puesto poner pn, vuelto volver p,
        muerto morir pn, haya haber s""",
    "fr": """suis être f, est être f, été être pn, sommes être f, a avoir f, as avoir f, ai avoir f,
        eu avoir p, fait faire fpn, faite faire p, faits faire pn, faites faire fp, dit dire fp,
        dits dire p, dite dire p, dites dire f, va aller f, vit vivre f, vis vivre f,
        mort mourir pn, morte mourir p, né naître p, puis pouvoir f, pu pouvoir p, dû devoir p,
        bois boire fn, lit lire fn, sort sortir fn, part partir fn, cours courir fn,
        court courir fn, tue tuer f, avions avoir fn, plu plaire p, su savoir p, faut falloir f""",
}


def paradigms(language: str, lemmas: Mapping[str, str]) -> dict[str, set[str]]:
    """The forms of each verb, the commonest verb first."""
    frequency = get_frequency_dict(language)
    forms = defaultdict(set)
    for form, lemma in lemmas.items():
        if form.isalpha() and form.islower():
            forms[lemma].add(form)
    verbs = [
        lemma
        for lemma, own in forms.items()
        if len(own) >= FEWEST_FORMS
        and re.fullmatch(INFINITIVE[language], lemma)
        and frequency.get(lemma, 0) >= RAREST_VERB
    ]
    verbs.sort(key=lambda verb: (-frequency[verb], verb))
    return {verb: forms[verb] | {verb, *_lost_forms(language, verb, forms[verb])} for verb in verbs}


def _lost_forms(language: str, verb: str, forms: set[str]) -> Iterator[str]:
    for form in forms:
        for ending, others in NEIGHBOURS[language].items():
            if form.endswith(ending) and not form.endswith(("aban", "ían", "ran", "sen", "aient")):
                yield from (form.removesuffix(ending) + other for other in others.split())
    if language == "es":
        stem = verb[:-2] + ("ad" if verb.endswith("ar") else "id")
        yield from (stem + ending for ending in ("o", "a", "os", "as"))
        yield from (verb[:-2] + e for e in ("o", "a", "as") if verb[:-1] + "n" in forms)
    elif verb.endswith("er"):
        yield from (verb[:-2] + ending for ending in ("é", "ée", "és", "ées"))
    else:
        participles = (form for form in forms if form.endswith(("i", "u", "it", "ert")))
        yield from (form + ending for form in participles for ending in ("e", "es", "s"))


def spanish_reading(form: str, verb: str, forms: set[str]) -> str:
    if re.fullmatch(r".*(r|ndo)(me|te|se|nos|os|l[aeo]s?){1,2}", form) and form != verb:
        return "" if form.startswith(verb[:-2]) and len(form) > len(verb) + 1 else "f"
    if re.fullmatch(r".*[áéí].+(me|te|se|nos|l[aeo]s?)", form):
        return ""  # pronouns on the end are cut off when a sentence is read
    if form.endswith(("ando", "iendo", "yendo")) and form[:-1] + "en" not in forms:
        return "g"
    if re.fullmatch(PARTICIPLE["es"], form) and form.rstrip("s")[:-1] + "an" not in forms:
        return "p"
    if form.endswith("n"):
        return "l"
    strong_past = form[:-1] + "iste" in forms and form[:-1] != verb[:-2]  # dijo, tuvo
    if form.endswith("o"):
        return "s" if strong_past else "f"
    third = form.endswith(("a", "e", "á", "ó")) and not (strong_past or form.endswith("ste"))
    return "s" if third else "f"


def french_reading(form: str, verb: str) -> str:
    if form.endswith("ant"):
        return "g"
    if verb.endswith("er"):
        return "p" if re.fullmatch(r".*ée?s?", form) else "f"
    if re.fullmatch(r".*(int|crit|uit|dit|fait|mis|pris|[^a]is|us)", form):
        return "fp"
    return "p" if re.fullmatch(PARTICIPLE["fr"], form) else "f"


def neighbours(language: str, folder: Path) -> list[tuple[str, str]]:
    """Each word of the corpus, after the one before it."""
    with gzip.open(folder / f"{CORPUS[language]}.txt.gz", "rt", encoding="utf-8") as lines:
        texts = {line.split("\t")[1].strip() for line in lines}
    return [
        pair
        for text in texts
        if sha256(text.encode()).hexdigest()[0] not in "01"  # those are kept for measuring
        for pair in pairwise(["", *re.findall(r"\w+|[,.?!]", text.lower())])
    ]


def often_after(cues: Collection[str], pairs: list[tuple[str, str]], share: float) -> set[str]:
    total = Counter(word for _, word in pairs)
    cued = Counter(word for before, word in pairs if before in cues)
    return {word for word, count in cued.items() if count > total[word] * share}


def adjectives(language: str, pairs: list[tuple[str, str]]) -> set[str]:
    """The words that follow "very", in every gender and number."""
    lemmas = DefaultDictionaryFactory().get_dictionary(language)
    seen = {lemmas.get(word, word) for word in often_after(VERY[language], pairs, 1 / 60)}
    graded = {lemma for lemma in seen if not re.fullmatch(INFINITIVE[language], lemma)}
    return {word for _, word in pairs if word.isalpha() and lemmas.get(word, word) in graded}


def verb_table(language: str, nouns: set[str]) -> dict[str, tuple[str, str]]:
    lemmas = DefaultDictionaryFactory().get_dictionary(language)
    frequency = get_frequency_dict(language)
    verbs = paradigms(language, lemmas)
    rows: dict[str, tuple[str, str]] = {}
    for verb, forms in verbs.items():
        for form in forms:
            if frequency.get(form, 0) < RAREST_FORM or (form in rows and lemmas.get(form) != verb):
                continue
            if form == verb:
                readings = "i"
            elif language == "es":
                readings = spanish_reading(form, verb, forms)
            else:
                readings = french_reading(form, verb)
            if readings:
                noun = lemmas.get(form, verb) not in verbs or (form in nouns and form != verb)
                rows[form] = verb, readings + "n" * noun
    for form, verb, readings in map(str.split, IRREGULAR[language].split(",")):
        rows[form] = verb, readings
    return rows


def main() -> None:
    for language in CORPUS:
        pairs = neighbours(language, Path(sys.argv[1]))
        graded = adjectives(language, pairs)
        listed = "".join(f"{word}\n" for word in sorted(graded))
        (TABLES / f"{language}_adjectives.txt").write_text(listed, encoding="utf-8")
        nouns = often_after(BEFORE_NOUNS[language].split(), pairs, 1 / 25)
        rows = sorted(verb_table(language, nouns | graded).items())
        text = "".join(f"{form}\t{verb}\t{readings}\n" for form, (verb, readings) in rows)
        (TABLES / f"{language}_verbs.tsv.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
        print(language, len(rows), "forms")


if __name__ == "__main__":
    main()
