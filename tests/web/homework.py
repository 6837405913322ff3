"""Homework on a real server, as its teacher and its pupils reach it."""

from contextlib import asynccontextmanager

from tests.matches import hear, lay_out
from tests.web.teachers import bearing
from wordrace import bot

ITEMS = ["Cats chase small mice.", "Dogs fetch long sticks."]
SENTENCES = {"items": ITEMS, "marks": "never"}


class Homework:
    def __init__(self, server, teacher, **fields):
        self.server, self.teacher = server, teacher
        source = {} if {"match", "setup"} & fields.keys() else {"settings": SENTENCES}
        made = teacher.post("assignments", json={"name": "Week 1", **source, **fields})
        assert made.status_code == 201, made.text
        self.terms = made.json()
        self.path = f"assignments/{self.terms['code']}"

    def ask(self, key, name="Ana"):
        body = {"name": name}
        return self.teacher.post(f"{self.path}/attempts", json=body, headers=bearing(key))

    def ticket(self, key, name="Ana"):
        answer = self.ask(key, name)
        assert answer.status_code == 201, answer.text
        return answer.json()

    def join(self, ticket):
        return bot.connect(self.server.url, ticket["code"], token=ticket["token"])

    @asynccontextmanager
    async def doing(self, key, name="Ana"):
        async with self.join(self.ticket(key, name)) as pupil:
            yield pupil

    async def hand_in(self, key, name="Ana", *, solving=()):
        async with self.doing(key, name) as pupil:
            for number in range(1, self.terms["rounds"] + 1):
                await hear(pupil, "round")
                await (solve(pupil) if number in solving else give_up(pupil))
                if number < self.terms["rounds"]:
                    await pupil.send("next")

    def change(self, **terms):
        return self.teacher.patch(self.path, json=terms).raise_for_status().json()

    def report(self):
        return self.teacher.get(f"{self.path}/report").raise_for_status().json()

    def pupils(self, *fields):
        return [tuple(own[name] for name in fields) for own in self.report()["pupils"]]


async def solve(pupil):
    await lay_out(pupil, ITEMS[pupil.latest["round"]["round"] - 1].rstrip(".").split())
    return await hear(pupil, "reveal")


async def give_up(pupil):
    await pupil.send("give_up", round=pupil.latest["round"]["round"])
    return await hear(pupil, "reveal")
