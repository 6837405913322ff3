import bz2
import csv
import gzip
import pickle

import pytest

from tests.formats.samples import (
    HEADER,
    LESSON,
    PAIRS,
    hints,
    sheet,
    skips,
    typed,
    workbook,
    zipped,
)
from wordrace.formats import Unreadable

NUMBERED = [[number, *pair] for number, pair in enumerate(PAIRS, 1)]
SAVED = {
    "commas": sheet(),
    "semicolons": sheet(delimiter=";"),
    "tabs": sheet(delimiter="\t"),
    "typed tabs": typed([HEADER, *PAIRS]),
    "all quoted": sheet(quoting=csv.QUOTE_ALL),
    "old Mac line ends": sheet(lineterminator="\r"),
    "BOM": sheet().encode("utf-8-sig"),
    "UTF-16": sheet(delimiter="\t").encode("utf-16"),
    "Windows-1252": sheet(delimiter=";").encode("cp1252"),
    "sep line": "sep=;\n" + sheet(delimiter=";"),
    "title": sheet([["Week 3, at home", ""], [], HEADER, *PAIRS]),
    "language as title": sheet([["German"], HEADER, *PAIRS]),
    "gaps": sheet([["", *row, ""] for row in [HEADER, ["", ""], *PAIRS]]),
    "header repeated": sheet([HEADER, *PAIRS[:2], HEADER, *PAIRS[2:]]),
    "codes": sheet([[" EN ", "deu"], *PAIRS]),
    "own names": sheet([["englisch", "DEUTSCH"], *PAIRS]),
    "numbered": sheet([["id", *HEADER], *NUMBERED]),
    "pasted spaces": sheet().replace(" ", "\xa0"),
    "decomposed": sheet().replace("ü", "u\u0308"),
    "gzip": gzip.compress(sheet().encode()),
    "bzip2": bz2.compress(sheet().encode()),
    "zip": zipped({"a/lesson.csv": sheet(), "__MACOSX/._lesson.csv": b"\0", "a.png": b"\0"}),
    "xlsx": workbook([["Week 3"], [], HEADER, *PAIRS]),
    "xlsx with notes": workbook([["Print this on Monday."]], [["No", *HEADER], *NUMBERED]),
}
WITHOUT_HEADER = {
    "commas": sheet(PAIRS),
    "tabs": typed(PAIRS),
    "numbered": sheet(NUMBERED, delimiter=";"),
    "title": typed([["Week 3"], *PAIRS]),
    "front and back": sheet([["Front", "Back"], *PAIRS]),
    "half named": sheet([["English", "Translation"], *PAIRS]),
    "Quizlet dashes": typed(PAIRS, " - "),
    "Quizlet on one line": typed(PAIRS).replace("\n", ";"),
    "older Anki": typed([f"<b>{en}</b>", f"{de}&nbsp;[sound:a.mp3]"] for en, de in PAIRS),
    "Anki": "#separator:Semicolon\n#html:true\n#guid column:1\n#tags column:4\n"
    + sheet([["x#Yz", f"<div>{en}</div>", f"{de}<br>", "a b"] for en, de in PAIRS], delimiter=";"),
    "xlsx": workbook(PAIRS),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_lesson_is_the_same_deck_however_it_was_saved(read, form):
    reading = read(SAVED[form])
    assert hints(reading) == LESSON
    assert not reading.is_corpus


@pytest.mark.parametrize("form", WITHOUT_HEADER)
def test_a_lesson_without_a_header_asks_for_its_languages_and_then_reads(read, form):
    with pytest.raises(Unreadable) as asked:
        read(WITHOUT_HEADER[form], name="lesson.txt")
    error = pickle.loads(pickle.dumps(asked.value))
    assert (error.code, error.columns) == ("languages_needed", 2)
    assert error.rows[-1][1].startswith(PAIRS[-1][1])
    assert hints(read(WITHOUT_HEADER[form], "en,German", name="lesson.txt")) == LESSON


def test_plain_lines_keep_their_commas_and_quotes(read):
    lines = ["Hi, Tom.", '"Yes, I do."', '"Wait, he said.', "Well, it rains; we stay."]
    reading = read("\n".join(lines), "en", name="lines.txt")
    assert [sentence.text for sentence in reading.sentences] == lines


def test_a_greeting_is_not_taken_for_a_hindi_header(read):
    with pytest.raises(Unreadable, match="no header"):
        read("Hi, Tom.\nWe are late again.\n", name="lines.txt")
    assert len(read("Hi\nWe are late again.\n", "en", name="lines.txt").sentences) == 2


def test_anki_columns_can_name_the_languages(read):
    notes = "#separator:pipe\n#html:false\n#columns:en|de\nUse {{c1::<b>::tag}} here.|Nimm es.\n"
    assert hints(read(notes))["en", "Use <b> here."] == {"de": ["Nimm es."]}


def test_the_wrong_number_of_languages_is_named(read):
    with pytest.raises(Unreadable, match="2 columns of text, but 1 was named") as refused:
        read(sheet(PAIRS), "en")
    assert refused.value.code == "column_count"


def test_a_column_can_be_left_out(read):
    assert hints(read(sheet([[*pair, "a note"] for pair in PAIRS]), "en,de,-")) == LESSON


def test_what_is_skipped_is_reported_by_line_and_the_rest_is_kept(read):
    reading = read(
        "Week 3\nEnglish,German,Comment\n"
        '"We sing\nevery day.",Wir singen jeden Tag.\n'
        "Yes, I do,Ja, gern\n"
        "...,#N/A\n"
        f"{'long ' * 300},\n"
        "We eat now. | We drink now.,\n"
    )
    assert skips(reading) == [
        (1, "title"),
        (2, "unknown_column"),
        (5, "extra_cells"),
        (6, "no_words"),
        (6, "no_words"),
        (7, "too_long"),
        (8, "not_an_order"),
    ]
    texts = [sentence.text for sentence in reading.sentences]
    assert texts == ["We sing every day.", "Wir singen jeden Tag.", "We eat now."]


def test_an_unclosed_quote_does_not_swallow_later_rows(read):
    reading = read(sheet([HEADER]) + '"We sing,Wir singen\n' + sheet(PAIRS))
    assert hints(reading).items() >= LESSON.items()


def test_listed_orders_win_and_are_not_part_of_the_hint(read):
    reading = read("en\tde\tfr\nI am here now.\tIch bin jetzt hier. | Jetzt bin ich hier.\t\n")
    english, german = reading.sentences
    assert english.translations == {"de": ["Ich bin jetzt hier."]}
    assert german.orders == (("jetzt", "bin", "ich", "hier"),)


def test_a_language_that_cannot_be_split_still_gives_hints(read):
    english, thai = read("English,Thai\nI like my cat.,ฉันชอบแมวของฉัน\n").sentences
    assert english.translations == {"th": [thai.text]}
    assert not thai.playable


def test_importing_twice_adds_nothing(read):
    lesson = sheet() + "We eat now. | Now we eat.,Wir essen jetzt.\n"
    first = read(lesson)
    second = read(lesson, existing=first.sentences)
    assert (first.new, second.new) == (10, 0)
    assert second.sentences == first.sentences


def test_a_second_file_adds_only_what_is_new_and_leaves_its_input_alone(read):
    first = read(sheet())
    english, german = PAIRS[3]
    second = read(f"en,fr\n{english},Je suis chez moi.\n", existing=first.sentences)
    assert second.new == 1
    assert hints(second)["en", english] == {"de": [german], "fr": ["Je suis chez moi."]}
    assert hints(first) == LESSON


def test_progress_runs_to_the_end_of_each_stage(read):
    reports = []
    read(sheet(), progress=lambda *report: reports.append(report))
    assert reports == [
        ("reading", 2, 5),
        ("reading", 5, 5),
        ("analysing", 0, 1),
        ("analysing", 1, 1),
    ]


@pytest.mark.parametrize("marker", ["{}. ", "{}) ", "• ", "- "])
@pytest.mark.parametrize("separator", [" – ", " = "])
def test_a_worksheets_numbers_and_bullets_do_not_become_tiles(read, marker, separator):
    rows = [[marker.format(number) + en, de] for number, (en, de) in enumerate(PAIRS, 1)]
    assert hints(read(typed(rows, separator), "en,de", name="pasted.txt")) == LESSON


def test_a_sentence_that_starts_with_a_date_keeps_it(read):
    reading = read("1. Mai ist frei.\nWir gehen aus.\n", "de", name="pasted.txt")
    assert reading.sentences[0].text == "1. Mai ist frei."


def test_an_order_needs_no_space_after_a_full_stop(read):
    (sentence,) = read("German\nIch bin jetzt hier.|Jetzt bin ich hier.\n").sentences
    assert sentence.orders == (("jetzt", "bin", "ich", "hier"),)
