import io
import json

import pytest

from wordrace.formats import Upload, read_deck, write_jsonl, write_tsv

LESSON = """Thema;Niveau;English;German;Grammar (German);en_grammar
Food & drink;a2+;I have eaten an apple.;Ich habe einen Apfel gegessen.;perfect tense, Akk.;
Unit 3;A1;The dog is not here.;Der Hund ist nicht hier.;;to-be negation
unit 3, animals;B1;The dog is not here.;Der Hund ist nicht hier.;;
;;We sing a song.;Wir singen ein Lied.;;
"""


def read(text, name="lesson.csv", **options):
    return read_deck(Upload(name, text.encode()), **options)


def tags(sentences):
    return [(own.level, own.topics, own.grammar) for own in sentences]


def test_a_lesson_gives_tags_for_a_row_or_for_one_of_its_languages():
    reading = read(LESSON)
    assert (reading.skipped, reading.warnings) == ([], [])
    assert tags(reading.sentences) == [
        ("A2", ("food-and-drink",), ()),
        ("A2", ("food-and-drink",), ("perfect-tense", "Akk.")),
        ("A1", ("Unit 3", "animals"), ("to-be", "negation")),
        ("A1", ("Unit 3", "animals"), ()),
        (None, (), ()),
        (None, (), ()),
    ]
    assert [own.difficulty for own in reading.sentences[:4:2]] == ["medium", "easy"]


@pytest.mark.parametrize(("write", "name"), [(write_tsv, "a.tsv"), (write_jsonl, "a.jsonl")])
def test_an_export_reads_back_with_its_tags(write, name):
    deck, out = read(LESSON).sentences, io.StringIO()
    write(deck, out)
    assert read(out.getvalue(), name).sentences == deck


def test_json_lines_name_the_level_topics_and_grammar():
    write_jsonl(read(LESSON).sentences[:1], out := io.StringIO())
    record = json.loads(out.getvalue())
    assert (record["level"], record["topics"], record["grammar"]) == ("A2", ["food-and-drink"], [])


def test_a_later_file_replaces_only_the_tags_that_it_gives():
    later = read("en,topic\nI have eaten an apple.,fruit\n", existing=read(LESSON).sentences)
    assert tags(later.sentences)[0] == ("A2", ("fruit",), ())


def test_what_is_no_level_is_named_and_its_sentence_plays():
    rows = "".join(f"We saw {n} birds.,{level}\n" for n, level in enumerate(["A1"] * 5 + ["hard"]))
    reading = read(f"en,level\n{rows}")
    assert [(own.line, own.code) for own in reading.warnings] == [(7, "not_a_level")]
    assert [own.level for own in reading.sentences] == ["A1"] * 5 + [None]


def test_a_column_of_other_levels_is_left_out():
    reading = read("en,de,level\nWe sing a song.,Wir singen ein Lied.,easy\n")
    assert [own.code for own in reading.skipped] == ["unknown_column"]
