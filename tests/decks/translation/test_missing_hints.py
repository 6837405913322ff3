import pytest

from tests.decks.fake_services import KEY, Google, Libre, google_error, translated
from tests.matches import SWIM, SWIM_TILES, hear, lay_out, new_room, racing
from tests.servers import QUICK_TICKS, serving
from wordrace import bot

pytestmark = pytest.mark.anyio


@pytest.fixture(scope="module")
def google(tmp_path_factory):
    with (
        Google() as service,
        serving(
            tmp_path_factory.mktemp("google"),
            translator="google",
            translator_url=service.url,
            translator_key=KEY,
            preamble=QUICK_TICKS,
        ) as server,
    ):
        yield service, server
    assert KEY not in server.log.read_text()


def translations_asked(service):
    return [body for _, body in service.requests if body]


async def settled_hint(client):
    if (hint := client.latest["hint"])["state"] != "pending":
        return hint
    return await hear(client, "hint", where=lambda hint: hint["state"] != "pending")


async def offered_languages(server):
    ticket = await new_room(server)
    async with bot.connect(server.url, ticket.code) as player:
        return (await hear(player, "room", where=lambda room: room["hint_languages"]))[
            "hint_languages"
        ]


async def test_hints_are_batched_credited_and_paid_for_once(google):
    service, server = google
    assert {"pl", "he", "zh"} <= set(await offered_languages(server))
    items, before = ["The cat is asleep.", "The dog is awake."], len(translations_asked(service))
    for _ in range(2):
        async with racing(server, items=items, join={"hint": "pl"}) as (_, host):
            hint = await settled_hint(host)
        assert hint["hint"] == translated(items[0], "pl")
        assert "Google" in hint["credit"]
    assert [body["q"] for body in translations_asked(service)[before:]] == [items]


async def test_the_decks_own_hint_comes_before_the_service(google):
    service, server = google
    before = len(translations_asked(service))
    async with racing(server, deck="starter", join={"hint": "fr"}) as (_, host):
        assert (host.latest["hint"]["state"], host.latest["hint"]["credit"]) == ("ready", "")
    assert len(translations_asked(service)) == before


async def test_a_slow_service_delays_the_hint_and_not_the_round(google):
    service, server = google
    await offered_languages(server)
    service.delay = 3
    async with racing(server, join={"hint": "ja"}) as (_, host):
        assert host.latest["hint"]["state"] == "pending"
        assert (await settled_hint(host))["hint"] == translated(SWIM, "ja")
    service.delay = 0


async def test_when_the_service_fails_the_hint_says_so_and_play_goes_on(tmp_path):
    settings = {"preamble": QUICK_TICKS, "translator": "google", "translator_key": KEY}
    with Google() as service, serving(tmp_path, translator_url=service.url, **settings) as server:
        await offered_languages(server)
        service.failure = google_error(403, f"Daily Limit Exceeded for {KEY}")
        async with racing(server, join={"hint": "ar"}) as (_, host):
            assert (await settled_hint(host))["state"] == "missing"
            await lay_out(host, SWIM_TILES)
            await hear(host, "winner")
    assert len(translations_asked(service)) == 1
    assert "quota" in server.log.read_text()
    assert KEY not in server.log.read_text()


async def test_nothing_is_sent_past_the_daily_budget(tmp_path):
    settings = {"preamble": QUICK_TICKS, "translator": "libretranslate", "translator_key": KEY}
    settings["translator_daily_characters"] = len(SWIM) + 5
    with Libre() as service, serving(tmp_path, translator_url=service.url, **settings) as server:
        await offered_languages(server)
        states = []
        for language in ("pl", "he"):
            async with racing(server, join={"hint": language}) as (_, host):
                states.append((await settled_hint(host))["state"])
    assert states == ["ready", "missing"]
    assert len(translations_asked(service)) == 1


async def test_a_wish_that_nothing_can_meet_gives_way_to_the_decks_own_hint(server):
    ticket = await bot.create_room(server.url, language="de", hint="fi", countdown_seconds=0)
    async with bot.connect(server.url, ticket.code, token=ticket.host_token, hint="sv") as host:
        await host.send("start")
        hint = await hear(host, "hint")
    assert (hint["state"], hint["language"]) == ("ready", "en")
