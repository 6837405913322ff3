"""Units and running text, pasted as a textbook prints them."""

import csv
import io
import textwrap

import docx
import openpyxl
import pytest

from wordrace.formats import Unreadable, Upload, read_deck, read_rows
from wordrace.formats.textbook.pairs import cut
from wordrace.language.guessing import guess_language

UNIT = """Lektion 4: Meine Schule

Wortschatz
die Schule, -n – school
der Lehrer, - - teacher
das Buch, ¨-er = book
der Stift, -e\tpen
die Pause: break
der Computer / der Rechner    computer

Was wir machen
• sich freuen auf etw. – to look forward to sth.
• eine Prüfung machen – to take an exam – Wir machen heute eine Prüfung.
Sätze
1. Ich gehe in die Schule. – I go to school.
2. Warte – ich komme mit!
"""
STORY = [
    "M. Dupont habite à Paris depuis dix ans.",
    "Chaque matin, il prend le métro avec Mme Martin.",
    "« Tu viens ? » demande sa collègue.",
    "Ils déjeunent, p. ex. au café du coin.",
    "Le soir, il rentre chez lui.",
]


def pasted(text, *languages, **choices):
    return read_deck(Upload("pasted.txt", text.encode()), languages, **choices)


def texts(reading):
    return [sentence.text for sentence in reading.sentences]


def test_a_unit_gives_its_words_and_sentences_and_names_its_headings():
    reading = pasted(UNIT)
    german = [own for own in reading.sentences if own.language == "de"]
    assert [(own.text, *own.translations.get("en", ())) for own in german if own.is_word] == [
        ("die Schule, -n", "school"),
        ("der Lehrer, -", "teacher"),
        ("das Buch, ¨-er", "book"),
        ("der Stift, -e", "pen"),
        ("die Pause", "break"),
        ("der Computer / der Rechner", "computer"),
        ("sich freuen auf etw.", "to look forward to sth."),
        ("eine Prüfung machen", "to take an exam"),
    ]
    raced = [own.text for own in german if own.playable]
    assert raced == ["Ich gehe in die Schule.", "Warte – ich komme mit!"]
    assert [own.note for own in german if own.note] == ["Wir machen heute eine Prüfung."]
    assert [(own.line, own.code) for own in reading.skipped] == [
        (line, "title") for line in (1, 3, 11, 14)
    ]


@pytest.mark.parametrize(
    ("line", "cells"),
    [
        ("der PC (= Computer) – computer", ("der PC (= Computer)", "computer", "")),
        ("der Lehrer, – = teacher", ("der Lehrer, –", "teacher", "")),
        ("le chat ........ cat", ("le chat", "cat", "")),
        ("le chat = cat: Le chat dort.", ("le chat", "cat", "Le chat dort.")),
        ("le chat\tLe chat dort.\tcat", ("le chat", "cat", "Le chat dort.")),
        ("Он — врач. — He is a doctor.", ("Он — врач.", "He is a doctor.", "")),
        ("ab|fahren = to leave", ("ab|fahren", "to leave", "")),
        (
            "Er geht heim. | decoys: gehe – He goes.",
            ("Er geht heim. | decoys: gehe", "He goes.", ""),
        ),
        ("Da ist er. | Er ist da. = He is there.", ("Da ist er. | Er ist da.", "He is there.", "")),
        ("Da ist er. | note: da = there", ("Da ist er. | note: da = there", "", "")),
        ("Anna: Ich komme mit.", ("Anna: Ich komme mit.", "", "")),
        ("We know that 1 + 1 = 2 is true.", ("We know that 1 + 1 = 2 is true.", "", "")),
    ],
)
def test_a_line_is_cut_at_its_own_separator(line, cells):
    assert cut(line)[:3] == cells


@pytest.mark.parametrize("has_table", [False, True])
def test_a_unit_in_word_keeps_its_sentences(has_table):
    document, file = docx.Document(), io.BytesIO()
    pairs = [("das Haus", "house"), ("das Buch", "book"), ("die Schule", "school")]
    if has_table:
        for row, pair in zip(document.add_table(3, 2).rows, pairs, strict=True):
            row.cells[0].text, row.cells[1].text = pair
    else:
        for pair in pairs:
            document.add_paragraph(" – ".join(pair))
    document.add_paragraph("Das Buch ist neu.", "List Number" if has_table else None)
    document.save(file)
    deck = read_deck(Upload("unit.docx", file.getvalue())).sentences
    german = [own.text for own in deck if own.language == "de"]
    assert german == ["das Haus", "das Buch", "die Schule", "Das Buch ist neu."]


