"""Plays the two typed modes, from the replies that the playing loop passes on."""

import asyncio
from collections import Counter

from wordrace.bot._client import Client, Message
from wordrace.bot._knowledge import Knowledge

Replies = asyncio.Queue[Message]


async def answer_plurals(
    client: Client, round_: Message, knowledge: Knowledge, pace: float, replies: Replies
) -> None:
    """A noun that it does not know, it gets wrong once and learns from the correction."""
    plurals, question = dict(knowledge.plurals), round_["question"]
    while question:
        await asyncio.sleep(pace)
        noun = question["noun"]
        text = plurals.get(noun) or (question["choices"] or [f"{noun}e"])[0]
        await client.send("answer", round=round_["round"], item=question["item"], text=text)
        reply = await replies.get()
        if reply["type"] == "graded":
            if reply["plural"]:  # an exam corrects nobody
                plurals[noun] = reply["plural"]["forms"][0]
            question = reply["question"]
            await asyncio.sleep(reply["wait"])


async def answer_words(
    client: Client, round_: Message, knowledge: Knowledge, pace: float, replies: Replies
) -> None:
    """As with plurals, it learns from the correction."""
    answers, question = dict(knowledge.vocabulary), round_["question"]
    while question:
        await asyncio.sleep(pace)
        prompt, choices = question["prompt"], question["choices"]
        text = answers.get(prompt) or (choices or ["?"])[0]
        await client.send("answer", round=round_["round"], item=question["item"], text=text)
        reply = await replies.get()
        if reply["type"] == "graded":
            answers[prompt] = reply["answer"] or text
            question = reply["question"]
            await asyncio.sleep(reply["wait"])


async def fill_gaps(
    client: Client, round_: Message, knowledge: Knowledge, pace: float, replies: Replies
) -> None:
    """From a sentence that it knows, or else from the correction."""
    learnt: dict[str, str] = {}
    question = round_["question"]
    while question:
        await asyncio.sleep(pace)
        asked = str([question[field] for field in ("parts", "blanks", "translations")])
        known = learnt.get(asked) or knowledge.fills(question["parts"])
        text = known or (question["choices"] or ["?"])[0]
        await client.send("answer", round=round_["round"], item=question["item"], text=text)
        reply = await replies.get()
        if reply["type"] == "graded":
            if reply["sentence"]:
                learnt[asked] = " ".join(reply["sentence"]["fills"])
            question = reply["question"]
            await asyncio.sleep(reply["wait"])


async def guess_words(
    client: Client, round_: Message, knowledge: Knowledge, pace: float, replies: Replies
) -> None:
    """Tries each word it knows that fits all the marks so far."""
    rows = list(round_["rows"])
    for word in knowledge.words:
        if len(word) != round_["letters"]:
            continue
        if all(_marks(row["word"], answer=word) == row["marks"] for row in rows):
            await asyncio.sleep(pace)
            await client.send("guess", round=round_["round"], word=word)
            if (reply := await replies.get())["type"] == "marks":
                rows.append(reply)


def _marks(guess: str, *, answer: str) -> list[str]:
    pairs = list(zip(guess, answer, strict=True))
    unmatched = Counter(wanted for given, wanted in pairs if given != wanted)
    marks = []
    for given, wanted in pairs:
        if given == wanted:
            marks.append("correct")
        else:
            marks.append("present" if unmatched[given] > 0 else "absent")
            unmatched[given] -= 1
    return marks
