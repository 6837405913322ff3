import io
from datetime import date, time

import docx
import openpyxl
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from openpyxl.styles import Font

from tests.formats.office_samples import (
    current_apkg,
    ods,
    ods_row,
    old_apkg,
    saved,
    word_list,
    word_table,
    xls,
)
from tests.formats.samples import (
    HEADER,
    LESSON,
    PAIRS,
    hints,
    sheet,
    texts,
    typed,
    workbook,
    zipped,
)
from wordrace.formats import UPLOAD_LIMITS, Unreadable
from wordrace.formats.signatures import COMPOUND_FILE
from wordrace.zstandard import zstd

ROWS = [HEADER, *PAIRS]
FORMATS = {
    "xlsx": workbook,
    "xls": xls,
    "ods": ods,
    "docx table": word_table,
    "old apkg": old_apkg,
    "current apkg": current_apkg,
    "pipes": lambda rows: typed(rows, " | "),
    "Markdown": lambda rows: (
        "# Week 3\n\n"
        + "".join(f"| {' | '.join(row)} |\n" for row in [rows[0], [":--", "--"], *rows[1:]])
    ),
}
LEGACY = {
    ("cs", "cp1250"): ["Děti pijí teplé mléko.", "Můj bratr čte knihu.", "Večer půjdeme domů."],
    ("hu", "cp1250"): ["A nővérem őszig dolgozik.", "Gyönyörű idő van.", "Ő a fűben ül."],
    ("el", "cp1253"): ["Το παιδί πίνει γάλα.", "Πού είναι ο σταθμός;", "Μένω στην Αθήνα."],
    ("he", "cp1255"): ["הילד שותה חלב.", "אני גר בעיר גדולה.", "היום יום יפה מאוד."],
    ("ar", "cp1256"): ["الولد يشرب الحليب.", "أنا أسكن في المدينة.", "الطقس جميل اليوم."],
    ("ko", "cp949"): ["저는 학생입니다.", "오늘 날씨가 좋아요.", "동생이 우유를 마셔요."],
    ("zh", "gbk"): ["我喜欢喝茶。", "今天天气很好。", "我们一起去学校。"],
}


def compound_file(stream):
    return COMPOUND_FILE + bytes(504) + f"{stream}\0".encode("utf-16-le")


def refusal(read, content, **options):
    with pytest.raises(Unreadable) as refused:
        read(content, limits=UPLOAD_LIMITS, **options)
    return refused.value


@pytest.mark.parametrize("form", FORMATS)
def test_every_format_gives_the_same_deck_without_markup_or_numbers(read, form):
    rows = [[f"{n}. <b>{en}</b>", f"{n}) {de}<br>"] for n, (en, de) in enumerate(PAIRS, 1)]
    assert hints(read(FORMATS[form]([HEADER, *rows]), name="lesson")) == LESSON


@pytest.mark.parametrize("form", FORMATS)
def test_every_format_asks_when_it_names_no_languages(read, form):
    content = FORMATS[form]([["Front", "Back"], *PAIRS])
    assert refusal(read, content, name="lesson").code == "languages_needed"
    assert hints(read(content, "en,de", name="lesson")) == LESSON


@pytest.mark.parametrize(("language", "encoding"), LEGACY)
def test_a_csv_in_its_countrys_old_encoding_keeps_its_letters(read, language, encoding):
    sentences = LEGACY[language, encoding]
    content = sheet([["en", language], *(["We are here.", text] for text in sentences)])
    assert texts(read(content.encode(encoding)), language) == sentences


@pytest.mark.parametrize("style", ["List Number", "List Bullet", "Normal"])
@pytest.mark.parametrize("separator", ["\t", " – "])
def test_a_list_in_a_word_document_is_a_lesson(read, style, separator):
    assert hints(read(word_list(map(separator.join, PAIRS), style), "en,de")) == LESSON


def word_body(paragraphs):
    document = docx.Document()
    document.element.replace(
        document.element.body, parse_xml(f"<w:body {nsdecls('w')}>{paragraphs}</w:body>")
    )
    return saved(document)


