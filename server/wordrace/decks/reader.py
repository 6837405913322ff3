"""The one reader of users' files: it finds each file's format and hands it on."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from msgspec import Struct

from wordrace.decks.anki import anki_table
from wordrace.decks.corpus import CorpusReader
from wordrace.decks.delimited import delimited_table
from wordrace.decks.draft import Draft
from wordrace.decks.jsonl import is_jsonl, read_jsonl
from wordrace.decks.layouts import as_published, resaved_layout
from wordrace.decks.lesson import read_lesson
from wordrace.decks.limits import COMMAND_LIMITS, Allowance, Limits
from wordrace.decks.lines import Lines
from wordrace.decks.problems import Skipped, Unreadable, quoted
from wordrace.decks.progress import Progress, silent
from wordrace.decks.shape import Shape
from wordrace.decks.table import Table
from wordrace.decks.unpacking import unpack
from wordrace.decks.workbook import sheet_tables
from wordrace.language.codes import language_code, normal_code
from wordrace.language.sentence import Sentence

LEFT_OUT = ("", "-")  # in place of a language, for a column that is not wanted


class Reading(Struct):
    sentences: list[Sentence]  # the whole deck, existing sentences first
    new: int  # how many of them the deck did not have
    is_corpus: bool  # from Tatoeba or ManyThings, rather than someone's own lesson
    skipped: list[Skipped]  # the first 1,000
    skipped_count: int
    warnings: list[Skipped] = []  # about rows that were kept
    shape: Shape | None = None  # of the first table


def read_deck(
    paths: Path | Sequence[Path],
    languages: Sequence[str] | None = None,
    *,
    existing: Iterable[Sentence] = (),
    limits: Limits = COMMAND_LIMITS,
    progress: Progress = silent,
) -> Reading:
    codes = ["" if name.strip() in LEFT_OUT else named_language(name) for name in languages or ()]
    draft = Draft(Allowance(limits), existing)
    _read_files([paths] if isinstance(paths, Path) else paths, codes, draft, progress)
    if not draft.read_count:
        first = draft.skipped[0] if draft.skipped else None
        cause = f" Line {first.line} was skipped. {first.message}" if first else ""
        wanted = " in these languages" if codes and not first else ""
        raise Unreadable("empty", f"No sentences{wanted} were found.{cause}")
    return finish(draft, progress)


def named_language(name: str) -> str:
    if code := normal_code(name) or language_code(name):
        return code
    raise Unreadable(
        "unknown_language",
        f"{quoted(name)} is no language. Use a name or a code, such as German or de.",
    )


def finish(draft: Draft, progress: Progress) -> Reading:
    progress("analysing", 0, 1)
    sentences = draft.analysed()
    progress("analysing", 1, 1)
    return Reading(sentences, draft.new_count, draft.is_corpus, draft.skipped, draft.skipped_count)


def _read_files(
    paths: Sequence[Path], languages: Sequence[str], draft: Draft, progress: Progress
) -> None:
    corpus = CorpusReader(draft, languages, progress)

    def read_table(table: Table) -> None:
        if layout := resaved_layout(table):
            corpus.read(table, layout)
        else:
            read_lesson(table, languages, draft, progress)

    for document in (found for path in paths for found in unpack(path, draft.allowance)):
        if document.is_workbook:
            _read_sheets(sheet_tables(document, draft.allowance), read_table, draft)
            continue
        lines = Lines(document, draft.allowance)
        if is_jsonl(lines):
            read_jsonl(lines, draft, progress)
        elif notes := anki_table(lines):
            read_lesson(notes, languages, draft, progress)
        elif published := as_published(lines):
            corpus.read(*published)
        else:
            read_table(delimited_table(lines, languages))
    corpus.follow_links()


def _read_sheets(sheets: list[Table], read_table: Callable[[Table], None], draft: Draft) -> None:
    """A sheet of notes beside the lesson is reported; it fails the import only if all do."""
    read_before = draft.read_count
    unclear = []
    for sheet in sheets:
        try:
            read_table(sheet)
        except Unreadable as error:
            if error.code not in ("languages_needed", "column_count", "empty"):
                raise
            draft.skip(0, "unclear_sheet", sheet.name, "is left out: its languages are unclear.")
            unclear.append(error)
    if unclear and draft.read_count == read_before:
        raise max(unclear, key=lambda error: error.columns)
