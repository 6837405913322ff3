"""A class whose pupil appeals, and a teacher who rules in the report, over real sockets."""

from contextlib import asynccontextmanager

import httpx

from tests.matches import SWIM, hear, lay_out
from wordrace import bot

OTHER_ORDER = ["to", "swim", "we", "want", "to", "learn"]


@asynccontextmanager
async def appealed_lesson(server, teacher):
    """At its podium, with the appeal still waiting. Yields the match's id and the pupil."""
    settings = {"kind": "class", "items": [SWIM], "countdown_seconds": 0, "paced": True}
    ticket = await bot.create_room(server.url, headers=teacher, **settings)
    async with (
        bot.connect(server.url, ticket.code, name="Mia") as pupil,
        bot.connect(server.url, ticket.code, role="host", token=ticket.host_token) as host,
    ):
        await host.send("start")
        await hear(pupil, "round")
        await lay_out(pupil, OTHER_ORDER)
        await hear(pupil, "appeals", where=lambda own: own["unknown"])
        await host.send("next")
        [claim] = (await hear(pupil, "seat", where=lambda seat: seat["claims"]))["claims"]
        await pupil.send("appeal", round=1, **claim)
        await hear(pupil, "seat", where=lambda seat: seat["appeal"])
        await host.send("end")
        yield (await hear(pupil, "finished"))["match"], pupil


async def rule_in_report(server, teacher, match, accepted):
    """Returns the pupil's row of the report as it is afterwards."""
    path = f"/api/matches/{match}"
    async with httpx.AsyncClient(base_url=server.url, headers=teacher, timeout=60) as http:
        [claim] = (await http.get(path)).json()["claims"]
        assert claim["asked"] == 1
        ruling = {"item": claim["item"], "form": claim["form"], "accepted": accepted}
        (await http.put(f"{path}/rulings", json=ruling)).raise_for_status()
        [pupil] = (await http.get(path)).json()["pupils"]
    return pupil
