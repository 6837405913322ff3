"""A list typed into the form for a new room, as its preview shows it and as it is played."""

import httpx
import pytest

from tests.matches import hear, racing

HERE = "Ich bin jetzt hier.\tI am here now."


@pytest.fixture(scope="module")
def api(server):
    with httpx.Client(base_url=f"{server.url}/api", timeout=60) as client:
        yield client


def room(*items, **settings):
    return {"language": "de", "items": items} | settings


def previewed(api, *items, **settings):
    return api.post("rooms/preview", json=room(*items, **settings)).raise_for_status().json()["own"]


def taught(own):
    return [(entry["text"], entry["hints"]) for entry in own["entries"]]


@pytest.mark.parametrize(
    ("items", "settings"),
    [
        (["German\tEnglish", HERE], {}),
        (["English;Deutsch", "I am here now.;Ich bin jetzt hier."], {}),
        (["| de | en |", "|---|---|", "| Ich bin jetzt hier. | I am here now. |"], {}),
        (["1. Ich bin jetzt hier. - I am here now."], {"languages": ["de", "en"]}),
        ([HERE], {"languages": ["", "English"]}),
    ],
)
def test_a_list_is_read_as_a_lesson_is(api, items, settings):
    own = previewed(api, *items, **settings)
    assert taught(own) == [("Ich bin jetzt hier.", {"en": "I am here now."})]
    assert own["entries"][0]["tiles"] == ["ich", "bin", "jetzt", "hier"]


@pytest.mark.parametrize(("sign", "name"), [("=", "equals"), ("–", "dash")])
@pytest.mark.parametrize("step", [1, -1])
def test_translated_sentences_are_read_without_a_question(api, sign, name, step):
    pairs = [
        ("Ich gehe nach Hause.", "I am going home."),
        ("Wir lesen ein Buch.", "We are reading a book."),
        ("Der Bus kommt spät.", "The bus is late."),
    ]
    own = previewed(api, *(f" {sign} ".join(pair[::step]) for pair in pairs))
    assert own["shape"]["separator"] == name
    assert taught(own) == [(german, {"en": english}) for german, english in pairs]


def test_row_numbers_go_and_commas_stay(api):
    own = previewed(api, "1. Ja, ich bin hier.", "", "2. Nein, du bist dort.")
    assert taught(own) == [("Ja, ich bin hier.", {}), ("Nein, du bist dort.", {})]
    assert [entry["line"] for entry in own["entries"]] == [1, 3]


@pytest.mark.parametrize(
    "items",
    [
        ["Wait - what is this?", "We know that 1 + 1 = 2 is true.", "We like tea."],
        ["Wait - I am coming!", "I know it — Tom told me."],
        ["1 + 1 = 2", "2 + 2 = 4"],
        ["I speak English", "The dog is big.", "We like tea."],
    ],
)
def test_a_sentence_is_not_taken_for_columns_or_a_header(api, items):
    assert taught(previewed(api, *items, language="en")) == [(item, {}) for item in items]


def test_nouns_may_stand_under_singular_and_plural(api):
    own = previewed(api, "Singular\tPlural", "das Buch\tdie Bücher", mode="plural")
    assert taught(own) == [("das Buch, die Bücher", {})]


def test_a_line_stays_whole_if_its_host_says_so(api):
    own = previewed(api, "Komm her! - Ich komme ja.", separator="none")
    assert taught(own) == [("Komm her! - Ich komme ja.", {})]


@pytest.mark.parametrize(
    ("body", "problem", "code"),
    [
        (room("Marcus dormit.\tMarkos katheudei."), "languages_needed", "unplayable"),
        (room(HERE, languages=["de", "de"]), "same_language", "unplayable"),
        (room(HERE, languages=["fr", "en"]), "no_column", "unplayable"),
        (room(HERE, languages=["de"]), "column_count", "unplayable"),
        (room(HERE, languages=["de", "Elvish runes"]), "unknown_language", "unplayable"),
        (room(HERE, separator="stars"), "unknown_separator", "unplayable"),
        (room("  ", ""), "empty", "nothing_to_play"),
        (room(*["Ich bin hier."] * 201), "too_many_lines", "malformed"),
    ],
)
def test_an_unclear_list_is_asked_about_and_opens_no_room(api, body, problem, code):
    assert api.post("rooms/preview", json=body).json()["own"]["problem"]["code"] == problem
    assert api.post("rooms", json=body).json()["code"] == code


def test_a_line_of_301_characters_is_named(api):
    body = room("Ich bin hier.", "Wort " * 60 + "x")
    blocking = api.post("rooms/preview", json=body).json()["own"]["blocking"]
    assert (blocking["line"], blocking["code"], blocking["limit"]) == (2, "too_long", 300)
    assert api.post("rooms", json=body).json()["message"].startswith("Line 2:")


def test_each_line_says_why_it_cannot_be_played(api):
    own = previewed(api, "Hallo", "Ich bin hier. | Du bist dort.", "Ich bin hier.")
    assert [entry["problem"] for entry in own["entries"]] == ["one_word", "not_an_order", ""]


def test_what_stands_beside_a_noun_is_its_plural_or_its_hint(api):
    own = previewed(api, "der Apfel\tapple", "das Buch\tdie Bücher", "Haus (¨-er)", mode="plural")
    assert taught(own) == [
        ("der Apfel, die Äpfel", {"en": "apple"}),
        ("das Buch, die Bücher", {}),
        ("das Haus, die Häuser", {}),
    ]


def test_a_first_word_that_names_a_language_is_played(api):
    own = previewed(api, "French", "house", mode="word", language="en")
    assert [text.lower() for text, _ in taught(own)] == ["french", "house"]


def test_a_mixed_list_gives_each_line_to_the_mode_that_suits_it(api):
    own = previewed(api, "Wir mögen Tee.", "das Buch", "klein", mode="mixed")
    assert [entry["mode"] for entry in own["entries"]] == ["sentence", "plural", "word"]


@pytest.mark.anyio
async def test_a_mixed_list_is_played_in_its_order_with_its_hints(server):
    items = ["de\ten", "Wir mögen Tee.\tWe like tea.", "klein\tsmall", "das Buch\tthe book"]
    settings = room(*items, mode="mixed")
    async with racing(server, join={"hint": "en"}, **settings) as (_, host):
        rounds = [host.latest["round"]]
        for _ in range(2):
            await host.send("give_up", round=rounds[-1]["round"])
            rounds.append(await hear(host, "round"))
    assert [own["mode"] for own in rounds] == ["sentence", "word", "plural"]
    assert rounds[0]["hint"] == "We like tea."


def test_what_stands_beside_a_gap_is_its_translation(api):
    own = previewed(
        api, "Ich *bin* hier. = I am here.", "Du *bist* da. = You are there.", mode="gap"
    )
    assert taught(own)[0] == ("Ich bin hier.", {"en": "I am here."})
