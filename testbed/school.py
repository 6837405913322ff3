"""A school that keeps an event's heats, homework and daily practice going, through any fault."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from itertools import count
from random import Random
from secrets import token_hex
from typing import Any

import httpx

from testbed import recording_bots
from testbed.recording_bots import ITEMS, PATIENCE_SECONDS, BotRoom, RecordingBot
from wordrace import bot

ANSWER_SECONDS = 10  # after which a request is sent again
RETRY_SECONDS = 0.5
HEATS_AN_EVENT = 20
PUPILS_AN_ASSIGNMENT = 30


@dataclass(frozen=True)
class Timetable:
    """How many of each are under way at a time, and how large they are."""

    heats: int = 1
    homework: int = 5
    practice: int = 1
    pupils: int = 30  # in a heat
    rounds: int = 3  # of a heat or an assignment
    pace: float = 0.3  # seconds a move


@dataclass
class Heat(BotRoom):
    event: str
    id: str


@dataclass
class Attempt(BotRoom):
    assignment: str


class School:
    """`rooms` holds all that its pupils were told. `school_audit` compares that with the books."""

    def __init__(self, url: str, timetable: Timetable, rng: Random) -> None:
        self._url = url
        self.office_url = url  # for HTTP. In a cluster, the node that is asked runs the room
        self.timetable = timetable
        self.teacher = token_hex(16)
        self.rooms: list[BotRoom] = []
        self.violations: list[str] = []
        self.retried: Counter[str] = Counter()  # requests, by why
        self.beginning = True  # once false, what is under way is the last
        self._rng = rng
        self._http = httpx.AsyncClient(timeout=ANSWER_SECONDS)
        self._class_id = ""
        self._heat_numbers, self._pupil_numbers = count(), count()
        self._set: dict[tuple[str, int], asyncio.Future[Any]] = {}  # events and assignments
        self._done_with_homework: list[str] = []  # learners' keys

    @asynccontextmanager
    async def in_session(self) -> AsyncIterator[None]:
        """On leaving, waits for what is under way."""
        plan = self.timetable
        activities: list[Callable[[], Awaitable[None]]] = [self._hold_heat] * plan.heats
        activities += [self._do_homework] * plan.homework + [self._practise] * plan.practice
        async with self._http, asyncio.TaskGroup() as tasks:
            name = {"name": "7b"}
            self._class_id = (await self._ask("POST", "classes", self.teacher, name))["id"]
            lanes = [tasks.create_task(self._again_and_again(own)) for own in activities]
            yield
            self.beginning = False
            with suppress(TimeoutError):
                async with asyncio.timeout(PATIENCE_SECONDS * plan.rounds):
                    await asyncio.gather(*lanes)
        unfinished = (own for own in self.rooms if not own.finished)
        self.violations += [f"hang: {own.kind} {own.code} did not finish" for own in unfinished]

    @property
    def recorders(self) -> list[RecordingBot]:
        return [recorder for own in self.rooms for recorder in own.recorders]

    def summary(self) -> dict[str, Any]:
        raced = [own.heard("ghosts")[-1] for own in self.recorders if own.heard("ghosts")]
        return {
            "begun": Counter(own.kind for own in self.rooms),
            "finished": Counter(own.kind for own in self.rooms if own.finished),
            "interrupted": Counter(own.kind for own in self.rooms if own.interrupted),
            "ghosts": Counter(own["kind"] for told in raced for own in told.message["rivals"]),
            "requests_retried": self.retried,
        }

    async def _again_and_again(self, activity: Callable[[], Awaitable[None]]) -> None:
        try:
            await activity()
            while self.beginning:
                await activity()
        except* (bot.Refusal, TimeoutError) as errors:
            self.violations.append(f"school: {activity.__name__} stopped with {errors.exceptions}")

    async def _hold_heat(self) -> None:
        number = next(self._heat_numbers)
        mode, event = await self._once("events", number // HEATS_AN_EVENT)
        path, name = f"events/{event['id']}/heats", {"name": f"Heat {number}"}
        made = await self._ask("POST", path, self.teacher, name)
        pupils = [
            RecordingBot(made["code"], f"Pupil {seat}", join={"learner": token_hex(16)})
            for seat in range(self.timetable.pupils)
        ]
        async with asyncio.TaskGroup() as tasks:
            leading = tasks.create_task(self._lead(made["code"], made["host_token"]))
            await self._play(Heat("heat", mode, pupils, event["id"], made["id"]))
            leading.cancel()

    async def _lead(self, code: str, token: str) -> None:
        """From the teacher's console, until it is cancelled."""
        async with bot.connect(
            self._url, code, role="host", token=token, patience=PATIENCE_SECONDS
        ) as console:
            await recording_bots.start_when_seated(console, self.timetable.pupils)
            while True:
                await console.receive()

    async def _do_homework(self) -> None:
        """An assignment in each mode is open at a time, so later pupils race earlier ones."""
        number, key = next(self._pupil_numbers), token_hex(16)
        lap, place = divmod(number, PUPILS_AN_ASSIGNMENT * len(ITEMS))
        mode, terms = await self._once("assignments", lap * len(ITEMS) + place % len(ITEMS))
        name, path = f"Pupil {number}", f"assignments/{terms['code']}/attempts"
        ticket = await self._ask("POST", path, key, {"name": name})
        await self._ask("GET", f"rooms/{ticket['code']}", ticket["token"])
        pupil = RecordingBot(ticket["code"], name, join={"token": ticket["token"], "learner": key})
        await self._play(Attempt("homework", mode, [pupil], terms["code"]))
        self._done_with_homework.append(key)

    async def _practise(self) -> None:
        """By a pupil who has just handed in, if there is one."""
        key = self._done_with_homework.pop() if self._done_with_homework else token_hex(16)
        ticket = await self._ask("POST", "learner/practice", key, {})
        join = {"token": ticket["host_token"], "learner": key}
        pupil = RecordingBot(ticket["code"], "Pupil", join=join)
        await self._play(BotRoom("practice", "mixed", [pupil]))

    async def _play(self, room: BotRoom) -> None:
        self.rooms.append(room)
        self.violations += await room.play(self._url, self._rng, self.timetable.pace)

    async def _once(self, what: str, number: int) -> tuple[str, Any]:
        """The mode of this event or assignment, and the answer to setting it."""
        mode = list(ITEMS)[number % len(ITEMS)]
        if (what, number) not in self._set:
            settings = recording_bots.lesson(mode, self.timetable.rounds)
            if what == "events":
                settings |= recording_bots.BRISK
            body = {"name": f"Week {number}", "settings": settings | {"class_id": self._class_id}}
            self._set[what, number] = asyncio.ensure_future(
                self._ask("POST", what, self.teacher, body)
            )
        return mode, await self._set[what, number]

    async def _ask(self, method: str, path: str, key: str, body: object = None) -> Any:
        """Waits for a server that is down or busy."""
        headers = {"authorization": f"Bearer {key}"}
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                url = f"{self.office_url}/api/{path}"
                try:
                    response = await self._http.request(method, url, json=body, headers=headers)
                except httpx.TransportError:
                    self.retried["no_answer"] += 1
                else:
                    if response.is_success:
                        return response.json()
                    if response.status_code not in (502, 503, 504):
                        raise bot.Refusal(str(response.status_code), f"{path}: {response.text}")
                    self.retried[str(response.status_code)] += 1
                await asyncio.sleep(RETRY_SECONDS)
