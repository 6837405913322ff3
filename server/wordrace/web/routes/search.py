"""Browsing and searching the library, or another deck that the asker may play."""

import asyncio
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.language.markup import with_markup
from wordrace.language.sentence import Sentence
from wordrace.modes.vocabulary.topic_lists import listed_words
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import MAX_ROUNDS
from wordrace.protocol.tags import Level, Tags, by_kind
from wordrace.store import decks, racing, search
from wordrace.store.shelves import from_stored
from wordrace.throttling import rate_limits
from wordrace.throttling.fair_queue import FairQueue
from wordrace.web import bodies
from wordrace.web.access import bearer, costly, node_of, require_password

Code = Annotated[str, Meta(pattern=r"^[A-Za-z0-9-]{2,35}$")]

_searching = FairQueue(at_once=2, places_each=50, places=200)


class SearchQuery(Struct):
    language: Code
    q: Annotated[str, Meta(max_length=200)] = ""
    hint: Code | None = None
    level: Level | None = None
    topics: Tags = []
    grammar: Tags = []
    school_filter: bool | None = None
    offset: Annotated[int, Meta(ge=0, le=10**7)] = 0
    limit: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] = 50


async def find(request: Request) -> Response:
    database, query = node_of(request).database, search_query(request)
    async with costly(request, rate_limits.SEARCHES, _searching):
        among = await _selection(request, query, reads=True)
        found, total = await search.page(database, among, query.offset, query.limit)
        raced = await racing.hidden_in(database, among.deck)
        shown = [_record(own) for own in found if not (raced and racing.gives_away(own, raced))]
        return bodies.json({"total": total, "racing": len(found) - len(shown), "sentences": shown})


async def count_tags(request: Request) -> Response:
    database, query = node_of(request).database, search_query(request)
    async with costly(request, rate_limits.SEARCHES, _searching):
        among = await _selection(request, query, reads=bool(query.q))
        return bodies.json(await search.tag_counts(database, among))


async def list_words(request: Request) -> Response:
    query = search_query(request)
    wanted = by_kind(query.level, query.topics, ())
    async with costly(request, rate_limits.SEARCHES, _searching):
        listed = await asyncio.to_thread(listed_words, query.language)
    fitting = (own for own in listed if all({*kind} & {*own.tags} for kind in wanted))
    return bodies.json([{"text": own.text, "translations": own.hints} for own in fitting])


def search_query(request: Request) -> SearchQuery:
    given = request.query_params
    lists = {name: given.getlist(name) for name in ("topics", "grammar")}
    try:
        return msgspec.convert({**given, **lists}, SearchQuery, strict=False)
    except msgspec.ValidationError as error:
        raise Refused("malformed", f"That search was not understood: {error}"[:200]) from None


async def _selection(request: Request, query: SearchQuery, *, reads: bool) -> search.Selection:
    deck = await decks.find(node_of(request).database, request.path_params["id"], bearer(request))
    if deck is None:
        raise Refused("unknown_deck", "This key has no such deck.")
    if reads and decks.is_shared(deck) and not deck.bundled:
        await require_password(request)  # as for a room, whose host can preview its sentences
    for_school = deck.school_filter if query.school_filter is None else query.school_filter
    shelves = [
        shelf
        for shelf in from_stored(deck.shelves)
        if shelf.language == query.language and (shelf.suits_school or not for_school)
    ]
    tags = by_kind(query.level, query.topics, query.grammar)
    return search.Selection(deck, shelves, tags, query.q, query.hint)


def _record(sentence: Sentence) -> dict[str, object]:
    """As a line of a JSON Lines file, so that uploading it copies the sentence."""
    names = "language text translations level topics grammar note credit orders rejected confirmed"
    record = {name: getattr(sentence, name) for name in names.split()}
    return record | {"marked": with_markup(sentence), "own_decoys": sentence.own_decoys}


ROUTES = [
    Route("/api/decks/{id}/search", find),
    Route("/api/decks/{id}/tags", count_tags),
    Route("/api/words", list_words),
]