def test_a_translation_may_be_indented_under_each_item_of_a_word_list(read):
    item = (
        '<w:p><w:pPr><w:numPr><w:ilvl w:val="{}"/></w:numPr></w:pPr><w:r><w:t>{}</w:t></w:r></w:p>'
    )
    items = [item.format(level, text) for pair in PAIRS for level, text in enumerate(pair)]
    assert hints(read(word_body("".join(items)), "en,de")) == LESSON


def test_cells_that_list_sentences_side_by_side_are_rows(read):
    lists = ["\n".join(column) for column in zip(*PAIRS, strict=True)]
    assert hints(read(word_table([HEADER, lists]))) == LESSON


def test_words_that_are_struck_through_are_not_taught(read):
    runs = (
        "<w:r><w:t>Ela </w:t></w:r><w:r><w:rPr><w:strike/></w:rPr><w:t>são </w:t></w:r>"
        '<w:r><w:rPr><w:strike w:val="false"/></w:rPr><w:t>é alta.</w:t></w:r>'
    )
    for content in (word_body(f"<w:p>{runs}</w:p>"), "| pt |\n|--|\n| Ela ~~são~~ é alta. |"):
        assert texts(read(content, "pt")) == ["Ela é alta."]


def test_an_anki_field_that_turns_a_card_on_is_no_column(read):
    notes = [["Front", "Back", "Add Reverse"], *([*pair, "y"] for pair in PAIRS)]
    assert hints(read(old_apkg(notes), "en,de")) == LESSON


def test_a_word_document_reads_with_its_changes_accepted_and_without_readings(read):
    document = docx.Document()
    runs = (
        "<w:r><w:ruby><w:rt><w:r><w:t>ねこ</w:t></w:r></w:rt>"
        "<w:rubyBase><w:r><w:t>猫</w:t></w:r></w:rubyBase></w:ruby></w:r>"
        "<w:del><w:r><w:delText>を</w:delText></w:r></w:del>"
        "<w:ins><w:r><w:t>が</w:t></w:r></w:ins><w:r><w:t>好きです。</w:t></w:r>"
    )
    document.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w')}>{runs}</w:p>"))
    assert texts(read(saved(document), "ja")) == ["猫が好きです。"]


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (time(7, 45), "h:mm", "7:45"),
        (time(19, 5), "h:mm AM/PM", "7:05 PM"),
        (date(2024, 6, 9), "d-mmm", "9-Jun"),
        (date(2024, 3, 9), r"[$-407]d\. mmmm yyyy", "9. März 2024"),
        (0.25, "0%", "25%"),
        (1200.5, '#,##0.00 "€"', "1,200.50 €"),
        (1.5, "# ?/?", "1 1/2"),
        (12.0, "General", "12"),
        (2.5, 'General" kg"', "2.5 kg"),
        (-5, '"$"0.00', "-$5.00"),
        (-5, "0.00;(0.00)", "(5.00)"),
    ],
)
def test_an_excel_cell_reads_as_its_format_shows_it(read, value, number_format, shown):
    book = openpyxl.Workbook()
    book.active.append(HEADER)
    book.active.append([value, "Das steht hier."])
    book.active["A2"].number_format = number_format
    for content in (saved(book), xls([HEADER, [(value, number_format), "Das steht hier."]])):
        assert texts(read(content), "en") == [shown]


def test_a_note_beside_a_row_does_not_cost_the_row(read):
    reading = read(workbook([HEADER, [*PAIRS[0], "ask Tom"], *PAIRS[1:]]))
    assert hints(reading) == LESSON
    assert [(warning.line, warning.code) for warning in reading.warnings] == [(2, "extra_note")]


def formatted_workbook(*places):
    book = openpyxl.load_workbook(io.BytesIO(workbook(ROWS)))
    for row, column in places:
        book.worksheets[-1].cell(row, column).font = Font(bold=True)
    return saved(book)


@pytest.mark.parametrize(
    "make",
    [
        lambda: sheet(delimiter=";") + ";\r\n" * 60_000,
        lambda: formatted_workbook((1_048_576, 16_384)),
        lambda: ods(ROWS, ods_row([], repeats=1_048_571)),
        lambda: xls(ROWS, far_cell=True),
    ],
    ids=["csv", "xlsx", "ods", "xls"],
)
def test_empty_rows_and_far_cells_do_not_count_as_size(read, make):
    assert hints(read(make(), limits=UPLOAD_LIMITS)) == LESSON


