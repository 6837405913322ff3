"""What friends and spectators meet around the race: hosting, teams, hints and small screens."""

import json

from playwright.sync_api import expect

from tests.browser import boards
from tests.browser.boards import reading, tiles
from tests.browser.visits import WORDS, guess, heading, hosting, hosting_sentences, join

SENTENCE = "we want to learn to swim"
LONG_NAME = "Donaudampfschifffahrt"
SIDEWAYS = {"width": 740, "height": 360}
SMALLEST_TYPE = "(all) => Math.min(...all.map((one) => parseFloat(getComputedStyle(one).fontSize)))"
LINES = """(element) => {
    const text = new Range();
    text.selectNodeContents(element);
    return text.getClientRects().length;
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def places(page):
    return [(tile.text, round(tile.x), round(tile.y)) for tile in tiles(page)]


def test_moves_made_while_the_network_is_silently_down_are_sent_again(server, network, phone):
    proxy = network()
    with hosting_sentences(server, SENTENCE) as host:
        join(phone, proxy.url, host.code, "Mia")
        host.send("start")
        boards.solve_by_taps(phone, "we want to learn")
        proxy.go_silent()
        boards.solve_by_taps(phone, "to swim")  # within a heartbeat, even on a busy machine
        proxy.cut()
        assert host.wait_for("winner")["name"] == "Mia"


def test_a_reload_moves_no_tile_where_the_window_is_wide_and_the_board_tall(server, open_page):
    page = open_page(viewport={"width": 960, "height": 940})
    with hosting_sentences(server, SENTENCE) as host:
        join(page, server.url, host.code, "Mia")
        host.send("start")
        host.wait_for("boards", lambda event: '"tall"' in json.dumps(event))
        page.wait_for_function(
            "() => document.querySelector('.sentence-board')?.style.getPropertyValue('--across')"
            " === '400'"
        )
        boards.wait_for_board(page)
        moved, *_, last = sorted(tiles(page), key=lambda tile: (tile.y, tile.x))
        boards.mouse_drag(page, moved.middle, (last.x - last.width / 2, last.y))
        parked = places(page)

        page.reload()
        boards.wait_for_board(page)
        assert places(page) == parked
        assert reading(page) == ""


def test_phones_read_the_tiles_sideways_and_on_a_followed_board_with_their_own_hints(
    server, open_page
):
    player = open_page("phone", viewport=SIDEWAYS)
    watcher = open_page("phone", locale="it")
    settings = {"language": "de", "difficulty": "hard", "hint": "fr", "paced": True}
    settings["picked"] = ["Meine Mutter hat sich die Haare schneiden lassen."]  # few have Italian
    with hosting_sentences(server, **settings) as host:
        join(player, server.url, host.code, "Mia")
        watcher.goto(f"{server.url}/?room={host.code}&view=watch")
        player.get_by_label("Hint language").select_option("es")
        host.send("add_bots", strength="easy")
        expect(player.get_by_role("heading", name="2 players")).to_be_visible()
        expect(player.get_by_label("Hint language")).to_have_value("es")

        host.send("start")
        boards.wait_for_board(player)
        expect(player.get_by_text("Some words may not belong.")).to_be_in_viewport(ratio=1)
        assert player.locator(boards.TILES).evaluate_all(SMALLEST_TYPE) >= 14
        tile = tiles(player)[0]
        boards.Fingers(player).drag(tile.middle, boards.first_place(player))
        watcher.get_by_label("Follow").select_option(label="Mia")
        expect(watcher.locator(".sentence-flow-lines .sentence-word")).to_contain_text(
            tile.text, ignore_case=True
        )
        assert watcher.locator(".sentence-word").evaluate_all(SMALLEST_TYPE) >= 14
        expect(watcher.locator(".race-hint [lang=it]")).to_be_visible()

        host.send("next")
        for page in (player, watcher):
            expect(page.locator(".sentence-translation")).to_be_visible()
            page.get_by_label("Hint language").select_option("en")
            expect(page.locator(".sentence-translation")).to_have_attribute("lang", "en")


def test_the_reveal_keeps_a_hint_in_a_language_that_nobody_chose(server, phone):
    with hosting_sentences(server, language="en", paced=True) as host:
        join(phone, server.url, host.code, "Mia")
        host.send("start")
        hint = phone.locator(".race-hint [lang=de]").inner_text()
        host.send("next")
        expect(phone.locator(".sentence-translation")).to_have_text(hint)
        expect(phone.get_by_label("Hint language")).to_have_value("de")


def test_a_friend_hosts_a_team_match_from_the_menu_and_hands_over(
    server, open_page, check_accessibility
):
    ada, bo, cy = (open_page("phone") for _ in range(3))
    code = create_room(ada, server, "Ada", teams=2, choose_teams=True, paced=True)
    join(bo, server.url, code, "Bo")
    button(ada, "Add a bot").dblclick()
    ada.locator(".race-roster li", has=ada.get_by_text("bot", exact=True)).get_by_role(
        "button"
    ).click()
    expect(ada.locator(".race-roster bdi")).to_have_text(["Ada", "Bo"])
    button(ada, "Start the race").dblclick()
    expect(bo.locator(".player-area > *")).to_be_visible()
    join(cy, server.url, code, "Cy")
    expect(cy.get_by_title("Your team")).to_have_text("Foxes")

    button(ada, "Menu").click()
    button(ada, "Remove Cy").click()
    ada.get_by_role("dialog", name="Remove Cy from").get_by_text("Remove Cy", exact=True).click()
    expect(heading(cy)).to_have_text("The host removed you")
    check_accessibility(ada)
    button(ada, "Let Cy back in").click()
    button(ada, "Close").click()

    # Cy drops out with the others done, and the host does not wait.
    guess(bo, "house")
    expect(cy.locator(".player-area > *")).to_be_visible()
    cy.close()
    guess(ada, "house")
    expect(bo.get_by_text("Waiting for Cy to come back.")).to_be_visible()
    expect(button(bo, "Don't wait")).to_be_hidden()
    button(ada, "Don't wait").click()
    expect(heading(ada)).to_have_text("Bo wins the round for the Whales!")

    button(bo, "Menu").click()
    button(bo, "Change my name").click()
    bo.get_by_label("Your name").fill("Bob")
    bo.keyboard.press("Enter")
    expect(heading(ada)).to_have_text("Bob wins the round for the Whales!")

    button(ada, "Next").dblclick()
    expect(heading(ada)).to_contain_text("Round 2 of 2")
    button(ada, "Menu").click()
    button(ada, "End match").click()
    ada.get_by_role("dialog", name="End the match for everyone?").get_by_text("End match").click()
    expect(heading(bo)).to_have_text("The Whales win!")
    expect(bo.locator(".race-podium bdi")).to_have_text(["Whales", "Foxes"])
    bo.get_by_role("combobox", name="Your team").select_option(label="Foxes")
    expect(bo.get_by_title("Your team")).to_have_text("Foxes")
    check_accessibility(bo)
    with ada.expect_download() as saving:
        button(ada, "Results (Excel)").click()
    assert saving.value.suggested_filename == f"wordrace-{code}.xlsx"

    ada.get_by_role("link", name="Home page").click()
    expect(ada.get_by_role("link", name=f"Back to room {code}")).to_be_visible()
    expect(bo.get_by_text("The host is away, so you are hosting.")).to_be_visible()
    button(bo, "Play again").click()
    expect(heading(bo)).to_contain_text("Round 1 of 2")
    button(bo, "Menu").click()
    expect(bo.locator(".race-roster bdi")).to_have_text(["Bob", "Cy"])
    expect(button(bo, "Remove Cy")).to_be_hidden()


def test_a_german_phones_podium_holds_every_tied_name_whole_and_none_for_no_points(
    server, open_page
):
    page = open_page("phone", locale="de")
    sockets = []

    def relay(route):
        sockets.append(route)
        route.connect_to_server()

    page.route_web_socket("**/ws/*", relay)
    with hosting(server) as host:
        page.goto(f"{server.url}/?room={host.code}")
        page.get_by_role("textbox").fill("Mia")
        page.keyboard.press("Enter")
        expect(page.locator(".player-bar")).to_be_visible()
        host.send("start")
        expect(page.locator(".player-area > *")).to_be_visible()
        host.send("next")
        host.send("end")
        finished = host.wait_for("finished")
        expect(heading(page)).to_have_text("Niemand hat gepunktet")
        expect(page.locator(".race-podium")).to_be_hidden()

        names = [LONG_NAME, "Ada", "Bo", "Cy", "Di"]
        finished["standings"] = [
            finished["standings"][0]
            | {"id": name, "name": name, "rank": rank, "score": 20_000 - rank, "bot": name == "Cy"}
            for name, rank in zip(names, [1, 2, 2, 2, 5], strict=True)
        ]
        sockets[0].send(json.dumps(finished))
        expect(page.locator(".race-podium bdi")).to_have_text(names[:4])
        expect(page.locator(".race-champion", has_text="Cy")).to_contain_text("Bot")
        assert page.locator(".race-podium bdi").first.evaluate(LINES) == 1
        assert page.evaluate("document.documentElement.scrollWidth") == 360

        only_a_bot_scored = {
            "standings": [finished["standings"][3] | {"rank": 1}],
            "teams": [{"team": 0, "size": 2, "score": 0}],
        }
        sockets[0].send(json.dumps(finished | only_a_bot_scored))
        expect(heading(page)).to_have_text("Cy gewinnt!")


def test_only_a_pupil_with_extra_time_sees_it_and_a_latecomer_is_told_to_wait(server, open_page):
    slow, late = open_page("phone"), open_page("phone")
    with hosting(server, kind="class", seconds=1) as host:
        join(slow, server.url, host.code, "Mia")
        host.send("grant_time", id=host.id_of("Mia"), seconds=300)
        host.send("start")
        expect(slow.get_by_role("timer")).to_contain_text("4:5")
        host.send("add_time")
        expect(slow.get_by_role("timer")).to_contain_text("5:")
        join(late, server.url, host.code, "Bo")
        expect(late.locator(".player-done")).to_contain_text("You're in from the next round.")
        expect(late.get_by_role("timer")).to_be_hidden()


def test_practice_can_be_finished_at_a_reveal_that_links_the_sentences_licence(
    server, phone, tmp_path
):
    lesson = tmp_path / "credited.csv"
    lesson.write_text(f"en,credit\n{SENTENCE},Tatoeba #7 (anna)\n", encoding="utf-8")
    server.run("import", lesson, "--deck", "credited").check_returncode()
    settings = {"mode": "sentence", "deck": "credited", "items": [], "paced": True}
    create_room(phone, server, "", kind="practice", **settings)
    boards.solve_by_taps(phone, SENTENCE)
    licence = phone.get_by_role("link", name="CC BY 2.0 FR")
    expect(licence).to_have_attribute("href", "https://creativecommons.org/licenses/by/2.0/fr/")
    button(phone, "Finish").dblclick()
    expect(heading(phone)).to_have_text("Good practice!")
    expect(phone.locator(".player-verdict")).to_contain_text("1 solved")


def create_room(page, server, name, **settings):
    page.goto(server.url)
    page.evaluate(
        "async (given) => (await import('./room/create.js')).createRoom(...given)",
        [WORDS | settings, name],
    )
    expect(button(page, "Menu")).to_be_visible()
    return page.url.split("room=")[1]


def test_badges_break_no_name_at_a_projected_reveal(server, projector):
    with hosting(server, kind="class", paced=True, teams=2, leaders_only=False) as host:
        projector.goto(f"{server.url}/?room={host.code}&view=projector")
        host.send("add_bots", count=9, strength="easy")
        host.send("start")
        expect(projector.get_by_role("progressbar").first).to_be_visible()
        host.send("next")
        names = projector.locator(".race-standings .race-name")
        expect(names.first).to_be_visible()
        assert all(name.evaluate(LINES) <= 2 for name in names.all())
        expect(projector.locator(".race-standings li").last).to_be_in_viewport(ratio=1)
