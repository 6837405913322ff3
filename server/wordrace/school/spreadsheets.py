"""The sheets of a match and of a table. A big one takes a while: call them in a thread."""

import json
from collections.abc import Mapping, Sequence
from functools import cache

from wordrace.package_paths import CLIENT
from wordrace.protocol.errors import Refused
from wordrace.school import reports
from wordrace.school.outcomes import Outcome
from wordrace.school.reports import Report
from wordrace.school.sheet_files import Column, Sheet, Value, write_csv, write_xlsx
from wordrace.school.standings import Place
from wordrace.store.matches import Answer, Played

MAX_XLSX_ANSWERS = 100_000  # at about 2 KB of memory each; a lesson has a few thousand

_WIDTHS = {
    "name": 28,
    "heat": 20,
    "item": 48,
    "mistakes": 64,
    "mistake": 48,
    "others": 64,
    "other": 48,
}  # in characters
_USUAL_WIDTH = 12
_WORDED_BY = ("shell", "race", "tags", "reports", "term")  # folders of the client
_OF_PLACE = ("name", "rank", "score", "built")

Wording = Mapping[str, str]  # by the keys of the client's strings


@cache
def wording(language: str) -> Wording:
    """The page's own strings, so that a sheet calls teams what the projector did."""
    offered = sorted(file.stem for file in (CLIENT / "reports/strings").glob("*.json"))
    if language not in offered:
        raise Refused("malformed", f"“language” must be one of {', '.join(offered)}.")
    files = (CLIENT / folder / "strings" / f"{language}.json" for folder in _WORDED_BY)
    return {key: text for file in files for key, text in json.loads(file.read_bytes()).items()}


def as_csv(played: Played, words: Wording) -> bytes:
    return write_csv(_by_pupil(reports.report(played), words))


def as_xlsx(played: Played, words: Wording) -> bytes:
    if len(played.answers) > MAX_XLSX_ANSWERS:
        raise Refused(
            "too_large", f"The Excel file holds {MAX_XLSX_ANSWERS:,} answers. Take the CSV."
        )
    report = reports.report(played)
    return write_xlsx(
        [_by_pupil(report, words), _by_item(report, words), _by_answer(played, words)]
    )


def table_as_csv(outcome: Outcome, words: Wording) -> bytes:
    return write_csv(_by_learner(outcome, words))


def table_as_xlsx(outcome: Outcome, words: Wording) -> bytes:
    sheets = [_by_learner(outcome, words)]
    if outcome.heats:
        rows = [(own.name, own.rank, own.average, own.size) for own in outcome.heats]
        columns = _columns(words, "heat", "rank", "average", "size")
        sheets.append(Sheet(words["reports.sheet.heats"], columns, rows))
    if final := outcome.final.places:
        columns = _columns(words, *_OF_PLACE)
        sheets.append(Sheet(words["reports.sheet.final"], columns, map(_place, final)))
    return write_xlsx(sheets)


def _by_learner(outcome: Outcome, words: Wording) -> Sheet:
    heats, finalists = outcome.heats_by_place(), {own.id: own.rank for own in outcome.final.places}
    rows = (
        [*_place(own), own.matches, own.average, heats.get(own.id), finalists.get(own.id)]
        for own in outcome.table.places
    )
    columns = _columns(words, *_OF_PLACE, "matches", "average")
    sheet = Sheet(words["reports.sheet.table"], columns, rows)
    return _with_those_used(sheet, _columns(words, "heat", "finalRank"))


def _place(place: Place) -> Sequence[Value]:
    return place.name, place.rank, place.score, place.built


def _by_pupil(report: Report, words: Wording) -> Sheet:
    columns = _columns(words, "name", "rank", "score", "built", "team")
    columns += [
        Column(f"{words['reports.sheet.round']} {own.number}", _USUAL_WIDTH)
        for own in report.rounds
    ]
    rows: list[Sequence[Value]] = []
    for pupil in report.pupils:
        team = None if pupil.team is None else words[f"race.team.{pupil.team}"]
        challenge = pupil.challenge and words[f"reports.challenge.{pupil.challenge}"]
        rows.append(
            [pupil.name, pupil.rank, pupil.score, pupil.built, team, *pupil.points, challenge]
        )
    sheet = Sheet(words["reports.sheet.pupils"], columns, rows)
    return _with_those_used(sheet, _columns(words, "challenge"))


def _by_item(report: Report, words: Wording) -> Sheet:
    columns = _columns(words, "item", "mode", "asked", "right", "percent", "seconds", "mistakes")
    rows: list[Sequence[Value]] = []
    for item in report.items:
        mode = words.get(f"reports.sheet.mode.{item.mode}", item.mode)
        percent = round(100 * item.right / item.asked)
        mistakes, others = (
            " | ".join(f"{own.text} ({own.count})" for own in item.mistakes if own.wrong == wrong)
            for wrong in (True, False)
        )
        counts = item.asked, item.right, percent, item.seconds
        rows.append([item.item, mode, *counts, mistakes, others, item.helps])
    sheet = Sheet(words["reports.sheet.items"], columns, rows)
    return _with_those_used(sheet, _columns(words, "others", "helps"))


def _by_answer(played: Played, words: Wording) -> Sheet:
    names = {entrant.seat: entrant.name for entrant in played.entrants}

    def row(answer: Answer) -> Sequence[Value]:
        name = names[answer.seat]
        pattern = words.get(f"reports.sheet.pattern.{answer.topic}", answer.topic)
        wrong = played.is_mistake(answer)
        return [
            answer.round,
            name,
            answer.item,
            answer.right,
            answer.given if wrong else "",
            answer.seconds,
            pattern,
            "" if wrong else answer.given,
            answer.helps,
        ]

    columns = _columns(words, "round", "name", "item", "right", "mistake", "seconds", "pattern")
    sheet = Sheet(words["reports.sheet.answers"], columns, map(row, played.answers))
    return _with_those_used(sheet, _columns(words, "other", "helps"))


def _with_those_used(sheet: Sheet, optional: Sequence[Column]) -> Sheet:
    """The rows have these further columns, of which most matches leave some empty."""
    rows, usual = list(sheet.rows), len(sheet.columns)
    columns = [*sheet.columns, *optional]
    kept = [x for x in range(len(columns)) if x < usual or any(row[x] for row in rows)]
    return Sheet(sheet.title, [columns[x] for x in kept], ([row[x] for x in kept] for row in rows))


def _columns(words: Wording, *names: str) -> list[Column]:
    return [Column(words[f"reports.sheet.{own}"], _WIDTHS.get(own, _USUAL_WIDTH)) for own in names]
