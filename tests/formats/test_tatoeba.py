import csv
import gzip
from collections import Counter
from itertools import islice

import pytest

from tests.formats.samples import (
    LESSON,
    PAIRS,
    hints,
    sheet,
    skips,
    tarred,
    typed,
    workbook,
    zipped,
)
from wordrace.formats import Unreadable, read_deck

SENTENCES = typed(
    [
        [1, "eng", '"Go home, he said.', "ann", r"\N", r"\N"],
        [2, "deu", r"Geh nach a\\b.", r"\N", r"\N", r"\N"],
        [3, "cmn", "我们回家吧。", "li", r"\N", r"\N"],
        [4, r"\N", "Zzz zzz zzz.", "ann", r"\N", r"\N"],
    ]
)
LINKS = typed([[1, 2], [2, 1], [1, 99]])
LINKED = {
    ("en", '"Go home, he said.'): {"de": [r"Geh nach a\b."]},
    ("de", r"Geh nach a\b."): {"en": ['"Go home, he said.']},
    ("zh", "我们回家吧。"): {},
}


def credits_of(reading):
    return [sentence.credit for sentence in reading.sentences]


@pytest.mark.parametrize("pack", [tarred, zipped])
def test_sentences_and_links_come_in_one_archive(read, pack):
    reading = read(pack({"links.csv": LINKS, "sentences.csv": SENTENCES}), name="export")
    assert hints(reading) == LINKED
    assert credits_of(reading) == ["Tatoeba #1 (ann)", "Tatoeba #2", "Tatoeba #3 (li)"]
    assert skips(reading) == [(4, "unknown_language")]
    assert reading.is_corpus


def test_languages_pick_from_an_export(read):
    assert hints(read(SENTENCES, "zh")) == {("zh", "我们回家吧。"): {}}


def test_a_manythings_name_gives_the_languages_and_quotes_are_text(read):
    pairs = typed([*PAIRS, ['"Stop it."', '"Hör auf."']])
    reading = read(zipped({"deu.txt": pairs, "_about.txt": "About"}), name="deu-eng.zip")
    assert hints(reading).items() > LESSON.items()
    assert ("de", '"Hör auf."') in hints(reading)
    assert reading.is_corpus


def test_an_ordinary_word_as_a_name_gives_no_languages(read):
    with pytest.raises(Unreadable, match="no header"):
        read(typed(PAIRS), name="new.txt")


def test_each_side_of_a_manythings_pair_is_credited_to_its_owner(read):
    row = [*PAIRS[0], r"CC-BY 2.0 (France) Attribution: tatoeba.org #7 (ann) & #8 (\N)"]
    assert credits_of(read(typed([row]), "en,de")) == ["Tatoeba #7 (ann)", "Tatoeba #8"]


def test_sentence_pairs_take_their_languages_from_the_name_or_ask(read):
    pairs = "\ufeff" + typed([7, en, 8, de] for en, de in PAIRS).replace("\n", "\r\n")
    assert hints(read(pairs, name="Sentence pairs in English-German - 2025-01-02.tsv")) == LESSON
    with pytest.raises(Unreadable) as asked:
        read(pairs)
    assert (asked.value.columns, asked.value.rows) == (2, PAIRS)


@pytest.mark.parametrize(
    "save",
    [
        lambda rows: sheet(rows, delimiter="\t", quoting=csv.QUOTE_ALL),
        lambda rows: sheet(rows, delimiter=";"),
        lambda rows: typed([*row, ""] for row in [["My pick", "", ""], *rows]),
        workbook,
    ],
    ids=["quoted", "semicolons", "title and padding", "xlsx"],
)
@pytest.mark.parametrize(
    ("name", "row", "credit"),
    [
        ("deu.txt", "{}|{}|CC-BY 2.0 tatoeba.org #7 (ann) & #8 (bo)", "Tatoeba #7 (ann)"),
        ("Sentence pairs in English-German - 2025.csv", "7|{}|8|{}", "Tatoeba #7"),
    ],
    ids=["manythings", "pairs"],
)
def test_a_corpus_saved_again_by_a_spreadsheet_keeps_its_credit(read, save, name, row, credit):
    reading = read(save([row.format(*pair).split("|") for pair in PAIRS]), "en,de", name=name)
    assert hints(reading) == LESSON
    assert (credits_of(reading)[0], reading.is_corpus) == (credit, True)


def test_a_numbered_word_list_is_not_taken_for_an_export(read):
    reading = read("1;dog;Hund\n2;cat;Katze\n", "en,de")
    assert hints(reading)["en", "dog"] == {"de": ["Hund"]}


@pytest.mark.corpus
@pytest.mark.parametrize("name", ["sentences.csv", "sentences_detailed.csv"])
def test_a_real_export_is_linked(corpus, name):
    folder = corpus / "tatoeba/exports/mini"
    reading = read_deck([folder / "links.csv", folder / name])
    languages = Counter(sentence.language for sentence in reading.sentences)
    assert languages == {"en": 14, "ja": 10, "de": 1, "fr": 1, "hu": 1, "pl": 1, "ru": 1}
    assert set(reading.sentences[0].translations) >= {"en", "ja"}


@pytest.mark.corpus
@pytest.mark.parametrize(
    ("pattern", "given", "columns"),
    [
        ("manythings/deu*", None, {"en": 0, "de": 1}),
        ("manythings/cmn*", None, {"en": 0, "zh": 1}),
        ("manythings/kor*", None, {"en": 0, "ko": 1}),
        ("pairs/*", None, {"en": 1, "vi": 3}),
        ("exports/cmn*", None, {"zh": 2}),
        ("wright/*.tsv", None, {"en": 2}),
        ("challenge/eng-deu.eng.gz", "en", {"en": 0}),
    ],
)
def test_the_start_of_each_kind_of_real_file_reads_word_for_word(
    corpus, read, pattern, given, columns
):
    (path,) = (corpus / "tatoeba").glob(pattern)
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
        start = b"".join(islice(file, 200))
    reading = read(start, given, name=path.name.removesuffix(".gz"))
    rows = [line.split("\t") for line in start.decode("utf-8-sig").splitlines()]
    assert {(s.language, *s.text.split()) for s in reading.sentences} == {
        (language, *row[place].split())
        for row in rows
        for language, place in columns.items()
        if row[0] != "id"
    }
    assert not reading.skipped
