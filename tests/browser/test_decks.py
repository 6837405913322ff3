import re

from playwright.sync_api import expect

from tests.browser.boards import solve_by_taps
from tests.browser.deck_page import press, upload
from tests.browser.visits import guess, heading, join
from tests.formats.samples import workbook

FROM_A_SPREADSHEET = (
    "I am here now.\tIch bin jetzt hier. | Jetzt bin ich hier.\n"
    "You are an idiot.\tDu bist ein Idiot.\n"
    "We like <b>tea</b>.\t???\n"
)
LESSON = 'English,German\nWe like tea.,Wir mögen Tee.\n"""No,"" she said.",Sie sagte nein.\n'


def own_deck(page, name):
    return page.get_by_role("listitem").filter(has=page.get_by_role("heading", name=name))


def test_a_pasted_lesson_shows_how_it_will_play_and_what_will_not(
    server, laptop, expected_errors, check_accessibility
):
    expected_errors.append("400")  # the question about columns
    laptop.goto(f"{server.url}/?page=decks")
    laptop.get_by_label("Paste your sentences").fill(FROM_A_SPREADSHEET)
    check_accessibility(laptop)
    press(laptop, "Preview")

    laptop.get_by_label("Language of column 1").select_option("en")
    laptop.get_by_label("Language of column 2").select_option("de")
    check_accessibility(laptop)
    press(laptop, "Preview")

    first = laptop.locator(".decks-sentence").first
    expect(first.locator(".tile")).to_contain_text(
        ["ich", "bin", "jetzt", "hier"], ignore_case=True
    )
    expect(first.get_by_role("checkbox", name="Jetzt bin ich hier.")).to_be_checked()
    expect(laptop.get_by_text("Line 3: “???” has no words.")).to_be_visible()
    expect(laptop.locator("details", has_text="school filter")).to_contain_text("ein Idiot")
    check_accessibility(laptop)
    press(laptop, "English")
    expect(laptop.locator(".decks-sentence").last).to_contain_text("tea")
    press(laptop, "German")

    laptop.get_by_label("Name", exact=True).fill("<i>Week 1</i>")
    press(laptop, "Save and play")
    expect(laptop.get_by_label("Play from").locator(":checked")).to_have_text("<i>Week 1</i>")
    expect(laptop.get_by_role("combobox", name="Language", exact=True)).to_have_value("de")


def test_one_spreadsheet_feeds_a_match_of_all_three_modes(server, laptop, phone):
    lesson = [["English", "German"], ["The book is very small.", "Das Buch ist sehr klein."]]
    laptop.goto(f"{server.url}/?page=decks")
    upload(laptop, "Week 2.xlsx", workbook(lesson))
    press(laptop, "Save and play")
    laptop.get_by_role("radio", name="Mixed").check()
    press(laptop, "Open the room")
    expect(laptop).to_have_url(re.compile(r"room=\w+&view=console"))
    join(phone, server.url, re.search(r"room=(\w+)", laptop.url)[1], "Mia")

    def plural():
        phone.get_by_role("textbox", name="Plural of Buch").fill("Bücher")
        press(phone, "Check")

    onward = laptop.get_by_role("button", name=re.compile("^(Start|Next round)"))
    for play in (
        lambda: solve_by_taps(phone, "das Buch ist sehr klein"),
        plural,
        lambda: guess(phone, "klein"),
    ):
        onward.click()
        play()
        expect(heading(phone)).to_have_text("Mia wins the round!")
    expect(phone.get_by_text("3 solved")).to_be_visible()


def test_a_list_of_single_words_is_kept_for_the_modes_that_play_it(server, laptop):
    laptop.goto(f"{server.url}/?page=decks")
    laptop.get_by_label("Paste your sentences").fill("English;German\nthe cat;die Katze")
    press(laptop, "Preview")
    press(laptop, "Save and play")
    expect(laptop.get_by_role("radio", name="Mixed")).to_be_checked()
    expect(laptop.get_by_role("checkbox", name="Sentence race")).to_be_disabled()

    laptop.goto(f"{server.url}/?page=new&deck=0123456789abcdef")
    expect(laptop.get_by_text("The deck in this link has been deleted")).to_be_visible()


