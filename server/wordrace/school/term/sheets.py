"""A term as Excel and CSV, from the figures that its page gets. Call them in a thread."""

from collections.abc import Iterator

from wordrace.school.sheet_files import Column, Sheet, Value, write_csv, write_xlsx
from wordrace.school.spreadsheets import Wording
from wordrace.school.term.accuracy import Share, Subject
from wordrace.school.term.views import Row, Term

_NAME_WIDTH, _USUAL_WIDTH = 28, 12  # in characters
_OF_HOMEWORK = ("expected", "handed_in", "late", "missing", "percent")
_OF_SHARE = ("right", "asked", "items", "share")
_NAMED_BY = {
    "topic": "tags.topic",
    "grammar": "tags.grammar",
    "pattern": "reports.pattern",
    "activity": "mode",
}


def as_csv(term: Term, words: Wording) -> bytes:
    return write_csv(_by_pupil(term, words))


def as_xlsx(term: Term, words: Wording) -> bytes:
    return write_xlsx([_by_pupil(term, words), _by_subject(term, words), _by_week(term, words)])


def _by_pupil(term: Term, words: Wording) -> Sheet:
    columns = [Column(words["reports.sheet.name"], _NAME_WIDTH)]
    columns += _columns(words, "lessons", "lessonsPercent", *_OF_HOMEWORK)
    for own in term.assignments:
        columns.append(Column(f"{own.name} ({own.day})", _USUAL_WIDTH))
        figures = (words[f"term.sheet.{name}"] for name in ("share", "score"))
        columns += [Column(f"{own.name}: {name}", _USUAL_WIDTH) for name in figures]

    def values(row: Row) -> Iterator[Value]:
        yield from (row.name, row.lessons.played, row.lessons.percent)
        yield from (row.homework[name] for name in _OF_HOMEWORK)
        for own in row.cells:
            yield from (
                (words[f"term.state.{own.state}"], own.percent, own.score) if own else [None] * 3
            )

    return Sheet(words["term.homework"], columns, ([*values(row)] for row in term.pupils))


def _by_subject(term: Term, words: Wording) -> Sheet:
    rows = ([*_named(own, words), *_figures(own.accuracy)] for own in term.subjects)
    return Sheet(words["term.sheet.subjects"], _columns(words, "kind", "subject", *_OF_SHARE), rows)


def _by_week(term: Term, words: Wording) -> Sheet:
    rows = (
        [*_named(own, words), str(week.monday), words[f"term.{where}"], *_figures(share)]
        for own in term.subjects
        for week in own.weeks
        for where, share in (("lessons", week.lessons), ("homework", week.homework))
        if share
    )
    columns = _columns(words, "kind", "subject", "week", "where", *_OF_SHARE)
    return Sheet(words["term.sheet.weeks"], columns, rows)


def _named(subject: Subject, words: Wording) -> tuple[str, str]:
    name = words.get(f"{_NAMED_BY.get(subject.kind)}.{subject.name}", subject.name)
    return words[f"term.kind.{subject.kind}"], name


def _figures(share: Share) -> list[Value]:
    """As on the page, too few answers have no percentage."""
    return [share.right, share.asked, share.items, None if share.few else share.percent]


def _columns(words: Wording, *names: str) -> list[Column]:
    return [
        Column(
            words[f"term.sheet.{own}"], _NAME_WIDTH if own in ("kind", "subject") else _USUAL_WIDTH
        )
        for own in names
    ]
