"""Picks a match's words, from the host's list, a deck or the topic lists."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain
from random import Random

from wordrace.language.codes import language_name
from wordrace.modes.interface import LessonLine, OwnLine, Source, in_rounds
from wordrace.modes.vocabulary import topic_lists
from wordrace.modes.vocabulary.card import WordCard
from wordrace.modes.vocabulary.glossary import WORD, Entry, Glossary, read_entry
from wordrace.modes.vocabulary.item import WordRun
from wordrace.modes.vocabulary.wrong_choices import with_wrong_choices
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import RoomSettings

MAX_LETTERS = 80  # of an answer
DEFAULT_LANGUAGE = "en"

_LEVELS = {"easy": "A1", "medium": "A2", "hard": "B1"}
_PROBLEMS = {
    "no_translation": "needs a translation, like this: el perro = the dog",
    "no_word": "has no word to ask.",
    "too_long_to_type": f"is over {MAX_LETTERS} letters, which is too long to type in a race.",
}


def read_own(line: LessonLine, source: Source) -> OwnLine:
    entry = read_entry(line, source.settings.language)
    if problem := _problem(entry):
        return OwnLine(line.text, problem=problem, detail=line.text)
    return OwnLine(entry.printed[WORD])


def choose_runs(source: Source, count: int, rng: Random) -> list[WordRun]:
    settings = source.settings
    language = settings.language
    if source.own:
        entries = [_own_entry(line, language) for line in source.own_lines]
        rounds = in_rounds(entries, source.own_per_round)[:count]
        lesson = [read_entry(line, language) for line in source.lesson.words]
        glossary = Glossary(lesson + entries)
    else:
        glossary, entries = _drawn_from(source)
        fresh = _unseen(rng.sample(entries, len(entries)), source.seen)
        rounds = in_rounds(fresh[: count * settings.questions], settings.questions)
    return [
        WordRun(tuple(_card(entry, glossary, settings, rng) for entry in _merged(run, language)))
        for run in rounds
    ]


def _problem(entry: Entry) -> str:
    if WORD not in entry.sides:
        return "no_word"
    if not entry.meanings:
        return "no_translation"
    is_long = any(len(side.headword) > MAX_LETTERS for side in entry.sides.values())
    return "too_long_to_type" if is_long else ""


def _own_entry(line: LessonLine, language: str) -> Entry:
    entry = read_entry(line, language)
    if problem := _problem(entry):
        raise Refused("unplayable", f"“{line.text}” {_PROBLEMS[problem]}", detail=line.text)
    return entry


def _drawn_from(source: Source) -> tuple[Glossary, list[Entry]]:
    settings = source.settings
    language = settings.language
    if source.sentences is not None:
        glossary = Glossary(read_entry(line, language) for line in source.lesson.words)
        return glossary, [entry for entry in glossary.entries if not _problem(entry)]
    glossary = topic_lists.glossary_of(language)
    level = settings.level or _LEVELS.get(settings.difficulty or "")
    entries = topic_lists.tagged(glossary.entries, level, settings.topics)
    if not entries and settings.mode == WordRun.mode:  # a mixed match has its other activities
        lacking = "of this level and topic" if glossary.entries else f"in {language_name(language)}"
        message = f"There is no built-in word list {lacking}. Paste your own, or pick a deck."
        raise Refused("nothing_to_play", message, detail=WordRun.mode)
    return glossary, entries


def _unseen(entries: Iterable[Entry], answers: Collection[str]) -> list[Entry]:
    """One for each word. A phrase with a comma is looked for by its pieces, as answers list it."""
    seen = {piece for answer in answers for piece in answer.split(", ")}
    fresh = (entry for entry in entries if not seen.issuperset(entry.headword.split(", ")))
    return list({entry.headword: entry for entry in fresh}.values())


def _merged(entries: Sequence[Entry], language: str) -> Iterator[Entry]:
    """A round asks a word once, with all the meanings that its lines give."""
    by_word: dict[str, list[Entry]] = {}
    for entry in entries:
        by_word.setdefault(entry.headword, []).append(entry)
    for first, *others in by_word.values():
        lines = first, *others
        meanings = {
            code: " / ".join(dict.fromkeys(own.printed[code] for own in lines if code in own.sides))
            for line in lines
            for code in line.meanings
        }
        example = next((own.example for own in lines if own.example), "")
        merged = LessonLine(first.printed[WORD], meanings, example, first.tags)
        yield read_entry(merged, language) if others else first


def _card(entry: Entry, glossary: Glossary, settings: RoomSettings, rng: Random) -> WordCard:
    meanings = entry.meanings
    wishes = settings.hint, settings.name_language, DEFAULT_LANGUAGE, *meanings
    through = next(language for language in wishes if language and language in meanings)
    reverse = settings.direction == "from" or (settings.direction == "both" and rng.random() < 0.5)
    sides = {language: (WORD, language) if reverse else (language, WORD) for language in meanings}
    synonyms = {language: glossary.synonyms(entry, *sides[language]) for language in meanings}
    card = WordCard(
        language=settings.language,
        word=entry.printed[WORD],
        meanings=meanings,
        through=through,
        example=entry.example,
        reverse=reverse,
        synonyms={language: found for language, found in synonyms.items() if found},
        tags=entry.tags,
    )
    candidates = glossary.unlike(entry, rng)
    if settings.answering == "choose":
        candidates = chain(candidates, _borrowed(entry, settings.language, rng))
    return with_wrong_choices(card, candidates)


def _borrowed(entry: Entry, language: str, rng: Random) -> Iterator[Entry]:
    """For a short list. Being a generator, it reads the topic lists only if it is reached."""
    yield from topic_lists.glossary_of(language).unlike(entry, rng)
