from playwright.sync_api import expect

from tests.browser.deck_page import press

BIKE = "Meine Schwester hat ein rotes Fahrrad."


def test_a_sentence_is_found_ticked_and_given_to_a_room(server, laptop, check_accessibility):
    laptop.goto(f"{server.url}/?page=library&language=de")
    laptop.get_by_label("Grammar point").select_option("accusative")
    laptop.get_by_label("Words in the sentence").fill("sister red bike")
    expect(laptop.get_by_role("heading", name="1 sentence", exact=True)).to_be_visible()
    laptop.get_by_role("checkbox", name=BIKE).check()
    check_accessibility(laptop)

    press(laptop, "Play these")
    expect(laptop.get_by_text("Sentences chosen in the library: 1")).to_be_visible()
    with laptop.expect_response("**/api/rooms") as opened:
        press(laptop, "Open the room")
    assert opened.value.status == 201
    assert opened.value.request.post_data_json["picked"] == [BIKE]
