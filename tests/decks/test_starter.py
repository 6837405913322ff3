import csv
import gzip
import tomllib
from collections import Counter
from hashlib import sha256

import msgspec
import pytest

from data.tools import analyse_starter
from tests.client.sources import WEB, read
from tests.store.opening import opened
from tests.store.stored_matches import TEACHER_KEY, store_rulings
from wordrace.decks import starter
from wordrace.decks.starter import ANALYSED
from wordrace.game.codes import digest
from wordrace.game.records import RulingRecord
from wordrace.language.capitals import is_name
from wordrace.language.sentence import Sentence
from wordrace.language.tag_names import LIBRARY_TAGS
from wordrace.language.tiles import same_words, split
from wordrace.store import decks, publishing, rulings

TAGS = tomllib.loads(read(LIBRARY_TAGS))
TAUGHT = tuple(TAGS["grammar"])
INTERFACE = {"en", "de", "es", "fr", "ar", "uk", "tr", "fa"}
RELEASED = "08f3dadc41b4dab4"  # of the first release's 500 rows, which alone have Italian


@pytest.fixture(scope="module")
def sentences():
    return msgspec.json.Decoder(Sentence).decode_lines(gzip.decompress(ANALYSED.read_bytes()))


def texts(sentences):
    return [own.text for own in sentences]


def test_the_analysed_deck_is_up_to_date(sentences):
    built_from = read(analyse_starter.BUILT_FROM).strip()
    assert built_from == analyse_starter.sources_digest(), "run data/tools/analyse_starter.py"
    sample = sentences[::7]
    assert texts(s for s in sample if not same_words(s.tiles, split(s.text, s.language))) == []


def test_every_sentence_can_be_played_in_school_with_each_taught_language_as_its_hint(sentences):
    assert texts(own for own in sentences if not (own.playable and own.suits_school)) == []
    assert texts(own for own in sentences if {*TAUGHT} - {own.language, *own.translations}) == []


def test_no_spanish_sentence_gives_its_first_tile_away_by_a_capital(sentences):
    firsts = {own.tiles[0] for own in sentences if own.language == "es"}
    assert [tile for tile in firsts if tile.istitle() and not is_name(tile)] == []


def test_no_german_command_gives_its_verb_away_by_a_capital(sentences):
    commands = [own for own in sentences if own.language == "de" and "imperative" in own.grammar]
    assert texts(own for own in commands if own.tiles[0].istitle()) == []


def test_no_sentence_is_written_twice():
    written = Counter()
    for source in analyse_starter.SOURCES:
        rows = csv.DictReader(read(source).splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
        written.update((code, row[code].split(" | ")[0]) for row in rows for code in TAUGHT)
    assert [text for text, times in written.items() if times > 1] == []


def test_every_released_sentence_is_still_there(sentences):
    released = [own for own in sentences if "it" in (own.language, *own.translations)]
    listed = "\n".join(sorted(f"{own.language} {own.text}" for own in released))
    assert sha256(listed.encode()).hexdigest().startswith(RELEASED)


@pytest.mark.parametrize("language", TAUGHT)
def test_a_taught_language_has_1000_sentences_over_all_its_tags_and_half_are_a1(
    sentences, language
):
    own = [sentence for sentence in sentences if sentence.language == language]
    beginners = [sentence for sentence in own if sentence.level == "A1"]
    assert 2 * len(beginners) >= len(own) >= 1000
    assert texts(s for s in beginners if INTERFACE - {language, *s.translations}) == []
    assert texts(sentence for sentence in own if not sentence.topics) == []
    assert {(s.level, s.difficulty) for s in own} == {
        *zip(TAGS["levels"], ("easy", "medium", "hard"), strict=True)
    }
    for kind, listed in ("topics", TAGS["topics"]), ("grammar", TAGS["grammar"][language]):
        used = Counter(tag for sentence in own for tag in getattr(sentence, kind))
        assert used.keys() == set(listed)
        assert min(used.values()) >= 10


def test_every_tag_has_a_name():
    wanted = {f"tags.topic.{tag}" for tag in TAGS["topics"]}
    wanted |= {f"tags.grammar.{tag}" for tags in TAGS["grammar"].values() for tag in tags}
    assert wanted <= msgspec.json.decode(read(WEB / "tags/strings/en.json")).keys()


@pytest.mark.anyio
async def test_a_new_edition_replaces_the_old_and_rulings_stay(sentences, monkeypatch, tmp_path):
    (new := tmp_path / "new.gz").write_bytes(gzip.compress(msgspec.json.encode(sentences[0])))
    monkeypatch.setattr(starter, "ANALYSED", new)
    kept, teacher = sentences[0], digest(TEACHER_KEY)
    async with opened(":memory:") as database:
        cover = publishing.Cover(starter.STARTER, bundled="older")
        old = await publishing.publish(database, cover, sentences[:3])
        await store_rulings(
            database, RulingRecord("sentence", kept.language, kept.text, "a", False)
        )
        await starter.install(database)
        (now,) = await decks.visible_to(database, None)
        assert (now.id, now.size) == (old.id, 1)
        assert await rulings.declined_orders(database, teacher) == {kept.text: ["a"]}
