import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordrace.language.markup import fitting, read_markup, write_markup


@pytest.mark.parametrize(
    ("written", "text", "chunks", "gaps"),
    [
        (
            "{Los sábados} juego {al tenis}.",
            "Los sábados juego al tenis.",
            "Los sábados|al tenis",
            "",
        ),
        ("Elle est *allée* au cinéma.", "Elle est allée au cinéma.", "", "allée"),
        ("Je vais {à l'*école*}.", "Je vais à l'école.", "à l'école", "école"),
        ("Il *{est parti}* hier.", "Il est parti hier.", "est parti", "est parti"),
        (
            "{ Am Montag } gehe ich { nach Hause }.",
            "Am Montag gehe ich nach Hause.",
            "Am Montag|nach Hause",
            "",
        ),
        ("{Am Montag}{gehe ich} heim.", "Am Montag gehe ich heim.", "Am Montag|gehe ich", ""),
        ("Du geh*st*, er ist *ge*gangen.", "Du gehst, er ist gegangen.", "", "st|ge"),
        ("*Die Lehrer*innen* kommen.", "Die Lehrer*innen kommen.", "", "Die Lehrer*innen"),
        ("{私は}{毎日}*学校*に行く。", "私は毎日学校に行く。", "私は|毎日", "学校"),
        ("*All of it in italics.*", "All of it in italics.", "", ""),
        (r"He \*sighs\* and *goes*.", "He *sighs* and goes.", "", "goes"),
    ],
)
def test_markup_leaves_the_text_and_says_what_it_held(written, text, chunks, gaps):
    marked = read_markup(written)
    assert marked.text == text
    assert "|".join(text[start:end] for start, end in marked.chunks) == chunks
    assert "|".join(text[start:end] for start, end in marked.gaps) == gaps
    assert read_markup(write_markup(*marked[:3])) == marked


@pytest.mark.parametrize(
    "text",
    [
        "Lehrer*innen und Schüler*innen lachen.",
        "2 * 3 * 4 is 2*3*4.",
        "What the f**k, s**t!",
        "Haus* und Hof*",
        "*Ich habe gegangen.",
        "The set {} is empty, {{name}}.",
    ],
)
def test_signs_that_mark_nothing_stay_text(text):
    assert read_markup(text) == (text, (), (), "", {})
    assert write_markup(text) == text


def test_a_brace_without_a_partner_is_named():
    marked = read_markup("{Los sábados juego {al tenis}.")
    assert (marked.text, marked.stray) == ("{Los sábados juego al tenis.", "{")


@given(st.text("ab *{}\\.", max_size=12))
def test_any_text_can_be_written_so_that_it_reads_back(text):
    assert read_markup(write_markup(text))[:3] == (text, (), ())
    read_markup(text)


def test_spans_from_outside_are_made_to_fit():
    assert fitting([(3, 7), (-1, 2), (4, 5), (0, 99), (7, 8)], "one two.") == ((4, 7),)
