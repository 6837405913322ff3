import asyncio

from wordrace import bot

URL = "http://127.0.0.1:8000"
SENTENCES = ["We want to learn to swim.", "The train leaves at noon."]


async def main():
    room = await bot.create_room(URL, items=SENTENCES, countdown_seconds=0, reveal_seconds=0)
    print(f"Watch at {URL}/?room={room.code}&view=watch")
    knowledge = bot.Knowledge(sentence.split() for sentence in SENTENCES)
    async with bot.connect(URL, room.code, name="Robo", token=room.host_token, patience=30) as me:
        await me.send("start")
        finished = await bot.play(me, knowledge, pace=0.1)
    for standing in finished["standings"]:
        print(standing["name"], standing["score"])


asyncio.run(main())
