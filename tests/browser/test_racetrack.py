from playwright.sync_api import expect

from tests.browser.visits import control_ticks, hosting, join

NUNITO_FACES = "() => [...document.fonts].filter((face) => face.status === 'loaded').length"


def test_a_picked_character_hatches_overtakes_and_crosses_the_line(
    server, phone, projector, check_accessibility
):
    with hosting(server, kind="class") as host:
        join(phone, server.url, host.code, "Mia")
        mia = host.id_of("Mia")
        phone.get_by_role("button", name="Change character").click()
        phone.get_by_role("button", name="Snail").click()
        expect(phone.locator(".player-self [data-character=snail]")).to_be_visible()
        assert phone.evaluate(NUNITO_FACES) == 1

        tick = control_ticks(projector)
        host.send("add_bots", count=2, strength="easy")
        rival = host.wait_for("room", lambda room: room["seated"] == 3)["players"][-1]
        host.send("start")
        projector.goto(f"{server.url}/?room={host.code}&view=projector")
        eggs, snail = (projector.locator(f"[data-character={own}]") for own in ("egg", "snail"))
        expect(eggs).to_have_count(3)
        tick({rival["id"]: 40, mia: 20})
        expect(projector.get_by_role("progressbar")).to_have_accessible_name(rival["name"])
        expect(snail).to_have_count(0)
        tick({rival["id"]: 40, mia: 100})
        expect(projector.get_by_role("progressbar")).to_have_accessible_name("Mia")
        expect(eggs).to_have_count(2)
        line = projector.locator(".racetrack-finish").bounding_box()
        assert snail.bounding_box()["x"] > line["x"]
        check_accessibility(projector)

        projector.get_by_role("button", name="Bars").click()
        expect(projector.locator(".race-lane .race-name")).to_have_text(["Mia", "The pack"])

    with hosting(server) as next_lesson:
        join(phone, server.url, next_lesson.code, "Mia")
        expect(phone.locator(".player-self [data-character=snail]")).to_be_visible()