def test_sentences_go_to_the_column_of_their_language():
    words = "the house = das Haus\nthe water = das Wasser\nto go = gehen\nsmall = klein\n"
    reading = pasted(words + "Wir gehen heute nicht in das Haus.")
    assert [own.language for own in reading.sentences if own.playable] == ["de"]


def test_languages_that_are_given_win_over_a_guess():
    assert {own.language for own in pasted(UNIT, "lb", "en").sentences} == {"lb", "en"}


def test_a_paragraph_gives_the_same_sentences_wherever_it_is_wrapped():
    for width in range(40, 220, 3):
        wrapped = textwrap.fill(" ".join(STORY), width)
        rows = read_rows(f"Une journée\n\n{wrapped}", language="fr").rows
        assert [row.cells[0] for row in rows] == STORY, width


def test_a_dialogue_loses_its_speakers():
    text = "Ana: ¿Cómo estás hoy?\nLuis: Estoy muy bien. La Sra. García tie-\nne una casa nueva."
    said = ["¿Cómo estás hoy?", "Estoy muy bien.", "La Sra. García tiene una casa nueva."]
    assert texts(pasted(text, "es")) == said


@pytest.mark.parametrize(
    "lines",
    [
        ["Komm her! Wir gehen jetzt.", "Ich bin schon da."],
        ["Wir gehen heute Abend alle ins Kino", "Morgen bleiben wir dann zu Hause."],
    ],
)
def test_a_list_of_sentences_is_neither_cut_nor_joined(lines):
    assert texts(pasted("\n".join(lines), "de")) == lines


def test_only_the_ticked_sentences_are_kept():
    text = " ".join(STORY)
    keys = [own.key for own in pasted(text).shape.found]
    assert texts(pasted(text, leave_out=keys[1:-1])) == [STORY[0], STORY[-1]]
    rows = read_rows(text, leave_out=keys[1:])
    assert [row.cells for row in rows.rows] == [STORY[:1]]
    assert [own.kept for own in rows.shape.found] == [True, False, False, False, False]
    with pytest.raises(Unreadable) as refusal:
        pasted(text, leave_out=keys)
    assert (refusal.value.code, len(refusal.value.shape.found)) == ("nothing_kept", 5)


def test_a_long_text_loses_no_word_between_the_splitters_windows():
    sentences = [f"We saw {number} dogs in the park today." for number in range(300)]
    assert texts(pasted(" ".join(sentences), "en")) == sentences


def test_a_verb_with_to_in_brackets_is_no_header():
    rows = read_rows("(to) arrive\tankommen\nthe bus\tder Bus\tThe bus is late.")
    assert not rows.shape.header


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("la casa, el agua, pequeño", "es"),
        ("кіт, їжа", "uk"),
        ("مدرسة", "ar"),
        ("ма́ма, сестра́, жить, чита́ть, э́то", "ru"),
        ("Taxi Hotel", ""),
    ],
)
def test_a_language_is_guessed_only_where_it_is_plain(words, code):
    assert guess_language([words]) == code


def test_a_unit_of_nothing_but_headings_is_empty():
    with pytest.raises(Unreadable) as refusal:
        pasted("Lektion 4\nWortschatz", separator="textbook")
    assert refusal.value.code == "empty"


WORDS = [
    ("la maison", "house"),
    ("le marché", "market"),
    ("la gare", "station"),
    ("prendre", "to take"),
    ("à gauche", "on the left"),
    ("le magasin", "shop"),
]
SENTENCES = [
    ("Nous habitons dans une petite ville.", "We live in a small town."),
    ("Où est la gare ?", "Where is the station?"),
]
SHEETS = {
    "plain": WORDS + SENTENCES,
    "headings": [["Unité 3 – Ma ville"], [], ["Les lieux"], *WORDS, ["Phrases"], *SENTENCES],
    "header": [["French", "English", "Example"], ["Les lieux"], *WORDS, ["Phrases"], *SENTENCES],
    "numbered": [(str(number), *row) for number, row in enumerate(WORDS + SENTENCES, 1)],
    "side by side": [a + b for a, b in zip(WORDS[:3], WORDS[3:], strict=True)] + SENTENCES,
}


