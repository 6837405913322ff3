import io
import json

import pytest

from wordrace.formats import Upload, read_deck, write_jsonl, write_tsv
from wordrace.formats.orders_to_check import to_check
from wordrace.language.checks import checked
from wordrace.protocol.checks import Check

LESSON = (
    "English\tGerman\tDecoys\n"
    "I am *here* now.\t{Ich bin} *jetzt* hier. | Jetzt bin ich hier. | complete\tbist, ist\n"
    "Stars stay.\tEr \\*seufzt\\* ganz laut. | decoys: seufze\t\n"
)


def german(text, name="lesson.tsv"):
    reading = read_deck(Upload(name, text.encode()))
    return [own for own in reading.sentences if own.language == "de"], reading


def exported(write, sentences):
    write(sentences, out := io.StringIO())
    return out.getvalue()


@pytest.mark.parametrize(("write", "name"), [(write_tsv, "a.tsv"), (write_jsonl, "a.jsonl")])
def test_markup_and_decoys_survive_an_export(write, name):
    (here, sighs), reading = german(LESSON)
    assert (here.text, here.chunked) == ("Ich bin jetzt hier.", ("ich bin", "jetzt", "hier"))
    assert (here.own_decoys, here.translations) == (("bist", "ist"), {"en": ["I am here now."]})
    assert (sighs.text, sighs.own_decoys) == ("Er *seufzt* ganz laut.", ("seufze",))
    assert (len(here.orders), here.gaps, here.confirmed) == (1, ((8, 13),), True)
    assert german(exported(write, reading.sentences), name)[0] == [here, sighs]


def test_an_export_lists_the_tiles_as_dealt():
    record = json.loads(exported(write_jsonl, german(LESSON)[0][:1]))
    assert record["tiles"] == ["ich bin", "jetzt", "hier"]
    assert all(sorted(order) == sorted(record["tiles"]) for order in record["orders"])


def test_a_markdown_table_keeps_gaps_and_drops_other_emphasis():
    (own,), _ = german("| German |\n|---|\n| **Ich** _bin_ *jetzt* hier. |\n", "a.md")
    assert (own.text, own.gaps) == ("Ich bin jetzt hier.", ((8, 13),))


def test_a_decoy_that_cannot_be_dealt_is_named():
    _, reading = german(
        "German\tEnglish\n"
        "Ich gehe nach Hause. | decoys: Gehe, nach Hause, heim, gehst\tI go home.\n"
        "Ich gehe heim.\tI go home.\n"
    )
    assert [(own.excerpt, own.code) for own in reading.warnings] == [
        ("Gehe", "decoy_in_sentence"),
        ("nach Hause", "decoy_in_sentence"),
        ("heim", "decoy_makes_answer"),
    ]


def test_joining_words_makes_a_long_sentence_playable():
    (long,), _ = german("German\n" + "eins zwei drei vier " * 3 + "fünf sechs sieben.\n")
    assert not long.playable
    assert checked(long, Check("de", long.text, chunks=((0, 9),))).playable


def test_splitting_a_chunk_brings_back_the_orders_that_cut_it():
    here = german(LESSON)[0][0]
    order = ("jetzt", "bin", "ich", "hier")
    assert order not in to_check(here).winning
    assert order in to_check(checked(here, Check("de", here.text, chunks=()))).winning
