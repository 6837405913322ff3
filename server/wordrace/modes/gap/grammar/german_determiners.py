"""German articles and their like. A form is wrong if it suits the noun in no case that can be."""

from wordrace.language.word_order.grammar import word_set
from wordrace.modes.gap.grammar.forms import paradigms
from wordrace.modes.gap.grammar.reading import Reading
from wordrace.modes.gap.grammar.words import Words
from wordrace.protocol.gap import Note

NOMINATIVE, ACCUSATIVE, DATIVE, GENITIVE = range(4)
MAX_ADJECTIVES = 3

Table = dict[str, list[str]]  # the four cases for "der", "die", "das" and "plural"


def _table(stem: str, *rows: str) -> Table:
    cells = ([stem + ending.strip("-") for ending in row.split()] for row in rows)
    return dict(zip(("der", "die", "das", "plural"), cells, strict=False))


_POSSESSIVES = ("mein", "dein", "sein", "ihr", "unser")
_LIKE_EIN = ("- en em es", "e e er er", "- - em es", "e e en er")
_LIKE_DER = ("er en em es", "e e er er", "es es em es", "e e en er")
_TABLES = [
    _table("d", "er en em es", "ie ie er er", "as as em es", "ie ie en er"),
    _table("ein", *_LIKE_EIN[:3]),
    *(_table(stem, *_LIKE_EIN) for stem in ("kein", *_POSSESSIVES)),
    *(_table(stem, *_LIKE_DER) for stem in ("dies", "jed", "welch")),
]
_TABLE_OF = {form: table for table in _TABLES for row in table.values() for form in row}
_NOTES: dict[str, Note] = {"der": "definite", "ein": "indefinite"}
WITH_ENDING = frozenset(_TABLE_OF) | word_set("im am ins ans zum zur vom beim")

_EITHER_CASE = word_set("an auf hinter in neben über unter vor zwischen")
_CASES_AFTER = {
    **dict.fromkeys(word_set("aus bei mit nach seit von zu"), (DATIVE,)),
    **dict.fromkeys(word_set("durch gegen ohne"), (ACCUSATIVE,)),
    **dict.fromkeys(_EITHER_CASE, (ACCUSATIVE, DATIVE)),
}
_SUBJECTS = word_set("ich du er wir man")


def read(words: Words, at: int) -> Reading | None:
    word = words[at]
    if word not in _TABLE_OF:
        return None
    table, noun = _TABLE_OF[word], _noun_after(words, at)
    if noun is None or words[at - 1] == ",":  # a pronoun, or a verb
        return None
    genders = _genders(words.written[noun])
    cells = {
        (gender, case): table[gender][case]
        for gender in genders & table.keys()
        for case in _cases(words, at, noun, genders)
    }
    # Only a noun with an ending is masculine or neuter in the genitive.
    has_ending = words[noun].endswith(("s", "n"))
    fitting = {
        form
        for (gender, case), form in cells.items()
        if case != GENITIVE or gender in ("die", "plural") or has_ending
    }
    forms = tuple(dict.fromkeys(row[case] for case in range(4) for row in table.values()))
    wrong = tuple(form for form in forms if form not in fitting) if word in fitting else ()
    if forms[0] == "dieser":
        wrong = tuple(form for form in wrong if form != "dieses" or "das" not in genders)
    notes: list[Note] = [_NOTES[forms[0]]] if forms[0] in _NOTES else []
    cases = {case for (_, case), form in cells.items() if form == word}
    if words[at - 1] in _EITHER_CASE and len(cases) == 1 and not words.translated:
        notes.append("dative" if DATIVE in cases else "accusative")
    if len(genders) > 1 and "plural" in genders:
        numbers = {gender == "plural" for (gender, _), form in cells.items() if form == word}
        if len(numbers) == 1 and not words.translated:
            notes.append("plural" if True in numbers else "singular")
    if forms[0] in _NOTES:
        return Reading(
            "articles", notes=tuple(notes), wrong=wrong, forms=forms, settled=bool(wrong)
        )
    role = "possessive" if forms[0] in _POSSESSIVES else ""
    return Reading(
        role=role, base=forms[0], notes=tuple(notes), wrong=wrong, forms=forms, settled=bool(wrong)
    )


def _noun_after(words: Words, at: int) -> int | None:
    for place in range(at + 1, at + 2 + MAX_ADJECTIVES):
        if words.has_own_capital(place):
            return place if words[place + 1] != "-" else None
        if not (words.as_a("adjective", place) or words[place] == "sehr"):
            break
    return None


def _genders(noun: str) -> set[str]:
    found = set()
    for form in {noun, noun.removesuffix("n")}:
        for own in paradigms("de", "noun", form):
            if form in own.rows.get("plural", ()):
                found.add("plural")
            is_weak = noun.endswith("n") and "der" in own.rows["gender"]  # den Jungen
            if own.base == noun or (
                is_weak and form in own.rows.get("plural", ()) and form == noun
            ):
                found.update(own.rows["gender"])
    return found


def _cases(words: Words, at: int, noun: int, genders: set[str]) -> tuple[int, ...]:
    if words[at - 1] in _CASES_AFTER:
        return _CASES_AFTER[words[at - 1]]
    others = words.before(at) + words.after(noun)
    verbs = words.verbs_among(others)
    if _SUBJECTS & {*others} and not verbs & {"sein", "werden", "bleiben"} and "wie" not in others:
        return ACCUSATIVE, DATIVE, GENITIVE
    start = words.clause_start(at)
    nouns = sum(map(words.has_own_capital, range(start, noun + 1 + len(words.after(noun)))))
    is_subject = genders == {"der"} and words[at] == _TABLE_OF[words[at]]["der"][NOMINATIVE]
    if is_subject and verbs and nouns == 1 and at == start and not {"sie", "es", "das"} & {*others}:
        return (NOMINATIVE,)
    return NOMINATIVE, ACCUSATIVE, DATIVE, GENITIVE
