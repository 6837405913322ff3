import csv
import io
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.formats.samples import PAIRS, sheet, written
from wordrace.formats import write_jsonl, write_tsv

AWKWARD = [
    "=SUM(A1) is a formula",
    "'+1 for that idea",
    "- Who is there?",
    "@home we rest",
    "# 1 is the best",
    '"Go," she said, "now"',
    "this | that || other",
    "Stop.|Go on!|| now",
    "use <b> &amp; a\\n here",
    "Note: not: complete",
    "this | complete",
    "We eat now.",
    "Now we eat.",
]
texts = st.sampled_from(AWKWARD)
languages = st.sampled_from(["en", "de", "id", "th"])
records = st.fixed_dictionaries(
    {
        "language": languages,
        "text": texts,
        "credit": st.sampled_from(["", "=Ann", "Tatoeba #1 (li)"]),
        "note": st.sampled_from(["", "1. *ich [geht] <b> | complete", "=1", "'a", "2"]),
        "confirmed": st.booleans(),
        "rejected": st.sampled_from([[], [["eat", "we", "now"]], [["now", "we", "eat"]]]),
        "translations": st.dictionaries(languages, st.lists(texts, max_size=3)),
    }
)


def by_text(reading):
    return {(sentence.language, sentence.text): sentence for sentence in reading.sentences}


@pytest.mark.parametrize("write", [write_tsv, write_jsonl])
@settings(max_examples=settings().max_examples // 4, suppress_health_check=list(HealthCheck))
@given(st.lists(records, min_size=1, max_size=12))
def test_export_then_import_gives_the_same_deck(read, write, deck):
    first = read("\n".join(map(json.dumps, deck)))
    assert by_text(read(written(write, first.sentences), name="export")) == by_text(first)


@pytest.mark.parametrize("write", [write_tsv, write_jsonl])
def test_orders_and_credits_survive_export(read, write):
    first = read(
        "de,zh,ja,Author\n"
        "Ich bin jetzt hier. | Jetzt bin ich hier.,"
        "我今天想买条裤子。 | 今天我想买条裤子。,"
        "私は駅で友達を待ちます。 | 駅で私は友達を待ちます。,Ann\n"
    )
    assert [(len(s.orders), s.credit) for s in first.sentences] == [(1, "Ann")] * 3
    assert read(written(write, first.sentences)).sentences == first.sentences
    assert read("en\nWe eat now.", existing=first.sentences).sentences[:3] == first.sentences


def test_a_lesson_is_exported_as_it_was_typed(read):
    rows = [["en", "de"], *PAIRS, [PAIRS[3][0], "Ich bin heute daheim."], ["We eat now.", ""]]
    lesson = sheet(rows, delimiter="\t", lineterminator="\n")
    assert written(write_tsv, read(lesson).sentences) == lesson


def test_no_exported_cell_is_a_formula(read):
    deck = [{"language": "en", "text": text, "credit": "=Ann"} for text in AWKWARD]
    exported = written(write_tsv, read("\n".join(map(json.dumps, deck))).sentences)
    cells = [cell for row in csv.reader(io.StringIO(exported), delimiter="\t") for cell in row]
    assert len(cells) == 2 + 2 * len(AWKWARD)
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


def test_jsonl_has_tiles_and_translations_even_for_a_short_lone_sentence(read):
    line = json.loads(written(write_jsonl, read("en\nGo away!").sentences))
    wanted = {"language": "en", "text": "Go away!", "tiles": ["go", "away"], "translations": {}}
    assert line.items() >= wanted.items()


@pytest.mark.parametrize("write", [write_tsv, write_jsonl])
def test_an_export_names_and_links_the_licence_of_tatoebas_sentences_only(read, write):
    lesson = read("en,credit\nWe eat now.,Tatoeba #1 (li)\nWe drink now.,Ann")
    *_, tatoebas, anns = written(write, lesson.sentences).splitlines()
    assert "CC BY 2.0 FR https://creativecommons.org/licenses/by/2.0/fr/" in tatoebas
    assert "CC BY" not in anns


def test_no_separator_or_full_width_sign_starts_a_formula(read):
    texts = ["＝1+1 is two", "coffee;=1+1"]
    deck = read("\n".join(json.dumps({"language": "en", "text": text}) for text in texts))
    exported = written(write_tsv, deck.sentences)
    assert exported.splitlines()[1:] == ["'＝1+1 is two", "coffee;'=1+1"]
    assert [sentence.text for sentence in read(exported).sentences] == texts


@pytest.mark.parametrize(
    "cell",
    [
        "Ich bin jetzt hier. | Jetzt bin ich hier.",
        "Es regnet, aber wir gehen. | Aber wir gehen, es regnet.",
    ],
)
def test_another_order_is_written_as_a_proper_sentence(read, cell):
    assert written(write_tsv, read(f"de\n{cell}").sentences) == f"de\n{cell}\n"
