"""The vocabulary race. docs/teachers/vocabulary.md has the rules."""

from wordrace.game.mode import Item
from wordrace.language.codes import direction
from wordrace.language.school_filter import is_rude_name
from wordrace.modes.interface import Mode
from wordrace.modes.vocabulary.choosing import choose_runs, read_own
from wordrace.modes.vocabulary.item import WordRun
from wordrace.modes.vocabulary.puzzle import VocabularyAttempt, VocabularyPuzzle
from wordrace.modes.vocabulary.side import cached_side
from wordrace.modes.vocabulary.topic_lists import LANGUAGES


def _warm(item: Item) -> None:
    # A run carries its words, so play reads only the name filter's lists and the language codes.
    is_rude_name("")
    assert isinstance(item, WordRun)
    for card in item.cards:
        direction(card.answer_language)
        for printed in card.passing:
            cached_side(printed, card.answer_language)


MODE = Mode(
    name="vocabulary",
    languages=None,
    needs_deck=False,
    choose=choose_runs,
    warm=_warm,
    item=WordRun,
    puzzle=VocabularyPuzzle,
    attempt=VocabularyAttempt,
    read_own=read_own,
    hint_languages=LANGUAGES,
    takes="words",
    per_round=lambda settings: settings.questions,
)
