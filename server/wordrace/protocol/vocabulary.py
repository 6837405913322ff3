"""What the vocabulary race sends."""

from typing import Literal

from msgspec import Struct

from wordrace.protocol.questions import QuestionGraded, QuestionsRound
from wordrace.protocol.settings import ArticleRule

Slip = Literal["accent", "article", "no_article"]


class VocabularyQuestion(Struct):
    item: int  # goes back in `answer`; differs each time a word is asked
    prompt: str  # as printed; empty for a player who listens
    prompt_language: str
    answer_language: str
    direction: Literal["ltr", "rtl"]  # of the answer
    letters: str  # for keys on the screen; they depend only on the language
    choices: list[str] | None  # nothing when the answer is typed
    line: int | None = None  # of `speech`, for a player who listens


class VocabularyRound(QuestionsRound, tag="round", kw_only=True):
    question: VocabularyQuestion | None
    articles: ArticleRule
    loose_accents: bool


class VocabularyGraded(QuestionGraded, tag="graded", kw_only=True):
    """In an exam it has no answer and no slips."""

    question: VocabularyQuestion | None
    answer: str | None = None  # the usual one
    printed: str | None = None  # all of them, as the list has them
    slips: tuple[Slip, ...] = ()  # named whether or not they passed


class VocabularyEntry(Struct):
    word: str  # as printed, like the meanings
    meanings: dict[str, str]  # by language
    usual: str  # the language of the meaning for those whose own is missing
    example: str


class VocabularySolution(Struct):
    words: list[VocabularyEntry]
