"""One of everything that a route can name, under a new teacher key."""

import asyncio
from random import Random
from secrets import token_hex
from typing import Any

import httpx

from loadtests.evidence.garbage.outcomes import HANG_SECONDS
from loadtests.evidence.garbage.spoiled_files import PAIRS
from testbed.recording_bots import BotRoom, RecordingBot, lesson

PASSWORD = "chalk"  # without one, a server fetches nothing from Tatoeba
WITH_PASSWORD = {"x-wordrace-password": PASSWORD}
QUICK = {"countdown_seconds": 0, "reveal_seconds": 0}


async def ask(
    http: httpx.AsyncClient, path: str, key: str, body: object = None, method: str = "POST"
) -> Any:
    """A text is sent as a file. Waits while the server is busy."""
    headers = {"authorization": f"Bearer {key}", **WITH_PASSWORD}
    content: dict[str, Any] = {"content" if isinstance(body, str) else "json": body}
    while True:
        response = await http.request(method, f"api/{path}", headers=headers, **content)
        if response.status_code != httpx.codes.SERVICE_UNAVAILABLE:
            return response.raise_for_status().content and response.json()
        await asyncio.sleep(0.5)


class Belongings:
    def __init__(self, http: httpx.AsyncClient) -> None:
        self._http = http
        self.keys = {"teacher": token_hex(16), "learner": token_hex(16), "newcomer": token_hex(16)}
        self.ids: dict[str, str] = {}  # by the part of a path that comes before each
        self.fields: dict[str, str] = {}  # of bodies

    @classmethod
    async def made_on(cls, url: str) -> "Belongings":
        async with httpx.AsyncClient(base_url=url, timeout=HANG_SECONDS * 3) as http:
            own = cls(http)
            own.ids["classes"] = own.ids["tables"] = (await own._make("classes"))["id"]
            makers = own._deck, own._roster, own._lesson, own._race, own._event, own._homework
            async with asyncio.TaskGroup() as tasks:
                for make in makers:
                    tasks.create_task(make())
        return own

    async def _deck(self) -> None:
        table = "\n".join(["en\tde", *map("\t".join, PAIRS)])
        self.ids["decks"] = (await self._ask("decks?name=Lesson", table))["id"]
        link = await self._ask(f"decks/{self.ids['decks']}/links")
        self.ids["links"], self.fields["secret"] = link["id"], link["secret"]

    async def _roster(self) -> None:
        path = f"classes/{self.ids['classes']}"
        await self._ask(f"{path}/roster", "Anna Meier\nBen Roth\nCem Kaya")
        pupils = (await self._ask(path, method="GET"))["pupils"]
        self.ids["pupils"], self.fields["pupil"] = pupils[0]["id"], pupils[1]["id"]
        slips = await self._ask(f"{path}/slips", {"link": "", "pupil": pupils[2]["id"]})
        self.fields["code"] = slips[0]["code"]

    async def _lesson(self) -> None:
        """A class's match, with a mistake that the teacher has ruled on."""
        settings = lesson("plural", 1) | QUICK | {"kind": "class", "class_id": self.ids["classes"]}
        room = await self._ask("rooms", settings)
        self.ids["rooms"], self.keys["host"] = room["code"], room["host_token"]
        pupil = await self._play(room["code"], room["host_token"], self.keys["learner"])
        self.ids["matches"] = match = pupil.heard("finished")[0].message["match"]
        claim = (await self._ask(f"matches/{match}", method="GET"))["claims"][0]
        self.fields |= (claimed := {"item": claim["item"], "form": claim["form"]})
        await self._ask(f"matches/{match}/rulings", {**claimed, "accepted": False}, "PUT")
        self.ids["rulings"] = (await self._ask("rulings", method="GET"))[0]["id"]

    async def _race(self) -> None:
        """Among friends, and what can be made of one."""
        room = await self._ask("rooms", lesson("sentence", 1) | QUICK)
        friend = await self._play(room["code"], room["host_token"], self.keys["learner"])
        self.keys["seat"] = friend.told[0].message["token"]
        self.fields["match"] = match = friend.heard("finished")[0].message["match"]
        dare = await ask(self._http, "dares", self.keys["seat"], {"match": match})
        self.ids["dares"] = dare["id"]
        self.ids["setups"] = (await self._make("setups", match=match))["id"]
        self.ids["groups"] = group = (await self._make("groups", match=match))["id"]
        self.ids["places"] = (await self._ask(f"groups/{group}", method="GET"))["places"][0]["id"]

    async def _event(self) -> None:
        """One that is ready for its final, and a link to a heat of another that has yet to play."""
        settings = lesson("sentence", 1) | QUICK
        event, other = [await self._make("events", settings=settings) for _ in range(2)]
        heat = await self._make(f"events/{event['id']}/heats")
        self.ids["events"], self.ids["heats"] = event["id"], heat["id"]
        self.keys["heat"] = (await self._make(f"events/{other['id']}/heats"))["host_token"]
        self.keys["hall"] = (await self._ask(f"events/{event['id']}/hall"))["token"]
        await self._play(heat["code"], heat["host_token"], self.keys["learner"], players=2)

    async def _homework(self) -> None:
        settings, own_class = lesson("sentence", 1), self.ids["classes"]
        code = (await self._make("assignments", settings=settings, class_id=own_class))["code"]
        path, learner = f"assignments/{code}", self.keys["learner"]
        ticket = await ask(self._http, f"{path}/attempts", learner, {"name": "Dana"})
        await self._all_play(RecordingBot(ticket["code"], "Dana", join={"token": ticket["token"]}))
        rows = (await self._ask(f"{path}/report", method="GET"))["pupils"]
        self.ids["assignments"] = code
        self.ids["assignments/pupils"] = next(own["id"] for own in rows if own["done"])

    async def _play(self, code: str, token: str, learner: str, players: int = 1) -> RecordingBot:
        host = RecordingBot(code, "Dana", token, players, join={"learner": learner})
        await self._all_play(host, *(RecordingBot(code, f"Bot {n}") for n in range(1, players)))
        return host

    async def _all_play(self, *recorders: RecordingBot) -> None:
        room = BotRoom("", "", list(recorders))
        if violations := await room.play(str(self._http.base_url), Random(1), pace=0):
            raise RuntimeError(*violations)

    async def _make(self, path: str, **fields: object) -> Any:
        return await self._ask(path, {"name": "7b", **fields})

    async def _ask(self, path: str, body: object = None, method: str = "POST") -> Any:
        return await ask(self._http, path, self.keys["teacher"], body, method)
