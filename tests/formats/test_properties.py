"""Properties of the readers, over generated lessons and generated damage."""

import csv
import gzip
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.formats import office_samples
from tests.formats.samples import HEADER, PAIRS, hints, sheet, tarred, workbook, zipped
from wordrace.formats import UPLOAD_LIMITS, Unreadable, Upload, read_deck, read_rows


def sentences(words):
    """With the marks that a CSV file has to quote."""
    word = st.sampled_from(words.split())
    marked = st.builds(str.format, st.sampled_from(("{}", "{}", "{},", "{};", '"{}"')), word)
    return st.builds(
        lambda first, middle, last: " ".join([first.title(), *middle, last]),
        word,
        st.lists(marked, min_size=1, max_size=5),
        st.builds(str.__add__, word, st.sampled_from(".?!")),
    )


lessons = st.lists(
    st.tuples(
        sentences("we like the small kitchen and our street today"),
        sentences("wir mögen die große Küche und unsere Straße heute"),
    ),
    min_size=1,
    max_size=5,
    unique_by=(lambda pair: pair[0].lower(), lambda pair: pair[1].lower()),
)


@st.composite
def saved_as_text(draw, rows):
    text = sheet(
        rows,
        delimiter=draw(st.sampled_from(",;\t")),
        lineterminator=draw(st.sampled_from(("\n", "\r\n", "\r"))),
        quoting=draw(st.sampled_from((csv.QUOTE_MINIMAL, csv.QUOTE_ALL))),
    )
    content = text.encode(draw(st.sampled_from(("utf-8", "utf-8-sig", "utf-16", "cp1252"))))
    return draw(st.sampled_from((bytes, gzip.compress, lambda own: zipped({"a.csv": own}))))(
        content
    )


def saved_by_an_office_program(rows):
    savers = (workbook, office_samples.xls, office_samples.ods, office_samples.word_table)
    return st.sampled_from(savers).map(lambda save: save(rows))


def read(content, languages=None):
    return read_deck(Upload("lesson", content), languages, limits=UPLOAD_LIMITS)


@pytest.mark.parametrize("saved", [saved_as_text, saved_by_an_office_program])
@settings(max_examples=settings().max_examples // 3)
@given(lessons, st.data())
def test_a_lesson_reads_the_same_however_it_was_saved(saved, pairs, data):
    assert hints(read(data.draw(saved([HEADER, *map(list, pairs)])))) == {
        **{("en", english): {"de": [german]} for english, german in pairs},
        **{("de", german): {"en": [english]} for english, german in pairs},
    }


SOUND = {
    "csv": sheet().encode(),
    "utf-16": sheet().encode("utf-16"),
    "anki": b"#separator:tab\n#tags column:3\nWe sing.\tWir singen.\tx\n",
    "tatoeba": b"1\teng\tWe sing.\n2\tdeu\tWir singen.\n",
    "jsonl": b'{"language":"en","text":"We sing.","translations":{"de":["Wir singen."]}}\n' * 2,
    "zip": zipped({"a.csv": sheet()}),
    "tar": tarred({"a.csv": sheet()}),
    "xlsx": workbook([HEADER, *PAIRS]),
}
telling_bytes = st.lists(st.sampled_from(b'\t\n\r",;|#\\ 1a\xe4\xff\0'), max_size=3).map(bytes)


@st.composite
def damaged_files(draw):
    content = bytearray(SOUND[draw(st.sampled_from(list(SOUND)))])
    edits = st.tuples(
        st.integers(0, len(content)), telling_bytes | st.binary(min_size=1, max_size=1)
    )
    for place, replacement in draw(st.lists(edits, min_size=1, max_size=6)):
        content[place : place + 1] = replacement
    return bytes(content)


@settings(max_examples=settings().max_examples * 2)
@given(damaged_files(), st.sampled_from((None, ["en"], ["en", "de"])))
def test_a_damaged_file_gives_sentences_or_a_refusal(content, languages):
    with suppress(Unreadable):
        assert read(content, languages).sentences


pastes = st.lists(
    st.sampled_from(("We sing.", "Wir singen.", "1.", " - ", " = ", *'\t\n\n",;|#()<> '))
    | st.text(max_size=3)
).map("".join)


@given(pastes)
def test_any_paste_gives_rows_or_a_refusal_that_says_why(text):
    try:
        rows = read_rows(text, language="en").rows
    except Unreadable as refusal:
        message = refusal.message
    else:
        assert [row.line for row in rows] == sorted(row.line for row in rows)
        return
    assert message
