"""The game under plain uvicorn, by itself and mounted as the manual shows."""

import re
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from starlette.applications import Starlette
from starlette.routing import Mount

from tests import fork_server
from tests.docs.manual import PAGES
from tests.matches import SWIM_TILES, get, hear, lay_out, racing
from tests.servers import environment, new_database
from wordrace import asgi

pytestmark = pytest.mark.anyio


@pytest.fixture(
    params=[("wordrace.asgi:app", ""), ("outer:app", "/race")], ids=["plain", "mounted"]
)
def server(request, tmp_path, monkeypatch):
    app, prefix = request.param
    monkeypatch.chdir(tmp_path)
    Path("outer.py").write_text(PAGES["deployment"].blocks("py")[0])
    uvicorn = [sys.executable, "-m", "uvicorn", app, "--port", "0"]
    variables = environment(new_database(tmp_path))
    with fork_server.popen(uvicorn, env=variables, stderr=subprocess.PIPE) as process:
        addresses = (re.search(rb"http://[\d.:]+", line) for line in process.stderr)
        yield SimpleNamespace(url=next(filter(None, addresses))[0].decode() + prefix)
        process.send_signal(signal.SIGTERM)


async def test_a_race_is_won_and_reported(server):
    assert "<title>Wordrace</title>" in (await get(server, "/")).text
    async with racing(server) as (ticket, host):
        await lay_out(host, SWIM_TILES)
        assert (await hear(host, "winner"))["id"] == host.id
        match = (await hear(host, "finished"))["match"]
    as_host = {"authorization": f"Bearer {ticket.host_token}"}
    report = (await get(server, f"/api/matches/{match}", headers=as_host)).json()
    assert [pupil["built"] for pupil in report["pupils"]] == [1]


async def test_a_mounted_game_that_was_not_started_says_so():
    outer = httpx.ASGITransport(Starlette(routes=[Mount("/race", asgi.create_app())]))
    async with httpx.AsyncClient(transport=outer, base_url="http://127.0.0.1") as http:
        with pytest.raises(RuntimeError, match=r"wordrace\.asgi\.lifespan"):
            await http.get("/race/healthz")
