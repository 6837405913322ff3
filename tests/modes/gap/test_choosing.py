from random import Random

import pytest

from tests.modes.gap.clozes import cloze
from wordrace.decks.corrections import corrections
from wordrace.language.markup import read_markup, write_markup
from wordrace.language.sentence import GapNote, Sentence
from wordrace.language.tiles import split
from wordrace.modes.gap import MODE
from wordrace.modes.interface import LessonLine, Source
from wordrace.protocol.checks import Check
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import RoomSettings

LINE = "Heute kauft Anna mit Tom einen roten Ball."


def deck(*lines):
    marked = map(read_markup, lines)
    return [Sentence("de", own.text, split(own.text, "de"), gaps=own.gaps) for own in marked]


def drawn(sentences, seen=(), **settings):
    source = Source(RoomSettings(language="de", **settings), sentences=sentences, seen=seen)
    return MODE.choose(source, 1, Random(0))


@pytest.mark.parametrize(
    ("kind", "word"),
    [
        ("verbs", "kauft"),
        ("articles", "einen"),
        ("prepositions", "mit"),
        ("adjectives", "roten"),
        ("nouns", "Ball"),
    ],
)
def test_the_gap_is_of_the_kind_that_was_set(kind, word):
    assert cloze("de", LINE, gaps=kind).fills == (word,)


@pytest.mark.parametrize(
    ("language", "line", "printed", "word"),
    [
        ("de", "Wir haben zwei Bälle.", "der Ball, ¨-e", "Bälle"),
        ("es", "Uso la computadora.", "el ordenador / la computadora (LAm)", "computadora"),
        ("fr", "Je mange une pomme de terre.", "la pomme de terre", "pomme de terre"),
        ("en", "My sister swam home.", "to swim", "swam"),
        ("th", "ฉันกินข้าวทุกวัน", "ข้าว", "ข้าว"),
        ("zh", "我每天去学校。", "学校", "学校"),
    ],
)
def test_the_lessons_word_is_left_out_and_not_given_as_a_cue(language, line, printed, word):
    card = cloze(language, line, words=[printed])
    assert (card.fills, card.blanks[0].cue) == ((word,), "")


def test_a_grammar_point_picks_the_word_that_practises_it():
    card = cloze("de", "Ich habe einen roten Ball gekauft.", grammar=["perfect-tense"])
    assert card.fills == ("gekauft",)


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("ja", "私は毎日学校に行きます。"),
        ("ar", "ذهبت إلى المدرسة اليوم."),
        ("fi", "Minä juon kahvia."),
    ],
)
def test_any_language_gets_a_gap(language, line):
    card = cloze(language, line)
    assert card.text == line
    assert card.fills[0] not in ("", line)


def test_a_tap_replaces_the_stars():
    tapped = Check("de", "Ich sehe ihn.", gaps=((9, 12),))
    source = Source(RoomSettings(language="de"), ["Ich *sehe* ihn."], own_checks=[tapped])
    assert MODE.choose(source, 1, Random(0))[0].asked == ("Ich sehe [ihn].",)


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("Hallo!", "no_gap"),
        ("*a* x *b* x *c* x *d* x *e*", "too_many_gaps"),
        ("*a/b/c* x *d/e/f* x *g/h*", "too_many_gaps"),
        (f"So *{'lang ' * 20}ist* das.", "long_gap"),
    ],
)
def test_a_line_that_cannot_be_played_is_named(line, problem):
    assert MODE.read_own(LessonLine(line), Source(RoomSettings(language="de"))).problem == problem
    with pytest.raises(Refused) as refusal:
        cloze("de", line)
    assert refusal.value.detail == line


def test_a_deck_plays_its_marked_gaps_first_and_only_the_kind_that_was_set():
    sentences = deck("Ich schlafe gut.", "Er wohnt in Bonn.", "nach Hause", "Wir *essen* gern.")
    (run,) = drawn(sentences, gaps="prepositions")
    assert run.asked == ("Wir [essen] gern.", "Er wohnt [in] Bonn.")
    assert not drawn(sentences, seen={run.answer}, gaps="prepositions")


def test_a_run_follows_its_decks_edits():
    (run,) = drawn(deck("Wir *essen* gern Fish.", "Du *bist* nett.", "Er *hat* Zeit."))
    now = deck("Wir *essen* gern Fisch.", "Du bist *nett*.")
    (corrected,) = corrections([run], now, RoomSettings(language="de"), ()).values()
    assert corrected.asked == ("Wir [essen] gern Fisch.", "Du bist [nett].")


def test_other_answers_and_a_cue_are_no_part_of_the_text_and_are_written_back():
    written = "Mañana *voy/iré* (ir) a {las *1/2* (mitad) horas}."
    marked = read_markup(written)
    assert marked.text == "Mañana voy a las 1/2 horas."
    assert marked.gap_notes == {"voy": GapNote(("iré",), "ir"), "1/2": GapNote(cue="mitad")}
    assert write_markup(*marked[:3], marked.gap_notes) == written


def test_a_tapped_word_keeps_its_own_slash_and_the_bracket_after_it():
    text, gaps = "Er fährt 50 km/h (etwa) hier.", ((12, 16),)
    assert read_markup(write_markup(text, (), gaps))[:3] == (text, (), gaps)
