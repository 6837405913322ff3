"""A teacher ticks, confirms and notes in a preview, and the game plays accordingly."""

import re

from playwright.sync_api import expect

from tests.browser.deck_page import press

# Dutch has no rules, so its sentences are marked until they are confirmed.
SENTENCES = [f"We eten vandaag {food}." for food in ("vis", "kaas", "soep", "rijst", "brood", "ei")]
LESSON = "\n".join(["Dutch", f"{SENTENCES[0]} | Vis eten we vandaag.", *SENTENCES[1:]])


def add_order(row, *words):
    row.get_by_role("button", name="Order", exact=True).click()
    for word in words:
        row.get_by_role("button", name=word, exact=True).click()
    row.get_by_role("button", name="Add this order").click()


def test_checks_pass_through_a_reload_the_editor_and_a_save(server, phone, check_accessibility):
    rows = phone.locator(".decks-sentence")
    complete = phone.get_by_role("button", name="Complete:", pressed=True)
    phone.goto(f"{server.url}/?page=decks")
    phone.get_by_label("Paste your sentences").fill(LESSON)
    press(phone, "Preview")
    rows.first.get_by_role("checkbox", name="Vis eten we vandaag.").uncheck()
    add_order(rows.first, "vandaag", "eten")
    expect(rows.first.get_by_role("checkbox", name="Vandaag eten we vis.")).to_be_checked()
    rows.nth(1).get_by_role("button", name="Note").click()
    phone.keyboard.type("<b>Verb</b> second\n")
    expect(rows.first.locator(".marked").first).to_be_visible()
    press(phone, "Confirm these 3 as complete")
    expect(phone.locator(".marked")).to_have_count(0)
    check_accessibility(phone)

    phone.reload()
    press(phone, "Preview")
    press(phone, "Edit sentences")
    expect(phone.get_by_label("Note (Dutch)").nth(1)).to_have_value("<b>Verb</b> second")
    fields = phone.get_by_role("textbox", name="Dutch", exact=True)
    expect(fields.first).to_have_value(f"{SENTENCES[0]} | Vandaag eten we vis.")
    fields.nth(1).fill("We eten morgen kaas.")
    press(phone, "Preview")
    press(phone, "Save for later")

    press(phone, "Edit")
    expect(phone.get_by_text("Complete", exact=True).first).to_be_visible()
    press(phone, "Preview")
    press(phone, "Show 3 more")
    expect(complete).to_have_count(2)  # neither the reworded one nor those that were not shown
    expect(rows.first.get_by_role("checkbox", name="Vis eten we vandaag.")).not_to_be_checked()
    expect(rows.nth(1).get_by_label("Note, shown")).to_have_value("<b>Verb</b> second")
    for _ in range(2):  # the focus is on the fourth, and moves on
        phone.keyboard.press("Enter")
    expect(complete).to_have_count(4)
    press(phone, "Confirm these 6 as complete")
    press(phone, "Undo confirming")
    expect(complete).to_have_count(4)


def test_an_own_lists_checks_go_to_its_room(server, laptop):
    laptop.goto(f"{server.url}/?page=new&kind=class&language=nl&deck=own")
    laptop.get_by_label("Your list").fill(SENTENCES[0])
    add_order(laptop.locator(".decks-sentence"), "vandaag", "eten")
    laptop.get_by_role("button", name="Complete:").click()
    with laptop.expect_request(re.compile("/api/rooms$")) as opening:
        press(laptop, "Open the room")
    [check] = opening.value.post_data_json["checks"]
    assert (check["accepted"], check["confirmed"]) == ([["vandaag", "eten", "we", "vis"]], True)
    expect(laptop).to_have_url(re.compile("view=console"))


def test_taps_make_chunks_and_gaps_that_the_editor_shows(server, phone):
    phone.goto(f"{server.url}/?page=decks")
    phone.get_by_label("Paste your sentences").fill(f"Dutch\n{SENTENCES[0]}")
    press(phone, "Preview")
    phone.get_by_role("button", name="Join “we” and “eten”").click()
    expect(phone.locator(".decks-sentence .tile")).to_have_count(3)
    phone.keyboard.press("End")
    phone.keyboard.press("Space")
    expect(phone.get_by_role("button", name="Gap: vis", pressed=True)).to_be_focused()
    press(phone, "Decoys")
    phone.keyboard.type("eet, vis")
    expect(phone.get_by_text("“vis” is in its sentence")).to_be_visible()
    press(phone, "Edit sentences")
    field = phone.get_by_role("textbox", name="Dutch", exact=True)
    expect(field).to_have_value("{We eten} vandaag *vis*. | decoys: eet, vis")
