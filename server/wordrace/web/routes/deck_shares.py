"""Sharing a deck by link. The secret travels in bodies, so that no log of addresses holds it."""

from random import Random, SystemRandom

from limits import RateLimitItemPerMinute
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.decks.jobs import messages as tasks
from wordrace.game.codes import digest, new_token
from wordrace.protocol.settings import Reference
from wordrace.store import deck_shares, decks, items
from wordrace.store.tables import DeckRow, DeckShareRow
from wordrace.web import bodies
from wordrace.web.access import node_of, require_bearer, require_password, spend, turn_to_edit
from wordrace.web.routes.decks import explained, fetch, own_deck

DECK_LINKS = RateLimitItemPerMinute(600, 10, namespace="deck-links")  # made or opened
SAMPLES = 5


class Link(Struct):
    secret: Reference


async def list_links(request: Request) -> Response:
    made = await deck_shares.of_deck(node_of(request).database, await own_deck(request))
    return bodies.json([_listed(share) for share in made])


async def create_link(request: Request) -> Response:
    deck, secret = await own_deck(request), new_token(SystemRandom())
    await spend(request, DECK_LINKS)
    async with turn_to_edit(request):
        share = await deck_shares.create(node_of(request).database, deck, digest(secret))
    return bodies.json(_listed(share) | {"secret": secret}, 201)


async def revoke_link(request: Request) -> Response:
    deck, share_id = await own_deck(request), request.path_params["link"]
    if share_id.isalnum():  # PostgreSQL fails on a NUL
        async with turn_to_edit(request):
            await deck_shares.revoke(node_of(request).database, deck, share_id)
    return Response(status_code=204)


async def preview_copy(request: Request) -> Response:
    database, teacher = node_of(request).database, require_bearer(request)
    _, deck = await _opened(request)
    held = await deck_shares.held_by(database, deck, teacher)
    shelves = decks.shelves(deck) or decks.spare_shelves(deck)
    samples = await items.draw(database, deck, shelves, SAMPLES, Random(deck.id))
    return bodies.json(
        {
            "name": deck.name,
            "rows": decks.row_count(deck),
            "languages": list(deck.hint_languages),
            "samples": [{"language": own.language, "text": own.text} for own in samples],
            "mine": deck.teacher == teacher,
            "held": held and decks.summary(held),
        }
    )


async def take_copy(request: Request) -> Response:
    require_bearer(request)
    await require_password(request)
    link, _ = await _opened(request)
    return await fetch(request, tasks.Copy(link), "application/json")


async def _opened(request: Request) -> tuple[str, DeckRow]:
    link = digest((await bodies.read_json(request, Link)).secret)
    await spend(request, DECK_LINKS)
    if deck := await deck_shares.deck_behind(node_of(request).database, link):
        return link, deck
    raise deck_shares.Revoked


def _listed(share: DeckShareRow) -> dict[str, object]:
    return {"id": share.id, "created_at": share.created_at, "copies": share.copies}


ROUTES = [
    Route("/api/decks/{id}/links", explained(list_links)),
    Route("/api/decks/{id}/links", explained(create_link), methods=["POST"]),
    Route("/api/decks/{id}/links/{link}", explained(revoke_link), methods=["DELETE"]),
    Route("/api/deck-copies/preview", explained(preview_copy), methods=["POST"]),
    Route("/api/deck-copies", explained(take_copy), methods=["POST"]),
]
