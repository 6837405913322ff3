"""Which headers mean a note for the players. "Comment" or "My notes" may be private, and do not."""

import re

from wordrace.formats.tables.labels import plain_label, read_label

_NOTE = (
    r"notes?|tips?|explanations?|notiz(?:en)?|tipps?|hinweise?|erklärung(?:en)?|anmerkung(?:en)?"
    r"|notas?|consejos?|explicaci(?:ón|on|ones)|remarques?|astuces?|conseils?|explications?"
    r"|ملاحظة|ملاحظات|شرح"
)
_GRAMMAR_BEFORE = r"grammar |grammatik[- ]?"
_GRAMMAR_AFTER = r" de grammaire| grammaticales?| de gramática| gramatical(?:es)?| نحوية"
NOTE_LABEL = re.compile(rf"(?:{_GRAMMAR_BEFORE})?(?:{_NOTE})(?:{_GRAMMAR_AFTER})?")


def note_language(cell: str) -> str | None:
    """The language whose sentences the column's notes are for: "" for all, None if it has none."""
    label = plain_label(cell)
    if NOTE_LABEL.fullmatch(label):
        return ""
    if around := re.fullmatch(r"(.+) \((.+)\)", label):
        note, owner = around.groups()
    else:
        owner, _, note = label.partition(" ")
    if not NOTE_LABEL.fullmatch(note):
        return None
    named = read_label(owner)
    return named.language if named.is_exact and named.language else None
