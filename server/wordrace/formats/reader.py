"""The one reader of users' files: it finds each file's format and hands it on."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from wordrace.formats.draft import Draft
from wordrace.formats.files.anki_text import anki_table
from wordrace.formats.files.markdown import markdown_tables
from wordrace.formats.files.office import office_tables
from wordrace.formats.files.saved_translations import by_language
from wordrace.formats.files.sheet_unit import as_unit
from wordrace.formats.files.typed_text import is_sheet, text_table
from wordrace.formats.jsonl import is_jsonl, read_jsonl
from wordrace.formats.limits import COMMAND_LIMITS, Allowance, Limits
from wordrace.formats.lines import Lines, decoded_lines
from wordrace.formats.problems import Skipped, Unreadable, excerpt, quoted
from wordrace.formats.progress import Progress, silent
from wordrace.formats.shape import LEFT_OUT, NOTES, SEPARATORS, TEXTBOOK, Choices, Shape
from wordrace.formats.signatures import Format
from wordrace.formats.tables.continuation import continued_languages
from wordrace.formats.tables.lesson import read_lesson
from wordrace.formats.tables.table import Table
from wordrace.formats.tatoeba.corpus import CorpusReader
from wordrace.formats.tatoeba.layouts import as_published, resaved_layout
from wordrace.formats.unpacking import Upload, unpack
from wordrace.language.codes import language_code, normal_code
from wordrace.language.sentence import Sentence

PASTED = "pasted.txt"
UNCLEAR = ("languages_needed", "column_count", "same_language", "empty")


class Reading(Struct):
    sentences: list[Sentence]  # the whole deck, existing sentences first
    new: int  # how many of them the deck did not have
    is_corpus: bool  # from Tatoeba or ManyThings, rather than someone's own lesson
    skipped: list[Skipped]  # the first 1,000
    skipped_count: int
    warnings: list[Skipped] = []  # about rows that were kept
    shape: Shape | None = None  # of the first table


def read_deck(
    files: Path | Upload | Sequence[Path | Upload],
    languages: Sequence[str] | None = None,
    *,
    separator: str | None = None,
    header: bool | None = None,
    leave_out: Sequence[str] = (),
    existing: Iterable[Sentence] = (),
    limits: Limits = COMMAND_LIMITS,
    progress: Progress = silent,
) -> Reading:
    choices = choices_of(languages or (), separator, header, leave_out)
    draft = Draft(Allowance(limits), existing)
    _Import(choices, draft, progress).read([files] if isinstance(files, Path | Upload) else files)
    if not draft.read_count:
        first = draft.skipped[0] if draft.skipped else None
        cause = f" Line {first.line} was skipped. {first.message}" if first else ""
        wanted = " in these languages" if languages and not first else ""
        raise Unreadable("empty", f"No sentences{wanted} were found.{cause}", draft.shape)
    return finish(draft, progress)


def choices_of(
    languages: Sequence[str],
    separator: str | None,
    header: bool | None,
    leave_out: Sequence[str] = (),
) -> Choices:
    names = [*SEPARATORS, TEXTBOOK]
    if separator and separator not in names:
        message = f"{quoted(separator)} is no separator. Use one of {', '.join(names)}."
        raise Unreadable("unknown_separator", message, name=excerpt(separator))
    codes = ["" if name.strip() in ("", LEFT_OUT) else named_language(name) for name in languages]
    return Choices(tuple(codes), separator or None, header, tuple(leave_out))


def named_language(name: str) -> str:
    if name.strip() == NOTES:
        return NOTES
    if code := normal_code(name) or language_code(name):
        return code
    raise Unreadable(
        "unknown_language",
        f"{quoted(name)} is no language. Use a name or a code, such as German or de.",
        name=excerpt(name),
    )


def finish(draft: Draft, progress: Progress) -> Reading:
    progress("analysing", 0, 1)
    sentences = draft.analysed()
    progress("analysing", 1, 1)
    return Reading(
        sentences,
        draft.new_count,
        draft.is_corpus,
        sorted(draft.skipped, key=lambda skip: (skip.file, skip.line)),
        draft.skipped_count,
        draft.warnings,
        draft.shape,
    )


class _Import:
    def __init__(self, choices: Choices, draft: Draft, progress: Progress) -> None:
        self._choices = choices
        self._draft = draft
        self._progress = progress
        self._corpus = CorpusReader(draft, choices.languages, progress)
        self._shown_start: list[str] = []  # the first row of the table that the user is shown

    def read(self, files: Sequence[Path | Upload]) -> None:
        for file in files:
            self._read_file(file)
        self._corpus.follow_links()

    def _read_file(self, file: Path | Upload) -> None:
        """A sheet of notes beside the lesson is reported; it fails the import only if all do."""
        draft = self._draft
        read_before = draft.read_count
        unclear = []
        for table in self._sheets(file):
            try:
                self._read_sheet(table, follows_lesson=draft.read_count > read_before)
            except Unreadable as error:
                if error.code not in UNCLEAR:
                    raise
                draft.skip(
                    0, "unclear_sheet", table.name, "is left out: its languages are unclear."
                )
                unclear.append(error)
        if unclear and draft.read_count == read_before:
            raise max(unclear, key=lambda error: error.columns)

    def _read_sheet(self, table: Table, *, follows_lesson: bool) -> None:
        try:
            self._read_table(table)
        except Unreadable as error:
            first = self._draft.shape
            if not (follows_lesson and first and error.shape and error.code == "languages_needed"):
                raise
            if not (languages := continued_languages(first, error.shape)):
                raise
            choices = replace(self._choices, languages=languages, header=False)
            read_lesson(table, choices, self._draft, self._progress)

    def _sheets(self, file: Path | Upload) -> Iterator[Table]:
        """Those of the file's documents that can hold several. The others are read on the way."""
        allowance = self._draft.allowance
        for document in unpack(file, allowance):
            if document.format is not Format.TEXT:
                yield from office_tables(document, self._choices, allowance)
                continue
            lines = decoded_lines(document.name, document.data, allowance)
            if tables := markdown_tables(lines, allowance):
                yield from tables
            else:
                self._read_text(lines)

    def _read_text(self, lines: Lines) -> None:
        if is_jsonl(lines):
            read_jsonl(lines, self._draft, self._progress)
        elif notes := anki_table(lines):
            read_lesson(notes, self._choices_for(notes), self._draft, self._progress)
        elif self._choices.separator in (None, "tab") and (published := as_published(lines)):
            self._corpus.read(*published)
        else:
            choices = replace(self._choices, separator=None) if self._draft.shape else self._choices
            self._read_table(text_table(lines, choices))

    def _read_table(self, table: Table) -> None:
        if table.languages:
            read_lesson(table, self._choices, self._draft, self._progress)
        elif layout := resaved_layout(table):
            self._corpus.read(table, layout)
        else:
            table = by_language(table)
            choices = self._choices_for(table)
            table = as_unit(table, choices) if is_sheet(table) else table
            read_lesson(table, choices, self._draft, self._progress)

    def _choices_for(self, table: Table) -> Choices:
        """The user has seen one table. Another that starts differently keeps its own header."""
        start = [*table.labels] or next(table.filled(), (0, []))[1]
        if self._draft.shape is None:
            self._shown_start = start
        return self._choices if start == self._shown_start else replace(self._choices, header=None)
