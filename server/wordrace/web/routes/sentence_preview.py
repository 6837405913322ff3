"""How one sentence would play with the orders that a teacher has just ticked."""

import asyncio
from contextlib import suppress

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.formats.orders_to_check import ToCheck, to_check
from wordrace.language.checks import checked
from wordrace.language.codes import normal_code
from wordrace.language.own_decoys import faults
from wordrace.language.sentence import MAX_WORDS, Sentence, Tiles
from wordrace.language.tiles import Unsplittable, keys_of, plain_tiles, split
from wordrace.protocol.checks import Check, Order, Orders
from wordrace.protocol.errors import Refused
from wordrace.web import bodies
from wordrace.web.access import require_password
from wordrace.web.routes.room_preview import turn_to_forecast


class Trial(Check):
    tiles: Order = ()  # as a preview gave them, since a whole deck decides their capitals
    unfair_decoys: Order = ()  # likewise
    answers: Orders = ()  # the tiles of the lesson's other sentences with the same hint


async def preview_sentence(request: Request) -> Response:
    await require_password(request)
    trial = await bodies.read_json(request, Trial)
    async with turn_to_forecast(request):
        return bodies.json(await asyncio.to_thread(_outcome, trial))


def _outcome(trial: Trial) -> ToCheck:
    words = _words(trial) if normal_code(trial.language) == trial.language else None
    if not words:
        raise Refused("malformed", "Give the language, text and tiles that a preview gave.")
    sentence = Sentence(trial.language, trial.text, words, unfair_decoys=trial.unfair_decoys)
    sentence = checked(sentence, trial)
    return replace(to_check(sentence), decoy_faults=faults(sentence, trial.answers))


def _words(trial: Trial) -> Tiles | None:
    """The text's single words, in the capitals of the given tiles, which may be chunks."""
    given = "".join(trial.tiles).replace(" ", "")
    with suppress(Unsplittable):
        cuts = [cut(trial.text, trial.language) for cut in (plain_tiles, split)]
        if keys_of(trial.tiles) in map(keys_of, cuts):
            return trial.tiles
        for words in cuts:
            bare = "".join(words).replace(" ", "")
            if (
                len(words) <= MAX_WORDS
                and len(bare) == len(given)
                and bare.lower() == given.lower()
            ):
                letters = iter(given)
                return tuple(
                    "".join(own if own == " " else next(letters) for own in word) for word in words
                )
    return None


ROUTES = [Route("/api/sentences/preview", preview_sentence, methods=["POST"])]
