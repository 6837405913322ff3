"""One word to ask, with its meaning in every language that the list has."""

from typing import Self

from msgspec import Struct, structs

from wordrace.modes.vocabulary.side import Form, cached_side
from wordrace.protocol.vocabulary import VocabularyEntry


class WordCard(Struct, frozen=True, omit_defaults=True):
    language: str
    word: str  # as printed, like the meanings
    meanings: dict[str, str]  # by language
    through: str  # the language of the meaning that is shown or, if `reverse`, asked for
    example: str = ""
    reverse: bool = False
    # These two are by the meaning's language, since "bank" has other synonyms than "banque".
    synonyms: dict[str, tuple[str, ...]] = {}  # other lines' answers, which pass here too
    wrong: dict[str, tuple[str, ...]] = {}  # choices
    tags: tuple[str, ...] = ()
    granted: tuple[str, ...] = ()  # by a ruling

    @property
    def headword(self) -> str:
        return cached_side(self.word, self.language).headword

    @property
    def label(self) -> str:
        """It differs by direction, so that a ruling on a meaning makes no word right."""
        return f"{self.headword} = ?" if self.reverse else self.headword

    @property
    def topic(self) -> str:
        return ""

    @property
    def prompt(self) -> str:
        return self.word if self.reverse else self.meanings[self.through]

    @property
    def prompt_language(self) -> str:
        return self.language if self.reverse else self.through

    @property
    def wanted(self) -> str:
        return self.meanings[self.through] if self.reverse else self.word

    @property
    def answer_language(self) -> str:
        return self.through if self.reverse else self.language

    @property
    def answers(self) -> tuple[str, ...]:
        return cached_side(self.wanted, self.answer_language).headword, *self.granted

    @property
    def passing(self) -> tuple[str, ...]:
        """As printed: what is wanted, and its synonyms."""
        return self.wanted, *self.synonyms.get(self.through, ())

    @property
    def forms(self) -> list[Form]:
        """All that the list makes right."""
        language = self.answer_language
        return [form for own in self.passing for form in cached_side(own, language).forms]

    def with_answers(self, answers: tuple[str, ...]) -> Self:
        return structs.replace(self, granted=answers[1:])

    def in_language(self, language: str | None) -> Self:
        if language == self.through or language not in self.meanings:
            return self
        return structs.replace(self, through=language)

    def entry(self) -> VocabularyEntry:
        return VocabularyEntry(self.word, self.meanings, self.through, self.example)
