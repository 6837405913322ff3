"""How one sentence would play with the orders that a teacher has just ticked."""

import asyncio

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.formats.orders_to_check import ToCheck, to_check
from wordrace.language.checks import checked, keys_of
from wordrace.language.codes import normal_code
from wordrace.language.sentence import Sentence
from wordrace.language.tiles import Unsplittable, plain_tiles, split
from wordrace.protocol.checks import Check, Order
from wordrace.protocol.errors import Refused
from wordrace.web import bodies
from wordrace.web.access import require_password
from wordrace.web.routes.room_preview import turn_to_forecast


class Trial(Check):
    tiles: Order = ()  # as a preview gave them, since a whole deck decides their capitals


async def preview_sentence(request: Request) -> Response:
    await require_password(request)
    trial = await bodies.read_json(request, Trial)
    async with turn_to_forecast(request):
        return bodies.json(await asyncio.to_thread(_outcome, trial))


def _outcome(trial: Trial) -> ToCheck:
    if not (normal_code(trial.language) == trial.language and _has_own_tiles(trial)):
        raise Refused("malformed", "Give the language, text and tiles that a preview gave.")
    return to_check(checked(Sentence(trial.language, trial.text, trial.tiles), trial))


def _has_own_tiles(trial: Trial) -> bool:
    try:
        cuts = (keys_of(cut(trial.text, trial.language)) for cut in (plain_tiles, split))
        return bool(trial.tiles) and keys_of(trial.tiles) in cuts
    except Unsplittable:
        return False


ROUTES = [Route("/api/sentences/preview", preview_sentence, methods=["POST"])]
