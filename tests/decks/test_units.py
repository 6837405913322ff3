"""One pasted unit feeds every activity and a worksheet, as an own list and as a deck."""

import secrets
from collections import Counter

import httpx
import pytest

from tests.matches import hear, racing

NOUNS = "Schule school, Tafel board, Pause break, Klasse class, Tasche bag, Lampe lamp, Karte map"
VERBS = "lernen learn, lesen read, fragen ask, malen paint, singen sing, spielen play, zählen count"
WORDS = [
    *(f"die {pair.replace(' ', ', -n – ')}" for pair in NOUNS.split(", ")),
    *(pair.replace(" ", " = to ") for pair in VERBS.split(", ")),
]
SENTENCES = [
    "Wir haben heute viel Zeit.",
    "Die Tafel ist sehr groß.",
    "Mein Bruder kommt morgen.",
    "Meine Tasche ist neu.",
    "Das Wetter ist schön.",
]
UNIT = ["Lektion 4: Schule", "Wörter", *WORDS, "", "Sätze", *SENTENCES]
OWN = {"language": "de", "mode": "mixed", "items": UNIT}
ACTIVITIES = {"sentence", "vocabulary", "gap", "plural", "word"}


@pytest.fixture(scope="module")
def api(server):
    headers = {"authorization": f"Bearer {secrets.token_hex(16)}"}
    with httpx.Client(base_url=f"{server.url}/api", headers=headers, timeout=60) as client:
        yield client


@pytest.fixture(scope="module")
def deck(api):
    made = api.post("decks", params={"name": "Schule"}, content="\n".join(UNIT).encode())
    return {"language": "de", "mode": "mixed", "deck": made.raise_for_status().json()["id"]}


def post(api, path, settings, **changes):
    return api.post(path, json=settings | changes).raise_for_status().json()


def test_each_line_of_a_unit_is_played_once_and_words_share_rounds(api):
    told = post(api, "rooms/preview", OWN)
    entries, rounds = told["own"]["entries"], told["own"]["rounds"]
    assert (set(told["feeds"]), told["suits"]) == (ACTIVITIES, "mixed")
    assert sorted(place for own in rounds for place in own["lines"]) == list(range(19))
    assert Counter(own["mode"] for own in rounds) == Counter(
        sentence=3, vocabulary=2, gap=1, plural=1, word=1
    )
    assert [own["text"] for own in entries if own["mode"] == "gap"] == SENTENCES[1::2]


def test_a_marked_gap_is_always_asked(api):
    items = ["Wir *haben* Zeit.", "Er *kommt* morgen.", "Das *ist* schön.", "Sie ist heute hier."]
    entries = post(api, "rooms/preview", OWN, items=items)["own"]["entries"]
    assert [own["mode"] for own in entries] == ["gap", "gap", "gap", "sentence"]


@pytest.mark.parametrize(("mode", "lines"), [("sentence", 5), ("gap", 5), ("vocabulary", 14)])
def test_one_activity_takes_its_part_of_a_unit(api, mode, lines):
    own = post(api, "rooms/preview", OWN, mode=mode)["own"]
    assert sum(len(played["lines"]) for played in own["rounds"]) == lines
    assert not any(entry["problem"] for entry in own["entries"])


def test_a_word_list_keeps_its_phrases(api):
    items = [*WORDS[:3], "Wie spät ist es? – What time is it?", *WORDS[3:5]]
    own = post(api, "rooms/preview", OWN, mode="vocabulary", items=items)["own"]
    assert own["rounds"] == [{"mode": "vocabulary", "lines": [0, 1, 2, 3, 4, 5]}]


@pytest.mark.anyio
async def test_a_unit_is_raced_to_its_end(server):
    async with racing(server, **OWN) as (_, host):
        rounds = [host.latest["round"]]
        for _ in range(7):
            await host.send("give_up", round=rounds[-1]["round"])
            rounds.append(await hear(host, "round"))
    assert {own["mode"] for own in rounds} == ACTIVITIES


def test_an_unusable_line_is_named_and_refuses_only_a_room_that_counts_on_it(api):
    settings = {"language": "de", "items": ["Hallo", "Ich bin hier."]}
    assert api.post("rooms", json=settings).json()["code"] == "unplayable"
    left_out = post(api, "rooms", settings, skip_unusable=True)["left_out"]
    assert left_out == [{"line": 1, "text": "Hallo", "reason": "one_word"}]
    nothing = api.post("rooms", json=settings | {"items": ["Hallo"], "skip_unusable": True})
    assert (nothing.status_code, nothing.json()["detail"]) == (400, "Hallo")


