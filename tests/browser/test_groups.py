"""Three friends who meet twice by one link."""

import re

import httpx
from playwright.sync_api import expect

from tests.browser.visits import guess, heading
from tests.servers import QUICK
from tests.web.weeks import WEEK, let_pass


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def come(page, link, name):
    page.goto(link)
    button(page, "Play tonight").click()
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    if name == "Benny":  # a new name on a device may be a new person
        button(page, "I am Ben").click()
    expect(heading(page)).to_contain_text("You're in")
    return page.url


def test_three_friends_meet_twice_by_one_link(server, open_page, check_accessibility):
    ana, ben, cem = open_page("laptop"), open_page("phone"), open_page("phone")
    ana.goto(f"{server.url}/?page=new&mode=word&deck=own&language=en")
    ana.get_by_label("Your list").fill("house")
    button(ana, "Make a group").click()
    ana.get_by_role("dialog").get_by_label("Name").fill("Fridays")
    ana.keyboard.press("Enter")
    expect(heading(ana)).to_have_text("Fridays")
    expect(button(ana, "Delete the group")).to_be_visible()
    link, rooms = ana.url, []
    group = re.search(r"id=(?P<id>\w+)#link=(?P<link>\w+)", link)
    httpx.patch(
        f"{server.url}/api/groups/{group['id']}",
        json={"adjust": QUICK},
        headers={"authorization": f"Bearer {group['link']}"},
        trust_env=False,
    ).raise_for_status()

    for first, *others in (
        [(ben, "Ben"), (ana, "Ana"), (cem, "Cem")],
        [(cem, "Cem"), (ben, "Benny"), (ana, "Ana")],
    ):
        [room] = {come(page, link, name) for page, name in (first, *others)}
        if not rooms:
            ana.get_by_label("Give the others a head start").select_option("2")
        rooms.append(room)
        expect(cem.get_by_text("waits 2 s")).to_be_visible()
        button(first[0], "Start the race").click()
        expect(ana.get_by_text("The others have their head start")).to_be_visible()
        for page in ben, cem, ana:
            expect(page.locator(".player-area > :not(.handicap-wait)")).to_be_visible()
            guess(page, "house")
        expect(heading(ana)).to_contain_text("wins!")
        let_pass(server, group, WEEK)

    assert rooms[0] != rooms[1]
    ben.get_by_role("link", name="The group's table").click()
    expect(ben.get_by_role("rowheader")).to_have_text(
        [re.compile("^Ben.* you"), "Cem", "Ana"], use_inner_text=True
    )
    expect(ben.get_by_text("Evenings: 2")).to_be_visible()
    check_accessibility(ben)
