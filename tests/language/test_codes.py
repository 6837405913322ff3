import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordrace.language.codes import direction, language_code, language_name, normal_code


@pytest.mark.parametrize(
    ("code", "labels"),
    [
        ("de", ["German", "Deutsch", "DEU", "ger", "de-DE", "de_AT", " GERMAN ", "allemand"]),
        ("zh", ["cmn", "zh-CN", "zh-Hant", "Mandarin Chinese", "Chinese (Simplified)", "中文"]),
        ("fr", ["Français", "Französisch", "fra"]),
        ("id", ["Indonesian", "ind"]),
    ],
)
def test_names_and_codes_give_the_shortest_code(code, labels):
    assert [language_code(label) for label in labels] == [code] * len(labels)


@pytest.mark.parametrize(
    "header",
    ["id", "No", "text", "sentence", "front", "back", "notes", "tag", "Tom", "English is hard", ""],
)
def test_other_headers_are_no_language(header):
    assert language_code(header) is None


def test_a_code_is_taken_at_its_word():
    assert [normal_code(code) for code in ("id", "no", "TOK", "iw")] == ["id", "no", "tok", "he"]


@pytest.mark.parametrize("junk", ["German", "xx", "und", "../de", "de\0", "d" * 10_000])
def test_junk_is_no_code(junk):
    assert normal_code(junk) is None


@given(st.text())
def test_any_text_gives_a_normal_code_or_none(text):
    for code in (normal_code(text), language_code(text)):
        assert code is None or normal_code(code) == code


def test_languages_have_english_names():
    assert [language_name(code) for code in ("de", "tha", "??")] == ["German", "Thai", "??"]
    assert [language_name(code) for code in ("el", "sw", "cycl")] == ["Greek", "Swahili", "CycL"]


def test_naming_a_language_leaves_the_table_of_all_names_unloaded(monkeypatch):
    monkeypatch.setitem(sys.modules, "language_data.name_data", None)  # so importing it raises
    assert language_name("fr") == "French"


def test_arabic_hebrew_and_persian_run_from_the_right():
    assert {direction(code) for code in ("ar", "heb", "fa", "ur")} == {"rtl"}
    assert {direction(code) for code in ("en", "ja", "junk")} == {"ltr"}


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("yi", "Ikh hob dikh lib.", "ltr"),
        ("az", "من سنی سئویرم Tom", "rtl"),
        ("he", "Microsoft Windows עובד", "rtl"),
        ("en", "שלום means peace.", "ltr"),
        ("ar", "1 2 3", "rtl"),
    ],
)
def test_direction_follows_the_script(language, text, expected):
    assert direction(language, text) == expected
