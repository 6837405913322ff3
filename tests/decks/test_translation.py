import logging
import traceback
from contextlib import aclosing, asynccontextmanager

import pytest

from tests.decks.stand_ins import KEY, Google, Libre, google_error, translated
from wordrace.decks.translation import GoogleTranslate, LibreTranslate, TranslationFailed

pytestmark = pytest.mark.anyio
both = pytest.mark.parametrize("kind", [Google, Libre])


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
    return failed.value.reason, failed.value.retry_later


@pytest.mark.parametrize(("kind", "chinese"), [(Google, "zh-CN"), (Libre, "zh-Hans")])
async def test_our_codes_are_mapped_and_text_is_not_escaped(kind, chinese):
    async with serving(kind) as (_, translator):
        assert {"en", "he", "zh"} <= set(await translator.languages())
        assert await translator.translate(["It's <3"], "en", "zh") == [f"[{chinese}] It's <3"]
        assert await failure(translator, "fi") == ("language", False)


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
        (Google, google_error(403, "Daily Limit Exceeded"), ("quota", True)),
        (Google, google_error(403, "User Rate Limit Exceeded"), ("rate", True)),
        (Google, google_error(400, "Bad language pair: en|de"), ("language", False)),
        (Google, google_error(400, "Request payload size exceeds the limit"), ("refused", False)),
        (Google, google_error(503, "Backend Error"), ("unavailable", True)),
        (Google, (200, {"data": {"translations": []}}), ("reply", True)),
        (Libre, (400, {"error": "Invalid request: missing q parameter"}), ("refused", False)),
        (Libre, (400, {"error": "de is not supported"}), ("language", False)),
        (Libre, (403, {"error": f"Invalid API key {KEY}"}), ("key", False)),
        (Libre, (429, {"error": "Slowdown: 10 per 1 minute"}), ("rate", True)),
        (Libre, (500, {"error": "Cannot translate text"}), ("unavailable", True)),
        (Libre, (200, b"<html>Sign in to the Wi-Fi"), ("reply", True)),
    ],
)
async def test_each_error_has_a_reason_and_says_whether_to_retry(kind, reply, expected):
    async with serving(kind) as (server, translator):
        await translator.languages()
        server.failure = reply
        assert await failure(translator) == expected


@both
@pytest.mark.parametrize("key", ["", "wröng", f"{KEY}\nx"])
async def test_a_missing_or_wrong_key_is_not_retried(kind, key):
    async with serving(kind, key) as (_, translator):
        assert await failure(translator) == ("key", False)


@both
async def test_a_slow_or_dropped_reply_may_be_retried(kind):
    async with serving(kind, seconds=0.1) as (server, translator):
        server.delay = 5
        assert await failure(translator) == ("timeout", True)
    async with serving(kind) as (server, translator):
        server.cut_short = True
        assert await failure(translator) == ("unavailable", True)


@both
async def test_the_key_stays_out_of_urls_and_logs(kind, caplog):
    caplog.set_level(logging.DEBUG)
    async with serving(kind) as (server, translator):
        await translator.translate(["We sing."], "en", "de")
    assert server.url in caplog.text
    assert KEY not in caplog.text + "".join(path for path, _ in server.requests)
