"""The host's own nouns. What a line says of a plural is held against the dictionary."""

from collections.abc import Iterable
from itertools import zip_longest

from wordrace.modes.interface import OwnLine
from wordrace.modes.plural.dictionary import last_part, look_up
from wordrace.modes.plural.noun import Noun
from wordrace.modes.plural.short_form import ShortForm
from wordrace.modes.plural.word_list_line import (
    MAX_LETTERS,
    Entry,
    Form,
    NotOneNounError,
    read_entry,
)
from wordrace.protocol.errors import Refused

MAX_NAMED = 10  # unknown nouns in one message

_GENITIVE_ENDINGS = ("", "s", "es", "ses", "n", "en", "ns", "ens")
_REASONS = {
    "not_a_noun": f"is not a German noun of up to {MAX_LETTERS} letters. Put one on each line.",
    "other_article": "is “{}” in the dictionary. To keep your article, write the plural out too.",
    "other_plural": "has the plural “{}” in the dictionary. To keep yours, write it with “die”.",
    "no_plural": "is marked as singular or plural only, so there is nothing to ask.",
}


class _UnplayableError(Exception):
    def __init__(self, code: str, detail: str) -> None:
        self.code, self.detail = code, detail


def read_own(line: str, language: str) -> OwnLine:
    try:
        noun = _noun(line)
    except _UnplayableError as problem:
        return OwnLine(line, problem=problem.code, detail=problem.detail)
    read = OwnLine(f"{noun.label}, die {noun.plural}", noun.hint)
    if not any(noun.plural in known.plurals for known in look_up(noun.singular)):
        read.doubt, read.detail = "own_plural", f"die {noun.plural}"
    return read


def own_nouns(lines: Iterable[str], hints: Iterable[str] = ()) -> list[Noun]:
    """Names all unknown nouns at once, so that a pasted list is mended in one go."""
    nouns, unknown = [], []
    for line, hint in zip_longest(map(str.strip, lines), hints, fillvalue=""):
        if not line:
            continue
        try:
            nouns.append(_noun(line, hint))
        except _UnplayableError as problem:
            if problem.code != "unknown_noun":
                reason = _REASONS[problem.code].format(problem.detail)
                raise Refused("unplayable", f"“{line}” {reason}", detail=line) from None
            unknown.append(problem.detail)
    if unknown:
        names = ", ".join(unknown[:MAX_NAMED]) + (", …" if len(unknown) > MAX_NAMED else "")
        raise Refused(
            "unknown_item",
            f"No plural is known for {names}. Check the spelling of the singular, or give the "
            "plural like this: das Buch, die Bücher",
            detail=names,
        )
    return nouns


def _noun(line: str, hint: str = "") -> Noun:
    """The host's plurals come first; those in the dictionary still pass."""
    try:
        entry = read_entry(line)
    except NotOneNounError:
        raise _UnplayableError("not_a_noun", line) from None
    if entry.one_number:
        raise _UnplayableError("no_plural", entry.singular)
    namesakes = look_up(entry.singular)
    fitting = [noun for noun in namesakes if entry.article in ("", noun.article)]
    forms = _without_genitive(entry, fitting)
    if namesakes and not fitting and not any(isinstance(form.written, str) for form in forms):
        raise _UnplayableError("other_article", namesakes[0].label)

    plurals = [_plural(form, entry, fitting) for form in forms]
    same = max(fitting, key=lambda noun: bool({*plurals[:1]} & {*noun.plurals}), default=None)
    plurals.extend(same.plurals if same else ())
    if not plurals:
        raise _UnplayableError("unknown_noun", entry.singular)
    others = {form for noun in namesakes for form in noun.plurals + noun.lookalikes}
    hint = hint or entry.translation
    return Noun(
        same.singular if same else entry.singular,
        same.article if same else entry.article,
        tuple(dict.fromkeys(plurals)),
        tuple(sorted(others - {*plurals})),
        hint="" if _gives_away(hint, plurals) else hint,
    )


def _without_genitive(entry: Entry, fitting: list[Noun]) -> list[Form]:
    """A dictionary prints it before the plural: "das Haus, -es, ¨-er"."""
    if len(entry.forms) < 2 or entry.forms[0].insisted:
        return entry.forms
    first = entry.forms[0].written
    if isinstance(first, ShortForm):
        first = "" if first.umlaut else entry.singular + first.ending
    endings = ("",) if entry.article == "die" else _GENITIVE_ENDINGS
    is_genitive = first in (entry.singular + ending for ending in endings)
    is_plural = not fitting or any(first in noun.plurals for noun in fitting)
    if is_genitive and not (is_plural and entry.forms[1].alternative):
        # The genitive may have alternatives of its own: "das Buch, -s/-es, ¨-er".
        rest = entry.forms[1:]
        starts = [index for index, form in enumerate(rest) if not form.alternative]
        return rest[starts[0] :] if starts else rest
    return entry.forms


def _plural(form: Form, entry: Entry, fitting: list[Noun]) -> str:
    singular, written = entry.singular, form.written
    known = [plural for noun in fitting for plural in noun.plurals]
    if isinstance(written, str):
        listed = any(written in noun.plurals + noun.lookalikes for noun in fitting)
        if listed or form.insisted or not fitting:
            return written
    else:
        for plural in known or _plurals_as_compound(entry):
            if written.fits(singular, plural):
                return plural
    if known:
        raise _UnplayableError("other_plural", f"die {known[0]}")
    if isinstance(written, ShortForm) and (plural := written.spelt_out(singular) or ""):
        return plural
    raise _UnplayableError("unknown_noun", singular)


def _plurals_as_compound(entry: Entry) -> list[str]:
    return [
        entry.singular[: -len(noun.singular)] + plural.lower()
        for noun in last_part(entry.singular)
        if entry.article in ("", noun.article)
        for plural in noun.plurals
    ]


def _gives_away(translation: str, plurals: list[str]) -> bool:
    """As an example sentence in the next column may."""
    return any(plural.lower() in translation.lower() for plural in plurals)
