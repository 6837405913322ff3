import asyncio
import json
import urllib.request

from wordrace import bot

URL = "http://127.0.0.1:8000"
KEY = {"Authorization": "Bearer a-teacher-key-of-22-characters"}
ITEMS = ["Ich bin jetzt hier. | Jetzt bin ich hier.", "Der Zug kommt um acht."]


def get(path):
    with urllib.request.urlopen(urllib.request.Request(URL + path, headers=KEY)) as response:
        return response.read().decode("utf-8-sig")


async def main():
    settings = {"kind": "class", "language": "de", "countdown_seconds": 0, "paced": True}
    room = await bot.create_room(URL, headers=KEY, items=ITEMS, **settings)
    knowledge = bot.Knowledge(
        [["jetzt", "bin", "ich", "hier"], ["der", "Zug", "kommt", "um", "acht"]]
    )
    async with (
        bot.connect(URL, room.code, role="host", token=room.host_token) as host,
        bot.connect(URL, room.code, role="spectator") as wall,
        bot.connect(URL, room.code, name="Robo") as pupil,
    ):
        await host.send("preview")
        print((await host.wait_for("upcoming"))["items"])
        await host.send("rename", id=pupil.id, name="Robbie")
        await host.send("start")
        playing = asyncio.create_task(bot.play(pupil, knowledge, pace=0.01))
        for _ in ITEMS:
            print((await wall.wait_for("winner"))["name"])
            print((await host.wait_for("reveal"))["answer"])
            await host.send("next")
        finished = await playing

    report = json.loads(get(f"/api/matches/{finished['match']}"))
    print([(own["name"], own["built"], own["right"], own["asked"]) for own in report["pupils"]])
    print(get(f"/api/matches/{finished['match']}/results.csv").splitlines()[0])


asyncio.run(main())
