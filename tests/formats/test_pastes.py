"""Headers, separators and marks, as people type or paste them."""

import pytest

from tests.formats.samples import HEADER, LESSON, PAIRS, hints, skips, texts, typed
from wordrace.formats import Unreadable, Upload, read_deck, read_rows

WORDS = [["Good morning", "Guten Morgen"], ["Thank you", "Danke"]]


def paste(text, languages=None, **choices):
    upload = Upload("pasted.txt", text.encode())
    return read_deck(upload, languages and languages.split(","), **choices)


def question(text, languages=None):
    with pytest.raises(Unreadable) as asked:
        paste(text, languages)
    return asked.value.code, [column.language for column in asked.value.shape.columns]


@pytest.mark.parametrize("below", [WORDS, PAIRS], ids=["words", "sentences"])
@pytest.mark.parametrize("first", ["Hi\tHallo", "Yes\tJa", "it\tes", "No\tNein", "to\tzu"])
def test_a_first_row_of_short_words_is_no_header(first, below):
    text = f"{first}\n{typed(below)}"
    assert question(text) == ("languages_needed", ["", ""])
    assert texts(paste(text, "en,de"))[:2] == first.split()


@pytest.mark.parametrize("separator", ["\t", " - ", ";"])
@pytest.mark.parametrize("first", [["No, thanks", "Nein, danke"], ["Hi, Tom", "Hallo, Tom"]])
def test_a_short_word_before_a_comma_is_no_header(first, separator):
    text = typed([first, *PAIRS], separator)
    assert question(text) == ("languages_needed", ["", ""])
    assert texts(paste(text, "en,de"))[:2] == first


def test_tabs_in_most_rows_win_over_a_header_that_commas_would_give():
    assert question("en, de\tfr, it\n" + typed(PAIRS))[0] == "languages_needed"


def test_a_lone_greeting_is_asked_about():
    assert question("Hi\tHallo") == ("languages_needed", ["", ""])


def test_codes_above_their_own_languages_are_a_header():
    reading = paste("it\tes\nIl gatto dorme.\tEl gato duerme.\n")
    assert texts(reading, "es") == ["El gato duerme."]


def test_a_preview_can_overrule_the_header_and_the_separator():
    reading = paste(typed([["French", "Dutch"], *PAIRS]), "en,de", header=True)
    assert hints(reading) == LESSON
    assert [column.label for column in reading.shape.columns] == ["French", "Dutch"]
    assert texts(paste("Hallo! - Hi!", "de", separator="none")) == ["Hallo! - Hi!"]
    assert texts(paste("Hund: dog", "de,en", separator="colon")) == ["Hund", "dog"]


@pytest.mark.parametrize("labels", [("Deutsch", "Übersetzung"), ("Allemand", "Notre version")])
def test_a_translation_in_no_named_language_is_asked_about(labels):
    text = typed([labels, *(pair[::-1] for pair in PAIRS)])
    assert question(text) == ("languages_needed", ["de", ""])
    assert hints(paste(text, "de,en")) == LESSON


def test_one_language_for_both_columns_is_asked_about():
    assert question(typed(PAIRS), "de,de") == ("same_language", ["de", "de"])


@pytest.mark.parametrize(
    "labels",
    [("English sentence", "Translation (German)"), ("Anglais :", "Phrase en allemand")],
)
def test_a_longer_header_can_name_a_language(labels):
    assert hints(paste(typed([labels, *PAIRS]))) == LESSON


@pytest.mark.parametrize(
    ("text", "language", "sentence"),
    [
        ("Kanji\tKana\tEnglish\n猫です。\tねこです。\tA cat.", "ja", "猫です。"),
        ("Kana\tRomaji\tEnglish\nねこです。\tNeko desu.\tA cat.", "ja", "ねこです。"),
        ("Chinese (Pinyin)\tChinese\tEnglish\nShì māo.\t是猫。\tA cat.", "zh", "是猫。"),
        ("Russian\tRussian (Latin)\tEnglish\nЭто кот.\tEto kot.\tA cat.", "ru", "Это кот."),
    ],
)
def test_the_script_is_the_sentence_and_a_reading_is_not(text, language, sentence):
    assert hints(paste(text))["en", "A cat."] == {language: [sentence]}


@pytest.mark.parametrize("dash", [" - ", " – ", " — ", "—", " = ", " → ", " -> "])
def test_a_dash_between_sentences_wins_over_a_comma_within_one(dash):
    pair = ["Ich glaube, dass er kommt.", "I think he is coming."]
    assert texts(paste(dash.join(pair), "de,en")) == pair
    assert [row.cells for row in read_rows(dash.join(pair)).rows] == [pair]


def test_a_dash_within_a_sentence_stays():
    lines = ["Er kommt - oder auch nicht.", "Tom - Annas Bruder - ist hier.", "Ich bin hier."]
    assert texts(paste("\n".join(["German", *lines]))) == lines


