"""A teacher's pages show the interface, and speak only of what it shows."""

import json
import re

import pytest

from tests.docs.manual import PAGES, ROOT

TEACHERS = {name: page for name, page in PAGES.items() if page.path.parent.name == "teachers"}
teachers_page = pytest.mark.parametrize("page", TEACHERS.values(), ids=TEACHERS)
# A route, a query, a flag, a variable, a field's name, JSON, or anything set as code.
# A brace by itself is none: teachers type it round a chunk.
TECHNICAL = re.compile(r"(?<![\w.])/\w|\?\w+=|(?<!-)--[a-z]|\w_\w|\{\"|`")


def technical(text):
    return TECHNICAL.findall(re.sub(r"]\(.*?\)", "]", text))  # a link's target is not read


def english_labels():
    for file in (ROOT / "client/web").rglob("strings/en.json"):
        for string in json.loads(file.read_text(encoding="utf-8")).values():
            yield from [string] if isinstance(string, str) else string.values()


@teachers_page
def test_a_teachers_page_names_no_route_flag_or_field(page):
    assert technical(page.text) == []


@pytest.mark.parametrize(
    "text",
    ["GET /api/decks", "open ?room=CODE", "with --lan", "set hard_mode", '{"name"}', "`tsv`"],
)
def test_a_technical_term_is_caught(text):
    assert technical(text)


@teachers_page
def test_a_teachers_page_has_a_picture(page):
    assert [link for link in page.links if link.endswith(".png")]


@teachers_page
def test_what_is_set_in_bold_is_a_label_of_the_interface(page):
    """A label may be named without its end, as "Readmit" is for "Readmit {name}"."""
    labels = {*english_labels(), "+ 30 s"}  # an icon and a number
    names = {re.split(r" [{(]", label)[0] for label in labels} | labels
    bold = {" ".join(name.split()) for name in re.findall(r"\*\*(.+?)\*\*", page.text, re.S)}
    assert bold - names == set()


def test_every_picture_is_on_a_page():
    shown = {(page.path.parent / link).resolve() for page in PAGES.values() for link in page.links}
    assert set((ROOT / "docs/pictures").resolve().iterdir()) - shown == set()