def test_a_skipped_row_is_mended_and_corrections_from_two_devices_both_stay(
    server, laptop, expected_errors
):
    expected_errors.append("409")  # the second save
    laptop.goto(f"{server.url}/?page=decks")
    upload(laptop, "Tea.csv", b"en;de\nWe like tea.;Wir wollen Teee.\nI am here.;Ich; bin hier.")
    press(laptop, "Edit sentences")
    expect(laptop.get_by_text("has more cells than the other rows")).to_be_visible()
    laptop.get_by_role("textbox", name="German").last.fill("Ich bin hir.")
    laptop.reload()
    press(laptop, "Preview")
    press(laptop, "Save for later")
    expect(own_deck(laptop, "Tea")).to_be_visible()

    other = laptop.context.new_page()
    other.goto(laptop.url)
    corrections = [(laptop, 0, "Wir wollen Tee."), (other, 1, "Ich bin hier.")]
    for page, *_ in corrections:
        own_deck(page, "Tea").get_by_role("button", name="Edit").click()
        expect(page.get_by_role("textbox", name="German")).to_have_count(2)
    for page, row, text in corrections:
        page.get_by_role("textbox", name="German").nth(row).fill(text)
        press(page, "Preview")
        press(page, "Save for later")
        expect(own_deck(page, "Tea")).to_be_visible()
    with other.expect_download() as download:
        press(other, "Download")
    rows = download.value.path().read_text("utf-8-sig").splitlines()
    assert [row.split("\t")[1] for row in rows[1:]] == [text for *_, text in corrections]
    press(other, "Delete")
    expect(other.get_by_role("dialog")).to_contain_text("Its 2 sentences")


def test_an_uploaded_deck_is_edited_downloaded_carried_to_another_device_and_deleted(
    insecure_url, open_page, expected_errors, check_accessibility
):
    expected_errors.append("400")  # the picture
    phone, laptop = open_page("phone", color_scheme="dark"), open_page("laptop")
    phone.goto(f"{insecure_url}/?page=decks")
    upload(phone, "photo.png", b"\x89PNG\0\0\xff")
    expect(phone.get_by_role("alert").first).to_contain_text("photo.png")
    upload(phone, "Drinks.csv", LESSON.encode("cp1252"))
    press(phone, "Save for later")

    own_deck(phone, "Drinks").get_by_role("button", name="Edit").click()
    phone.get_by_role("button", name="Remove this sentence").first.click()
    press(phone, "Add a sentence")
    phone.get_by_role("textbox", name="German").last.fill("Ich trinke Saft.")
    check_accessibility(phone)
    press(phone, "Preview")
    expect(phone.get_by_role("heading", name="2 sentences to play in German")).to_be_visible()
    check_accessibility(phone)
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    press(phone, "Save for later")
    with phone.expect_download() as download:
        press(phone, "Download")
    assert download.value.path().read_text("utf-8-sig").splitlines() == [
        "en\tde",
        '"""No,"" she said."\tSie sagte nein.',
        "\tIch trinke Saft.",
    ]

    urls = []
    for device in (phone, laptop):
        device.on("request", lambda request: urls.append(request.url))
    phone.get_by_role("link", name="Teacher's desk").click()
    press(phone, "Show my key")
    expect(phone.get_by_role("img", name="QR code")).to_be_visible()
    check_accessibility(phone)
    key = phone.locator("code").inner_text().replace(" ", "")
    laptop.goto(f"{insecure_url}/?page=decks#key={key}")
    expect(laptop.get_by_role("dialog")).to_contain_text("opens decks: 1")
    press(laptop, "Use the new key")
    expect(laptop.get_by_text("Drinks")).to_be_visible()
    assert [url for url in [*urls, laptop.url] if key in url] == []

    press(laptop, "Enter a key")
    laptop.get_by_label("The key or link").fill("ABCD " * 8)
    press(laptop, "OK")
    expect(laptop.get_by_role("dialog")).to_contain_text("Your present key owns decks: 1")
    press(laptop, "Cancel")
    laptop.get_by_role("link", name="Add or edit decks").click()
    press(laptop, "Delete")
    laptop.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(laptop.get_by_text("You have none of your own yet")).to_be_visible()