@pytest.mark.parametrize(
    "items",
    [
        ["I came. I saw. I conquered."],
        ["Week 3 Was Hard", "I am fine today.", "We like tea.", "It is cold today."],
        ["We had a long walk by the river on Sunday. Then we all went home for tea."],
    ],
)
def test_a_programs_sentences_are_one_a_round_though_the_form_would_cut_them(api, items):
    def played(**changes):
        own = post(api, "rooms/preview", {"items": items}, **changes)["own"]
        return [entry["text"] for entry in own["entries"]]

    assert played() == items
    assert played(skip_unusable=True) != items


@pytest.mark.parametrize("form", ["{0} = {1}", "{1} = {0}"])
def test_a_numeral_is_a_meaning(api, form):
    pairs = [("eins", "1"), ("zwei", "2"), ("drei", "3"), ("zwanzig", "20")]
    items = [form.format(*pair) for pair in pairs]
    entries = post(api, "rooms/preview", OWN, mode="vocabulary", items=items)["own"]["entries"]
    assert [(own["text"], *own["hints"].values()) for own in entries] == pairs


def test_a_programs_paragraph_is_cut(api):
    own = post(api, "rooms/preview", {"language": "de", "items": [" ".join(SENTENCES)]})["own"]
    assert [entry["text"] for entry in own["entries"]] == SENTENCES


@pytest.mark.parametrize(
    "word", ["ab|fahren", "die Lehrer*in", "Angst haben vor + Dat.", "die großen Ferien Pl."]
)
def test_a_words_notation_does_not_make_it_a_sentence(api, word):
    items = [f"{word} = something", *WORDS[-3:], *SENTENCES]
    entries = post(api, "rooms/preview", OWN, items=items)["own"]["entries"]
    assert (entries[0]["mode"], entries[0]["problem"]) == ("vocabulary", "")


def test_a_saved_unit_feeds_the_same_activities(api, deck):
    told = post(api, "rooms/preview", deck, activities=sorted(ACTIVITIES))
    assert (set(told["feeds"]), told["suits"], told["rounds"]) == (ACTIVITIES, "mixed", 5)


def test_a_deck_is_mixed_with_the_first_three_modes_unless_others_are_named(api, deck):
    code = post(api, "rooms", deck)["code"]
    assert api.get(f"rooms/{code}").json()["settings"]["activities"] == [
        "sentence",
        "plural",
        "word",
    ]
    assert api.post("rooms", json=deck | {"activities": ["chess"]}).json()["code"] == "malformed"


@pytest.mark.parametrize("source", ["own", "deck"])
def test_a_worksheet_has_every_line_once(api, deck, source):
    sheet = post(api, "worksheets", OWN if source == "own" else deck)
    gapped = [own["fills"][0].join(own["parts"]) for own in sheet["gaps"]]
    assert len(gapped) == 2
    assert sorted(gapped + [own["answers"][0] for own in sheet["sentences"]]) == sorted(SENTENCES)
    assert len(sheet["words"]) == len(WORDS)
    assert {"prompt": "board", "answers": ["die Tafel, -n"]}.items() <= next(
        own for own in sheet["words"] if own["prompt"] == "board"
    ).items()
    assert sheet["title"].endswith("Schule")


def test_a_worksheets_key_lists_the_other_orders_and_its_tiles_are_in_none(api):
    items = ["{Am Montag} gehe ich. | Ich gehe am Montag."]
    (sentence,) = post(api, "worksheets", OWN, mode="sentence", items=items)["sentences"]
    assert sentence["answers"] == ["Am Montag gehe ich.", "Ich gehe am Montag."]
    laid = [tile.lower().rstrip(".") for tile in sentence["tiles"]]
    assert sorted(laid) == ["am montag", "gehe", "ich"]
    assert laid[1] != "gehe"


def test_a_worksheet_asks_plurals_where_they_are_played(api):
    items = ["das Buch, die Bücher", "der Tisch"]
    nouns = post(api, "worksheets", OWN, mode="plural", items=items)["nouns"]
    assert {own["singular"]: own["plurals"] for own in nouns} == {
        "das Buch": ["Bücher"],
        "der Tisch": ["Tische"],
    }


@pytest.mark.parametrize(("setting", "decoys"), [(None, 2), (0, 0), (3, 3)])
def test_a_worksheet_has_the_decoys_that_a_race_would_deal(api, setting, decoys):
    own = OWN | {"mode": "sentence", "items": ["Ich gehe heim. | decoys: gehst, geht"]}
    (sentence,) = post(api, "worksheets", own, decoys=setting)["sentences"]
    assert (sentence["decoys"], len(sentence["tiles"])) == (decoys, 3 + decoys)
    assert ("gehst" in sentence["tiles"]) == bool(decoys)
