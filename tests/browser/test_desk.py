import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from secrets import token_hex

from playwright.sync_api import expect
from sqlalchemy import update

from tests.browser.deck_page import press
from tests.store.stored_matches import store_match
from tests.web.teachers import teacher_on
from wordrace.game.mode import Part
from wordrace.store.database import Database
from wordrace.store.tables import EntrantRow

SOLVED = {"Ann": 3, "Maximilian-Alexander von Hohenzollern": 2, "محمد عبد الرحمن": 2, "王小明": 1}
OVERFLOWING = """() => [...document.querySelectorAll(".certificate, .certificate-body")]
    .filter((own) => own.scrollHeight > own.clientHeight || own.scrollWidth > own.clientWidth)"""


def sign_in(page, server, key):
    page.goto(f"{server.url}/?page=desk#key={key}")
    page.get_by_role("dialog").locator(".primary").click()


def page_count(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


async def store_league_match(server, key, class_id):
    database = Database(str(server.database))
    rounds = [
        {name: (5, [Part(f"Wort{number}", number < solved)]) for name, solved in SOLVED.items()}
        for number in range(3)
    ]
    match_id = await store_match(database, rounds, key=key, class_id=class_id, team_count=2)
    award = {"kind": "comeback", "best": True, "value": 2, "round": None}
    async with database.writing() as session:
        first = update(EntrantRow).filter_by(match_id=match_id, name="Ann")
        await session.exec(first.values(award=award))
    await database.close()


def test_certificates_print_a_page_each(server, open_page, check_accessibility):
    key = token_hex(16)
    with teacher_on(server, key) as teacher, ThreadPoolExecutor() as beside_playwright:
        class_id = teacher.post("classes", json={"name": "7a"}).json()["id"]
        beside_playwright.submit(asyncio.run, store_league_match(server, key, class_id)).result()
    page = open_page(locale="ar")
    sign_in(page, server, key)
    page.locator(".desk-matches li a").click()
    page.get_by_role("link", name="الشهادات").click()
    # Three places, a team, an award, and taking part
    expect(page.locator(".certificate-rank")).to_have_text(["1", "2", "2", "1", "", ""])
    check_accessibility(page)
    page.locator("[data-part=occasion]").first.fill("يوم اللغات " * 10)
    page.locator(".certificates-choice [data-part=name]").first.fill("Wolfeschlegelstein " * 4)
    assert page.evaluate(OVERFLOWING) == []
    assert page_count(page.pdf(format="A4")) == 6
    page.locator("[data-part=wanted]").first.uncheck()
    assert page_count(page.pdf(format="Letter")) == 5


def test_a_shared_deck_becomes_a_colleagues_setup(
    server, open_page, expected_errors, check_accessibility
):
    expected_errors.append("404")  # the revoked link
    key, laptop, phone = token_hex(16), open_page(), open_page("phone")
    with teacher_on(server, key) as teacher:
        teacher.post(
            "decks?name=Drinks", content="German\nWir mögen grünen Tee."
        ).raise_for_status()
    sign_in(laptop, server, key)
    press(laptop, "Share: Drinks")
    press(laptop, "Make a link")
    link = laptop.get_by_label("The link").input_value()
    link = f"{server.url}/{link[link.index('?') :]}"

    phone.goto(link)
    expect(phone.get_by_text("Wir mögen grünen Tee.")).to_be_visible()
    press(phone, "Take a copy")
    phone.get_by_role("link", name="Play").click()
    press(phone, "Save set-up")
    press(phone, "OK")
    expect(phone.locator(".toast")).to_have_text("“Drinks” is on your desk")
    phone.get_by_role("link", name="Teacher's desk").click()
    press(phone, "Open the room: Drinks")
    phone.wait_for_url(re.compile("view=console"))
    phone.go_back()
    expect(phone.get_by_role("link", name="Go back in")).to_be_visible()
    check_accessibility(phone)

    press(laptop, "Revoke")
    expect(laptop.get_by_role("button", name="Make a link")).to_be_visible()
    phone.goto(link)
    expect(phone.get_by_role("heading")).to_have_text("This link gives no deck")