ENDLESS_NOTES = """
    DROP TABLE notes;
    CREATE VIEW notes AS WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n)
    SELECT id, 1 AS mid, 'a' AS flds FROM n
"""
BOMB = 21_000_000
OVER_A_LIMIT = {
    "repeated rows": ("too_many_rows", lambda: ods(ROWS, ods_row(["a", "b"], repeats=10**9))),
    "repeated text": ("too_large", lambda: ods(ROWS, ods_row(["a" * 90_000], repeats=40_000))),
    "ods": ("too_large", lambda: ods(ROWS, " " * BOMB)),
    "docx": ("too_large", lambda: zipped({"word/document.xml": bytes(BOMB)})),
    "docx paragraphs": ("too_many_rows", lambda: word_body("<w:p><w:t>a</w:t></w:p>" * 50_001)),
    "apkg": ("too_large", lambda: zipped({"collection.anki2": bytes(BOMB)})),
    "zstd": ("too_large", lambda: zipped({"collection.anki21b": zstd.compress(bytes(BOMB))})),
    "endless notes": ("damaged", lambda: old_apkg(ROWS, then=ENDLESS_NOTES)),
    "wide xls": ("too_many_columns", lambda: xls([HEADER * 30])),
    "wide ods": ("too_many_columns", lambda: ods([HEADER * 30])),
    "wide docx": ("too_many_columns", lambda: word_table([HEADER * 30] * 2)),
    "wide apkg": ("too_many_columns", lambda: old_apkg([HEADER * 30] * 2)),
    "wide Markdown": ("too_many_columns", lambda: "|a" * 60 + "|\n" + "|-" * 60 + "|\n"),
    "formatted to the last row": (
        "empty_rows",
        lambda: zipped(
            {"xl/workbook.xml": "", "sheet1.xml": '<row s="1"><c s="1"/></row>' * 10**6}
        ),
    ),
}


@pytest.mark.parametrize("kind", OVER_A_LIMIT)
def test_the_limits_hold_for_every_format(read, kind):
    code, make = OVER_A_LIMIT[kind]
    assert refusal(read, make()).code == code


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (r"{\rtf1\ansi \f0\fs24 Ich bin hier.}", "RTF"),
        (b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n1 0 obj\n\0\1\2", "PDF"),
        ("<!DOCTYPE html>\n<p>Ich bin hier.</p>", "HTML"),
        (zipped({"Index/Document.iwa": "x"}), "Numbers"),
        (zipped({"ppt/presentation.xml": "x"}), "PowerPoint"),
        (zipped({"mimetype": "application/vnd.oasis.opendocument.text"}), "odt"),
        (compound_file("WordDocument"), "Word 97"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 11 else "",
)
def test_a_format_that_is_not_read_is_named(read, content, named):
    refused = refusal(read, content, languages="de")
    assert refused.code == "unread_format"
    assert named in refused.values["format"]


def test_a_locked_file_is_called_locked(read):
    locked = [compound_file("EncryptedPackage"), ods(ROWS, manifest="<encryption-data/>")]
    assert [refusal(read, content).code for content in locked] == ["locked"] * 2


@pytest.mark.parametrize("form", ["xls", "ods", "docx table", "old apkg", "current apkg"])
def test_a_file_that_is_cut_short_is_called_damaged(read, form):
    content = FORMATS[form](ROWS)
    assert refusal(read, content[: len(content) // 2]).code == "damaged"


@pytest.mark.parametrize(
    ("language", "sentence", "encoding"),
    [
        ("German", "Wir Straße wir.", "cp1252"),
        ("French", "Ma sœur chante.", "cp1252"),
        ("Czech", "Dobrý večer.", "cp1250"),
    ],
)
def test_a_lone_accented_word_settles_the_encoding(read, language, sentence, encoding):
    english = {"German": "We we we.", "French": "My sister sings.", "Czech": "Good evening."}
    content = f"English,{language}\n{english[language]},{sentence}\n".encode(encoding)
    assert sentence in texts(read(content))