@pytest.mark.parametrize("marker", ["{}. ", "{}) ", "({}) ", "{} ", "{}- "])
def test_numbered_rows_under_a_header_lose_their_numbers_in_every_column(marker):
    rows = [[marker.format(n) + text for text in pair] for n, pair in enumerate(PAIRS, 1)]
    assert hints(paste(typed([HEADER, *rows]))) == LESSON


@pytest.mark.parametrize(
    "lines",
    [
        ["3 Hunde sind hier.", "4 Katzen schlafen dort.", "5 Männer singen laut."],
        ["1. Mai ist ein Feiertag.", "3. Oktober ist auch frei."],
    ],
)
def test_amounts_and_dates_are_no_row_numbers(lines):
    assert texts(paste("\n".join(lines), "de")) == lines


def test_bold_marks_go_and_other_stars_stay():
    reading = paste("**English**\nWe **are** here.\nOh s**t, d**n it.")
    assert texts(reading) == ["We are here.", "Oh s**t, d**n it."]


def test_speakers_labels_go_in_any_language():
    text = "Anna : Où vas-tu ?\nPaul : Je vais à Paris.\nAnna : Il dit : non."
    assert texts(paste(text, "fr")) == ["Où vas-tu ?", "Je vais à Paris.", "Il dit : non."]


@pytest.mark.parametrize(
    "lines",
    [
        ["Kellner: Was darf es sein?", "Gast: Einen Tee, bitte."],
        ["Arzt: Guten Tag.", "Kind: Hallo.", "Arzt: Komm her.", "Kind: Ich will nicht."],
    ],
)
def test_roles_are_speakers_where_they_answer_or_take_turns(lines):
    assert texts(paste("\n".join(lines), "de")) == [line.partition(": ")[2] for line in lines]


@pytest.mark.parametrize(
    "lines",
    [
        ["Achtung: Der Zug kommt.", "Tipp: Nimm den Bus.", "Achtung: Die Tür schließt."],
        ["Montag: Ich lese.", "Dienstag: Ich koche.", "Mittwoch: Ich singe."],
    ],
)
def test_a_word_before_a_colon_stays_outside_a_dialogue(lines):
    assert texts(paste("\n".join(lines), "de")) == lines


@pytest.mark.parametrize(
    "marks", [("a) ", " b) "), ("• ", " • "), ("①", "②"), ("１．", "２．"), ("I. ", "\nII. ")]
)
def test_any_kind_of_list_gives_its_sentences(marks):
    sentences = ["El mar es azul.", "Voy al mar."]
    assert texts(paste("".join(map(str.__add__, marks, sentences)), "es")) == sentences


@pytest.mark.parametrize("code", ["de", "[id]"])
def test_an_exports_lone_code_is_a_header_whatever_stands_below(code):
    assert texts(paste(f"{code}\nx = that idea")) == ["x = that idea"]


@pytest.mark.parametrize(
    ("language", "lines"),
    [("en", ["I speak English", "We are here."]), ("ru", ["Москва — столица.", "Это — Иван."])],
)
def test_one_named_language_keeps_every_line_whole(language, lines):
    assert texts(read_deck(Upload("a.csv", "\n".join(lines).encode()), [language])) == lines


def test_decimals_are_no_list():
    assert texts(paste("1.5 is little. 2.5 is more.", "en")) == ["1.5 is little. 2.5 is more."]


def test_a_sentence_that_mentions_a_language_is_no_header():
    assert (
        question("I learn German\nYou learn French\nWe like school\nGo!")[0] == "languages_needed"
    )


def test_what_anki_only_speaks_is_not_added_to_a_sentence():
    assert texts(paste("Il pleut.[anki:tts lang=fr_FR]il pleut[/anki:tts]", "fr")) == ["Il pleut."]


@pytest.mark.parametrize(
    ("language", "text", "count"),
    [
        ("de", "Ich trinke Tee / Kaffee gern.", 1),
        ("de", "Ich trinke Tee / Kaffee am Morgen.", 1),
        ("en", "We fly to Rome / Paris in the spring.", 1),
        ("de", "Wie heißt du / Wie heißen Sie?", 2),
        ("es", "Estoy muy bien / Me siento muy bien", 2),
    ],
)
def test_a_nouns_capital_after_a_slash_starts_no_sentence(language, text, count):
    assert len(texts(paste(text, language))) == count


def test_a_slash_parts_only_whole_sentences():
    reading = paste("¿Vienes? / ¿Viene usted?\tComing?\nÉl / Ella come.\tOne eats.", "es,en")
    assert hints(reading)["en", "Coming?"] == {"es": ["¿Vienes?", "¿Viene usted?"]}
    assert hints(reading)["en", "One eats."] == {"es": ["Él / Ella come."]}


def test_a_row_that_starts_with_a_hash_is_reported_or_in_an_exact_table_kept():
    text = "en\tde\n# is a sign.\tDas ist ein Zeichen.\nI am here.\tIch bin hier.\n"
    assert skips(paste(text)) == [(2, "comment")]
    assert texts(paste(text, header=True, separator="tab"))[0] == "# is a sign."