def french(reading):
    own = [own for own in reading.sentences if own.language == "fr"]
    return sorted((sentence.text, *sentence.translations.get("en", ())) for sentence in own)


def printed(rows, form):
    return "".join(form.format(*row) + "\n" for row in rows)


def saved(rows, name):
    if name.endswith(".xlsx"):
        book, file = openpyxl.Workbook(), io.BytesIO()
        for row in rows:
            book.active.append(row)
        book.save(file)
        return Upload(name, file.getvalue())
    text, width = io.StringIO(), max(map(len, rows))
    writer = csv.writer(text, delimiter=";" if name.endswith(".csv") else "\t")
    writer.writerows([*row, *[""] * (width - len(row))] for row in rows)
    return Upload(name, text.getvalue().encode())


@pytest.mark.parametrize("name", ["unit.xlsx", "unit.csv", "pasted.txt"])
@pytest.mark.parametrize("rows", SHEETS.values(), ids=SHEETS)
def test_a_unit_in_a_spreadsheet_reads_as_a_printed_one(rows, name):
    for languages in ((), ("fr", "en")):
        assert french(read_deck(saved(rows, name), languages)) == sorted(WORDS + SENTENCES)


@pytest.mark.parametrize(("label", "shown"), [("nf", "(nf)"), ("[ɡaʁ]", "[ɡaʁ]")])
def test_a_column_of_labels_stays_with_its_words(label, shown):
    reading = pasted(printed(WORDS, f"{{}}\t{label}\t{{}}"))
    assert french(reading) == sorted((f"{word} {shown}", meaning) for word, meaning in WORDS)


@pytest.mark.parametrize("form", ["{} ({})", "{} / {}", "{} : {}", "{} {}", "{}\n{}", "{}- {}"])
def test_a_sentence_is_parted_from_its_translation_by_their_languages(form):
    unit = printed(WORDS, "{} = {}") + printed(SENTENCES, form)
    assert french(pasted(unit)) == sorted(WORDS + SENTENCES)


@pytest.mark.parametrize("form", ["{} ({})", "{}-{}", "{}- {}", "{} / {}", "{}, {}", "{}\n{}"])
def test_a_word_is_parted_from_its_meaning_by_their_languages(form):
    assert french(pasted(printed(WORDS, form))) == sorted(WORDS)


@pytest.mark.parametrize("form", ["das {0}, {0}s", "das {0} ({0}s)"])
def test_a_loanwords_plural_is_no_translation(form):
    lines = [form.format(noun) for noun in ("Team", "Baby", "Meeting", "Training", "Hobby")]
    assert [row.cells for row in read_rows("\n".join(lines), language="de").rows] == [
        [line] for line in lines
    ]


def test_a_remark_in_brackets_is_no_translation():
    lines = ["Comment allez-vous ? (to a stranger)", "Comment vas-tu ce matin ? (to a friend)"]
    assert [row.cells for row in read_rows("\n".join(lines), language="fr").rows] == [
        [line] for line in lines
    ]


@pytest.mark.parametrize("heading", ["B. Les lieux", "II. En ville", "Les lieux", "Unit Two: Town"])
def test_a_heading_among_the_words_is_not_played(heading):
    halves = (printed(half, "{} = {}") for half in (WORDS[:3], WORDS[3:]))
    reading = pasted("Vocabulaire\n" + "".join(f"{heading}\n{half}" for half in halves))
    assert french(reading) == sorted(WORDS)


def test_a_short_line_that_breaks_off_runs_on():
    text = f"{STORY[0]} Chaque matin, il\nprend le métro avec Mme Martin. {' '.join(STORY[2:])}"
    assert texts(pasted(text, "fr")) == STORY


def test_spaces_that_part_the_words_part_the_phrases_among_them():
    phrases = [("Je m'appelle Anne", "My name is Anne"), ("Ça va ?", "How are you today?")]
    rows = WORDS[:3] + phrases + WORDS[3:]
    assert french(pasted(printed(rows, "{}   {}"))) == sorted(rows)


@pytest.mark.parametrize("name", ["unit.xlsx", "unit.csv"])
def test_a_cell_that_is_wrapped_by_hand_leaves_a_sheet_a_unit(name):
    rows = [[cell.replace("on the ", "on the\n") for cell in row] for row in SHEETS["headings"]]
    assert french(read_deck(saved(rows, name), ())) == sorted(WORDS + SENTENCES)
