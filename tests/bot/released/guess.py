import asyncio

from wordrace import bot

URL = "http://127.0.0.1:8000"


async def main():
    room = await bot.create_room(URL, mode="word", items=["house"], kind="practice")
    async with bot.connect(URL, room.code, token=room.host_token) as me:
        round_ = await me.wait_for("round")
        for word in ("those", "mouse", "house"):
            await me.send("guess", round=round_["round"], word=word)
            print(word, (await me.wait_for("marks"))["marks"])
        print((await me.wait_for("done"))["outcome"])


asyncio.run(main())
