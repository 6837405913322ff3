import asyncio

import pytest

from tests.store.opening import migrated
from tests.store.stored_matches import TEACHER_KEY, store_rulings
from wordrace.decks import additions, library
from wordrace.formats import UPLOAD_LIMITS, Unreadable, Upload, read_deck
from wordrace.formats.limits import Limits
from wordrace.game.codes import digest
from wordrace.game.records import RulingRecord
from wordrace.store import items
from wordrace.store.migrate import open_database

LESSON = "en\tde\n" + "".join(f"We saw {n} birds.\tWir sahen {n} Vögel.\n" for n in range(30))
LESSON += "I am here now.\tIch bin jetzt hier.\n"


@pytest.fixture
def runner():
    with asyncio.Runner() as runner:
        yield runner


@pytest.fixture
def stored(runner, tmp_path):
    database = runner.run(open_database(migrated(tmp_path / "wordrace.sqlite3")))
    yield database
    runner.run(database.close())


@pytest.fixture
def decks(runner, stored, monkeypatch):
    monkeypatch.setattr(library, "LARGE_DECK_ROWS", 10)
    monkeypatch.setattr(additions, "SAMPLE", 4)
    return library.Library(runner, stored, digest(TEACHER_KEY))


def add(decks, name, text, **options):
    def read(existing):
        return read_deck(Upload("a.tsv", text.encode()), existing=existing, limits=UPLOAD_LIMITS)

    return decks.save(name, decks.named(name), read, school_filter=None, **options)


def as_written(sentences):
    return [(own.text, own.tiles, own.orders, own.translations) for own in sentences]


@pytest.mark.parametrize(
    "row",
    [
        "en\tde\nWe like tea.\tWir mögen Tee.",
        "en\tde\nI am here now.\tJetzt bin ich hier.",  # the two German ones share their orders
        "de\tfr\nIch bin jetzt hier.\tJe suis ici maintenant.",
        "en\tde\nWe saw 3 birds.\tWir sahen 3 Vögel.",
    ],
)
def test_a_row_joins_a_large_deck_as_if_all_were_read_again(decks, monkeypatch, row):
    before = add(decks, "part", LESSON).deck
    add(decks, "whole", LESSON)
    whole = add(decks, "whole", row)
    with monkeypatch.context() as patched:
        patched.delattr(items, "in_order")
        part = add(decks, "part", row, adds_little=True)

    assert as_written(decks.sentences(part.deck)) == as_written(decks.sentences(whole.deck))
    assert (part.reading.new, part.changed) == (whole.reading.new, whole.changed)
    assert part.deck.hint_languages == whole.deck.hint_languages
    assert part.deck.edition == before.edition


def test_a_full_deck_takes_no_more_rows(decks, monkeypatch):
    size = add(decks, "full", LESSON).deck.size
    monkeypatch.setattr(library, "UPLOAD_LIMITS", Limits(sentences=size + 1))
    with pytest.raises(Unreadable, match="A deck may hold"):
        add(decks, "full", "en\tde\nWe like tea.\tWir mögen Tee.", adds_little=True)


@pytest.mark.parametrize("adds_little", [False, True])
def test_undoing_a_ruling_leaves_the_same_order_where_the_teacher_wrote_it(
    runner, stored, decks, adds_little
):
    def rule(accepted):
        ruling = RulingRecord("sentence", "de", "Ich bin da.", "da bin ich", accepted)
        runner.run(store_rulings(stored, ruling))

    def orders(name):
        return [own.orders for own in decks.sentences(decks.named(name)) if own.orders]

    row = "I am there.\tIch bin da. | Da bin ich.\n"
    add(decks, "earlier", LESSON + row)
    add(decks, "only shown", LESSON + "I am there.\tIch bin da.")
    rule(True)
    add(decks, "later", LESSON + row)
    for name in "earlier", "only shown":
        add(decks, name, f"en\tde\n{row}", adds_little=adds_little)
    rule(None)

    assert orders("earlier") == orders("later") == [(("da", "bin", "ich"),)]
    assert orders("only shown") == []
