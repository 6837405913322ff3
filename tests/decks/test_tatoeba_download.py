import bz2
import tempfile
from itertools import product
from pathlib import Path

import pytest

from tests.decks.fake_services import TatoebaMirror
from wordrace.decks.tatoeba_download import download_deck
from wordrace.formats import Unreadable
from wordrace.formats.tatoeba.conventions import tatoeba_code
from wordrace.language.codes import language_name, normal_code

ENGLISH = [(n, f"We saw {n} birds.", "ann") for n in range(1, 201)]
GERMAN = [(1000 + n, f"Wir sahen {n} Vögel.", r"\N") for n in range(2, 201, 2)]
SENTENCES = {
    "eng": [*ENGLISH, (300, "Go.", "ann")],
    "deu": [*GERMAN, (1300, "Geh.", "bo")],
    "tha": [(2001, "เราเห็นนก", "som")],
}
LINKS = [*((n - 1000, n) for n, _, _ in GERMAN), (300, 1300), (1, 2001)]
LINKS_FILE = "/per_language/eng/eng-deu_links.tsv.bz2"
GERMAN_FILE = "/per_language/deu/deu_sentences_detailed.tsv.bz2"


@pytest.fixture
def mirror():
    with TatoebaMirror(SENTENCES, LINKS) as mirror:
        yield mirror


def test_translated_playable_sentences_are_kept_from_all_over_the_file(mirror):
    reading = download_deck(["en", "German"], per_language=20, base_url=mirror.url)
    english = [sentence for sentence in reading.sentences if sentence.language == "en"]
    assert (len(english), len(reading.sentences), reading.is_corpus) == (20, 40, True)
    assert all(sentence.playable and sentence.translations for sentence in reading.sentences)
    numbers = [int(sentence.tiles[2]) for sentence in english]
    assert {number // 51 for number in numbers} == {0, 1, 2, 3}
    assert english[0].translations == {"de": [f"Wir sahen {numbers[0]} Vögel."]}
    assert english[0].credit == f"Tatoeba #{numbers[0]} (ann); de: #{1000 + numbers[0]}"


def test_untranslated_sentences_fill_up_and_missing_ones_are_passed_over(mirror):
    mirror.put("eng/eng-deu_links", [(2, 1002), (3, 777)])
    reading = download_deck(["en", "de"], base_url=mirror.url)
    assert len(reading.sentences) == 300
    assert sum(bool(sentence.translations) for sentence in reading.sentences) == 2


def test_downloading_twice_adds_nothing(mirror):
    first = download_deck(["en"], per_language=5, base_url=mirror.url)
    second = download_deck(["en"], per_language=5, base_url=mirror.url, existing=first.sentences)
    assert (second.new, second.sentences) == (0, first.sentences)


def test_a_language_that_cannot_be_split_is_only_a_hint(mirror):
    (sentence,) = download_deck(["en", "th"], per_language=1, base_url=mirror.url).sentences
    assert sentence.translations == {"th": ["เราเห็นนก"]}
    with pytest.raises(Unreadable, match="Thai cannot be split"):
        download_deck(["th"], base_url=mirror.url)


def test_two_languages_without_links_are_named_and_the_rest_is_downloaded(mirror):
    del mirror.files["/per_language/deu/deu-tha_links.tsv.bz2"]
    reading = download_deck(["en", "de", "th"], per_language=5, base_url=mirror.url)
    assert len(reading.sentences) == 10
    assert all(sentence.translations for sentence in reading.sentences)
    (skipped,) = reading.skipped
    assert "between German and Thai" in skipped.message


def test_every_code_of_tatoebas_comes_back_as_it_was():
    codes = Path(__file__).with_name("tatoeba_codes.txt").read_text().split()
    assert [code for code in codes if tatoeba_code(normal_code(code)) != code] == []
    assert len({language_name(code) for code in codes}) == len(codes)


FAULTS = ["truncated", "empty", "junk", "other text", "dropped", "server"]


@pytest.mark.parametrize(
    ("name", "fault"), [(GERMAN_FILE, "missing"), *product([LINKS_FILE, GERMAN_FILE], FAULTS)]
)
def test_a_broken_download_gives_one_error_and_leaves_no_files(
    mirror, monkeypatch, tmp_path, name, fault
):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    whole = mirror.files.pop(name)
    bodies = {"truncated": whole[:-9], "empty": b"", "junk": b"<p>"}
    bodies["other text"] = bz2.compress(b"<p>")
    if fault != "missing":
        mirror.files[name] = bodies.get(fault, whole)
    mirror.cut_short = fault == "dropped"
    mirror.failure = (503, b"") if fault == "server" else None
    with pytest.raises(Unreadable, match=r"Could not download \S+\.tsv\.bz2") as failed:
        download_deck(["en", "de"], base_url=mirror.url)
    assert failed.value.code == "download_failed"
    assert not list(tmp_path.iterdir())
