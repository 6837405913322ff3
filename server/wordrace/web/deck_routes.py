"""Decks, as far as the asker's teacher key reaches."""

from collections import Counter

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.store import decks
from wordrace.store.tables import DeckRow
from wordrace.web import bodies
from wordrace.web.access import bearer, node_of


async def list_decks(request: Request) -> Response:
    visible = await decks.visible_to(node_of(request).database, bearer(request))
    return bodies.json([_summary(deck) for deck in visible])


def _summary(deck: DeckRow) -> dict[str, object]:
    playable: Counter[str] = Counter()
    for shelf in decks.shelves(deck):
        playable[shelf.language] += shelf.count
    return {
        "id": deck.id,
        "name": deck.name,
        "mine": deck.teacher != decks.EVERYONE,
        "bundled": deck.bundled is not None,
        "school_filter": deck.school_filter,
        "languages": dict(playable),
    }


ROUTES = [Route("/api/decks", list_decks)]
