from playwright.sync_api import expect

from tests.cli.launching import launched


def test_the_library_outlives_a_browser_that_forgets(tmp_path, open_page, check_accessibility):
    with launched(tmp_path) as (launcher, link):
        page = open_page()
        page.goto(link)
        page.get_by_role("button", name="New class").click()
        page.keyboard.type("7a")
        page.keyboard.press("Enter")
        with page.context.expect_page() as opening:
            page.get_by_role("complementary").get_by_role("link", name="Recovery sheet").click()
        sheet = opening.value
        printed = sheet.locator("code").inner_text()
        check_accessibility(sheet)
        page.goto(f"{launcher.url}/?page=reports")
        expect(page.get_by_role("link", name="7a")).to_be_visible()
        expect(page.get_by_role("link", name="Recovery sheet")).to_have_count(0)

        phone = open_page("phone")
        phone.goto(f"{launcher.url}/?page=desk")
        phone.get_by_role("button", name="Enter a key").click()
        phone.keyboard.type(printed)
        phone.keyboard.press("Enter")
        expect(phone.get_by_role("dialog")).to_contain_text("classes: 1")
        page.goto("about:blank")

    with launched(tmp_path) as (launcher, link):  # on another port, so with empty storage
        page.goto(link)
        expect(page.get_by_role("link", name="7a", exact=True)).to_be_visible()
