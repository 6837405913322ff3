import logging
import traceback
from contextlib import AsyncExitStack, aclosing, asynccontextmanager

import pytest

from tests.decks.fake_services import KEY, Google, Libre, google_error, translated
from wordrace.decks.translation import (
    GoogleTranslate,
    LibreTranslate,
    TranslationFailed,
    missing_hints,
)
from wordrace.settings import Settings
from wordrace.store.migrate import open_database

pytestmark = pytest.mark.anyio
both = pytest.mark.parametrize("kind", [Google, Libre])
NO_SUCH_PAIR = "German (de) is not available as a target language from English (en)"


@asynccontextmanager
async def serving(kind, key=KEY, seconds=5):
    service = GoogleTranslate if kind is Google else LibreTranslate
    with kind() as server:
        async with aclosing(service(key=key, url=server.url, timeout=seconds)) as translator:
            yield server, translator


async def failure(translator, target="de"):
    with pytest.raises(TranslationFailed) as failed:
        await translator.translate(["We sing."], "en", target)
    assert KEY not in "".join(traceback.format_exception(failed.value))
    return failed.value.reason


@pytest.mark.parametrize(("kind", "chinese"), [(Google, "zh-CN"), (Libre, "zh-Hans")])
async def test_our_codes_are_mapped_and_text_is_not_escaped(kind, chinese):
    async with serving(kind) as (_, translator):
        assert {"en", "he", "zh"} <= set(await translator.languages())
        assert await translator.translate(["It's <3"], "en", "zh") == [f"[{chinese}] It's <3"]
        assert await failure(translator, "fi") == "language"


@both
@pytest.mark.parametrize("length", [1, 400])
async def test_many_texts_go_in_batches_and_come_back_in_order(kind, length):
    texts = [f"{number}{'a' * length}" for number in range(130)]
    async with serving(kind) as (server, translator):
        assert await translator.translate(texts, "en", "de") == [translated(t, "de") for t in texts]
    batches = [body["q"] for _, body in server.requests if body]
    assert 1 < len(batches) < 40
    assert all(len("".join(batch)) <= 5_000 for batch in batches)


@pytest.mark.parametrize(
    ("kind", "reply", "expected"),
    [
        (Google, google_error(403, "Daily Limit Exceeded"), "quota"),
        (Google, google_error(403, "User Rate Limit Exceeded"), "rate"),
        (Google, google_error(400, "Bad language pair: en|de"), "language"),
        (Google, google_error(400, "Request payload size exceeds the limit"), "refused"),
        (Google, google_error(503, "Backend Error"), "unavailable"),
        (Google, (200, {"data": {"translations": []}}), "reply"),
        (Libre, (400, {"error": "Invalid request: missing q parameter"}), "refused"),
        (Libre, (400, {"error": "de is not supported"}), "language"),
        (Libre, (403, {"error": f"Invalid API key {KEY}"}), "key"),
        (Libre, (400, {"error": NO_SUCH_PAIR}), "language"),
        (Libre, (500, {"error": f"Cannot translate text: 400: {NO_SUCH_PAIR}"}), "language"),
        (Libre, (400, {"error": "text format is not supported"}), "refused"),
        (Libre, (403, {"error": "Too many request limits violations"}), "banned"),
        (Libre, (403, b"<html>Blocked by the school's proxy"), "refused"),
        (Libre, (429, {"error": "Slowdown: 10 per 1 minute"}), "rate"),
        (Libre, (500, {"error": "Cannot translate text"}), "unavailable"),
        (Libre, (200, b"<html>Sign in to the Wi-Fi"), "reply"),
    ],
)
async def test_each_error_has_a_reason(kind, reply, expected):
    async with serving(kind) as (server, translator):
        await translator.languages()
        server.failure = reply
        assert await failure(translator) == expected


@both
@pytest.mark.parametrize("key", ["", "wröng", f"{KEY}\nx"])
async def test_a_missing_or_wrong_key_is_named_as_the_cause(kind, key):
    async with serving(kind, key) as (_, translator):
        assert await failure(translator) == "key"


@both
async def test_a_slow_or_dropped_reply_is_a_failure(kind):
    async with serving(kind, seconds=0.1) as (server, translator):
        server.delay = 5
        assert await failure(translator) == "timeout"
    async with serving(kind) as (server, translator):
        server.cut_short = True
        assert await failure(translator) == "unavailable"


@both
async def test_the_key_stays_out_of_urls_and_logs(kind, caplog):
    caplog.set_level(logging.DEBUG)
    async with serving(kind) as (server, translator):
        await translator.translate(["We sing."], "en", "de")
    assert server.url in caplog.text
    assert KEY not in caplog.text + "".join(path for path, _ in server.requests)


async def test_refused_requests_cost_no_budget_and_an_unsupported_pair_is_tried_once(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(missing_hints, "REST_SECONDS", 0)
    text = "We sing."
    with Libre() as server:
        settings = Settings(
            translator="libretranslate",
            translator_url=server.url,
            translator_key=KEY,
            translator_daily_characters=len(text),
        )
        async with AsyncExitStack() as stack:
            database = await open_database(str(tmp_path / "wordrace.sqlite3"))
            stack.push_async_callback(database.close)
            hints = missing_hints.Translations(settings, database)
            stack.push_async_callback(hints.close)
            await hints.find_languages()

            server.failure = 400, {"error": "pl is not supported"}
            assert [await hints.translate([text], "en", "pl") for _ in range(3)] == [{}] * 3
            assert [path for path, _ in server.requests].count("/translate") == 1
            server.failure = 500, {"error": "Cannot translate text"}
            assert await hints.translate([text], "en", "de") == {}
            server.failure = None
            assert await hints.translate([text], "en", "de") == {text: translated(text, "de")}