def test_a_sep_line_is_obeyed():
    assert texts(paste("sep=|\nJa, gut|Yes, fine\n", "de,en")) == ["Ja, gut", "Yes, fine"]


def test_letters_lost_in_saving_are_warned_of():
    reading = paste("Polish\nMa?y pies ju? ?pi.\nCo to jest? To kot.\n")
    assert [(warning.line, warning.code) for warning in reading.warnings] == [(2, "lost_letters")]


@pytest.mark.parametrize("top", ["", "#separator:tab\n#tags column:3\n"])
def test_anki_notes_are_all_read_when_only_some_have_tags(top):
    assert hints(paste(top + typed([[*PAIRS[0], "home"], *PAIRS[1:]]), "en,de")) == LESSON


def test_ankis_marks_and_comments_go_and_its_separator_is_found():
    notes = (
        "#html:true\n# a comment\n{{c1::Der {{c2::Zug::noun}} kommt}} {{c1,2::heute}}.;"
        "[anki:tts lang=en_US]The train comes today.[/anki:tts]\n"
    )
    assert texts(paste(notes, "de,en")) == ["Der Zug kommt heute.", "The train comes today."]


@pytest.mark.parametrize(("within", "between"), [("\t", ";"), (",", ";"), (" - ", "\n\n")])
def test_quizlets_separators_are_found(within, between):
    cards = [["el perro", "the dog"], ["el gato", "the cat"], ["la casa", "the house"]]
    reading = paste(between.join(map(within.join, cards)), "es,en")
    assert texts(reading) == [side for card in cards for side in card]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("1. Ich bin hier.", [["Ich bin hier."]]),
        ("1. Mai ist frei.", [["1. Mai ist frei."]]),
        ("Ich bin da.\tI am here.\nDu auch.", [["Ich bin da.", "I am here."], ["Du auch.", ""]]),
        ("Ja, ich bin da.\nNein, du nicht.", [["Ja, ich bin da."], ["Nein, du nicht."]]),
        ("die Tasche, -en\nder Baum, -ä, e", [["die Tasche, -en"], ["der Baum, -ä, e"]]),
        ("Die Stra\xadßen\u200bbahn kommt.", [["Die Straßenbahn kommt."]]),
        ("  \n ", []),
    ],
)
def test_an_own_list_is_read_as_a_lesson_is(text, rows):
    assert [row.cells for row in read_rows(text, language="de").rows] == rows


@pytest.mark.parametrize("below", [[], ["I am here."], ["Yes, we are here."]])
@pytest.mark.parametrize(
    "item", ["# 1 is the best.", "English, German and French", "English, German, French"]
)
def test_an_own_item_is_neither_a_comment_nor_a_header(item, below):
    rows = read_rows("\n".join([item, *below]), language="en").rows
    assert [row.cells for row in rows] == [[text] for text in (item, *below)]


def test_an_own_list_may_still_have_a_heading_and_a_header():
    rows = read_rows("# 1 Greetings\nEnglish, German\nI am here., Ich bin hier.").rows
    assert [row.cells for row in rows] == [["I am here.", "Ich bin hier."]]


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("tr", ["2. Dünya Savaşı bitti."]),
        ("tr", ["1. Dünya Savaşı bitti.", "2. Dünya Savaşı başladı."]),
        ("tr", ["Ben buradayım.", "3. Ahmet padişah oldu.", "Sen oradasın."]),
        ("tr", ["3. sınıf çok zor.", "4. sınıf çok kolay."]),
        ("de", ["3. Klasse ist schwer.", "4. Klasse ist leicht."]),
    ],
)
def test_an_ordinal_that_opens_a_sentence_stays(language, lines):
    assert texts(paste("\n".join(lines), language)) == lines


@pytest.mark.parametrize(
    ("language", "start", "lines"),
    [
        ("tr", 1, ["Ben buradayım."]),
        ("tr", 3, ["Ben buradayım.", "Ben gidiyorum."]),
        ("de", 1, ["Hunde bellen laut.", "Katzen schlafen viel."]),
        ("de", 3, ["Tom ist hier.", "Tom geht weg."]),
        ("de", 3, ["Hunde bellen laut.", "Wir sind hier."]),
    ],
)
def test_a_row_number_goes_where_it_could_be_an_ordinal(language, start, lines):
    text = "\n".join(f"{number}. {line}" for number, line in enumerate(lines, start))
    assert texts(paste(text, language)) == lines


@pytest.mark.parametrize(
    "card", ["Du er der\nlige nu.\tYou are there now.", "Du er der lige nu.\tYou are\nthere now."]
)
def test_a_quizlet_side_of_two_lines_is_one_sentence(card):
    reading = paste(f"Jeg er her.\tI am here.\n{card}\nHan er væk.\tHe is gone.", "da,en")
    assert hints(reading)["da", "Du er der lige nu."] == {"en": ["You are there now."]}
    assert not reading.skipped
