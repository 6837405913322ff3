"""A class on a real server, as its teacher and its pupils reach it."""

from contextlib import AsyncExitStack
from secrets import token_hex

import pytest

from tests.web.teachers import bearing
from wordrace import bot

NOUNS = {"mode": "plural", "items": ["Buch", "Auto"]}
ROSTER = "Nr;Name;Vorname;Geboren\n1;Meier;Anna;17.03.2012\n2;Krause;Anna;\n3;Roth;Ben;\n"


class SchoolClass:
    def __init__(self, server, teacher):
        self.server, self.teacher = server, teacher
        self.id = teacher.post("classes", json={"name": "7b"}).json()["id"]

    def post(self, path, **body):
        return self.teacher.post(f"classes/{self.id}/{path}", json=body).raise_for_status()

    def enrol(self, text=ROSTER):
        return self.teacher.post(f"classes/{self.id}/roster", content=text)

    def page(self):
        return self.teacher.get(f"classes/{self.id}").json()

    def league(self):
        return sorted((own["name"], own["matches"]) for own in self.page()["places"])

    def id_of(self, name):
        page = self.page()
        return next(own["id"] for own in page["pupils"] + page["places"] if own["name"] == name)

    async def open(self, **settings):
        usual = {"kind": "class", "paced": True, "countdown_seconds": 0, "class_id": self.id}
        headers = self.teacher.headers
        self.room = await bot.create_room(
            self.server.url, headers=headers, **usual | NOUNS | settings
        )

    def names(self, *keys):
        return self.teacher.post(f"rooms/{self.room.code}/names", json={"keys": keys}).json()

    def pick(self, key, name):
        body = {"pupil": self.id_of(name)}
        return self.teacher.put(f"rooms/{self.room.code}/name", json=body, headers=bearing(key))

    def join(self, **fields):
        return bot.connect(self.server.url, self.room.code, **fields)

    async def refusal(self, **fields):
        with pytest.raises(bot.Refusal) as refused:
            async with self.join(**fields):
                pass
        return refused.value.code

    async def play(self, *pupils):
        """One round, in which each pupil, a name and a key, gives a wrong answer of their own."""
        async with AsyncExitStack() as stack:
            seats = [
                await stack.enter_async_context(self.join(name=name, learner=key))
                for name, key in pupils
            ]
            host = await stack.enter_async_context(
                self.join(role="host", token=self.room.host_token)
            )
            await host.send("start")
            for seat, mistake in zip(seats, ["Buchen", "Buchs"], strict=False):
                await seat.wait_for("round")
                await seat.send("answer", round=1, text=mistake)
                await seat.wait_for("graded")
            await host.send("next")
            await host.wait_for("reveal")
            return seats

    async def lesson(self, *pupils, **settings):
        await self.open(**settings)
        return await self.play(*pupils)


def keys(count):
    return [token_hex(16) for _ in range(count)]
