"""Rejected orders, confirmations and notes, as files write them."""

import json

import pytest

from tests.formats.office_samples import old_apkg
from tests.formats.samples import sheet, skips, texts, typed, workbook, written
from wordrace.formats import write_jsonl, write_tsv
from wordrace.formats.orders_to_check import to_check
from wordrace.formats.preview import preview
from wordrace.language.word_order import completed

HERE, ENGLISH = "Ich bin jetzt hier.", "I am here now."
NOW, THERE = ("jetzt", "bin", "ich", "hier"), ("hier", "bin", "ich", "jetzt")
NOTE = "1. Das Verb [bin] steht an *zweiter* Stelle; <immer> | sonst nie"
SAID = f"{HERE} | Jetzt bin ich hier. | not: Hier bin ich jetzt. | complete"


def german(reading):
    return next(own for own in reading.sentences if own.language == "de")


def said(sentence):
    return sentence.orders, sentence.rejected, sentence.confirmed


def noted(label, note=NOTE):
    return [["English", label, "German"], [ENGLISH, note, HERE]]


@pytest.mark.parametrize(
    "cell",
    [SAID, f"{HERE}|Complete | Not : hier bin ich jetzt | Jetzt bin ich hier."],
)
@pytest.mark.parametrize("lesson", ["{}", "German\n{}", f"German\tEnglish\n{{}}\t{ENGLISH}"])
def test_a_cell_rejects_orders_and_confirms(read, lesson, cell):
    reading = read(lesson.format(cell), None if "German" in lesson else "de")
    assert said(german(reading)) == ((NOW,), (THERE,), True)
    assert (german(reading).text, skips(reading)) == (HERE, [])


@pytest.mark.parametrize("write", [write_tsv, write_jsonl])
def test_editing_an_exports_words_drops_the_confirmation_and_its_stop_does_not(read, write):
    export = written(write, read(f"de\n{HERE} | complete").sentences)
    assert german(read(export.replace("hier.", "hier!"))).confirmed
    assert not german(read(export.replace(HERE, "Ich bin heute hier."))).confirmed


def test_rows_with_one_sentence_add_up_and_a_later_file_has_the_last_word(read):
    rows = [
        ["de", "note"],
        [f"{HERE} | not: Hier bin ich jetzt.", "A"],
        [f"{HERE} | complete", "B"],
    ]
    first = read(sheet(rows))
    assert (said(german(first)), german(first).note) == (((), (THERE,), True), "A")
    assert [own.code for own in first.warnings] == ["shown_notes", "second_note"]
    assert read(f"de\n{HERE}", existing=first.sentences).sentences == first.sentences

    later = read(f"de\n{HERE} | Hier bin ich jetzt. | note: {NOTE}", existing=first.sentences)
    assert (said(german(later)), german(later).note) == (((THERE,), (), True), NOTE)


@pytest.mark.parametrize("separator", ["\t", ";", " - "])
@pytest.mark.parametrize("remark", ["complete", "note: verb second"])
def test_an_untranslated_line_with_a_remark_is_no_title_or_half_a_card(read, separator, remark):
    rows = [["German", "English"], ["Wir essen Brot.", "We eat bread."], [f"{HERE} | {remark}"]]
    reading = read(typed([*rows, ["Sie mag Tee.", "She likes tea."]], separator))
    assert (texts(reading, "de"), skips(reading)) == (["Wir essen Brot.", HERE, "Sie mag Tee."], [])


def test_a_rejected_order_is_not_brought_back_by_a_paraphrase(read):
    rows = [
        ["de", "en"],
        [f"{HERE} | not: Hier bin ich jetzt.", ENGLISH],
        ["Hier bin ich jetzt.", ENGLISH],
    ]
    assert said(german(read(sheet(rows)))) == ((), (THERE,), False)


@pytest.mark.parametrize(
    "label",
    [
        "Note",
        "Notes:",
        "Notiz",
        "Nota",
        "Remarque",
        "TIP",
        "Grammar note",
        "Grammatik-Tipp",
        "Note (German)",
    ],
)
@pytest.mark.parametrize("save", [sheet, workbook])
def test_a_column_of_notes_is_read_as_typed_and_the_teacher_is_told(read, save, label):
    reading = read(save(noted(label)))
    assert german(reading).note == NOTE
    assert [own.code for own in reading.warnings] == ["shown_notes"]
    assert [column.language for column in reading.shape.columns] == ["en", "note", "de"]


@pytest.mark.parametrize(
    "label",
    ["Comment", "Kommentar", "My notes", "Teacher notes", "Private note", "Notes (private)"],
)
def test_a_column_that_may_be_private_is_left_out_unless_it_is_chosen(read, label):
    assert german(read(sheet(noted(label)))).note == ""
    assert german(read(sheet(noted(label)), "en,note,de")).note == NOTE


def test_notes_can_be_left_out_and_grades_and_ankis_notes_are_none(read):
    assert german(read(sheet(noted("Note")), "en,-,de")).note == ""
    assert german(read(sheet(noted("Note", "2")))).note == ""
    assert german(read(old_apkg(noted("Notes")))).note == ""


def test_a_long_note_is_handed_back_to_mend_and_its_sentence_is_kept(read):
    reading = read(sheet(noted("Note", "x" * 301)))
    assert (german(reading).note, set(skips(reading))) == ("", {(2, "too_long")})
    header, row = preview(reading)["table"]
    assert dict(zip(header, row, strict=True))["de note"] == "x" * 301


def test_jsonl_lists_what_is_derived_and_its_import_stores_none_of_it(read):
    lesson = read("de\nIch gehe heute ins Kino.\nGeh weg!")
    export = written(write_jsonl, lesson.sentences)
    raced, short = map(json.loads, export.splitlines())
    played = completed(lesson.sentences[0])
    assert raced["orders"] == raced["derived"] == list(map(list, played.orders))
    assert (raced["ends"], short["ends"]) == (list(played.ends), [])
    assert read(export).sentences == lesson.sentences


@pytest.mark.parametrize(
    ("lesson", "pieces"),
    [
        (f"de\n{HERE} | Jetzt bin ich hier.", ["", "Jetzt", " bin ", "ich", " hier."]),
        ("de\nIch mag den Hund. | Den Hund mag ich.", ["", "Den Hund", " mag ", "ich."]),
        ("en\nWe eat fish on Friday. | On Friday we eat fish.", ["", "On Friday", " we eat fish."]),
        ("zh\n我今天想买裤子。 | 今天我想买裤子。", ["", "今天", "我想买裤子。"]),
    ],
)
def test_an_order_to_check_is_a_sentence_whose_moved_words_stand_out(read, lesson, pieces):
    assert to_check(read(lesson).sentences[0]).options[0].pieces == pieces
