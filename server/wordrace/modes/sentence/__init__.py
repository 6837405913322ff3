"""The sentence race: drag scattered words into order. See `docs/developers/checker.md`."""

from wordrace.modes.interface import Mode, by_text
from wordrace.modes.sentence.attempt import SentenceAttempt
from wordrace.modes.sentence.choosing import choose, read_own, warm
from wordrace.modes.sentence.item import SentenceItem
from wordrace.modes.sentence.puzzle import SentencePuzzle

MODE = Mode(
    name="sentence",
    languages=None,
    needs_deck=True,
    choose=choose,
    warm=warm,
    item=SentenceItem,
    puzzle=SentencePuzzle,
    attempt=SentenceAttempt,
    read_own=by_text(read_own),
)
