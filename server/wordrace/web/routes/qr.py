"""QR codes, of any text: behind a proxy only the page knows the address that reaches it."""

import asyncio
from contextlib import AbstractAsyncContextManager
from io import BytesIO
from urllib.parse import quote

import segno
from limits import RateLimitItemPerMinute
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.protocol.errors import Refused
from wordrace.throttling.fair_queue import FairQueue
from wordrace.web import bodies
from wordrace.web.access import costly

MAX_QR_BYTES = 300
MAX_LINK_BYTES = 400
NEW_QR_CODES = RateLimitItemPerMinute(100, namespace="qr-codes")
IMAGES_KEPT = 500  # of up to 15 KB
# Trying all eight masks takes four times as long. Readers take any, and links are this short.
BEST_MASK_UP_TO_BYTES = 100

_drawing = FairQueue(at_once=1, places_each=100, places=500)
_images: dict[str, bytes] = {}  # the one asked for last comes last


class Linked(Struct):
    link: str


async def as_image(request: Request) -> Response:
    image = await _image(request, request.query_params.get("text", ""), MAX_QR_BYTES)
    return Response(image, media_type="image/svg+xml")


async def as_data_uri(request: Request) -> Response:
    """The link may hold a token or key, so it comes in the body: proxies log URLs."""
    image = await _image(request, (await bodies.read_json(request, Linked)).link, MAX_LINK_BYTES)
    return bodies.json({"image": _as_uri(image)})


def turn_to_draw(request: Request) -> AbstractAsyncContextManager[None]:
    return costly(request, NEW_QR_CODES, _drawing)


def data_uri(text: str) -> str:
    return _as_uri(_draw(text))


def _as_uri(image: bytes) -> str:
    return f"data:image/svg+xml;charset=utf-8,{quote(image)}"


async def _image(request: Request, text: str, most_bytes: int) -> bytes:
    if not 0 < len(text.encode()) <= most_bytes:
        raise Refused("malformed", f"A QR code takes a text of 1 to {most_bytes} bytes.")
    image = _images.pop(text, None)
    if image is None:
        async with turn_to_draw(request):
            # A class asks for the same one at once.
            image = _images.pop(text, None) or await asyncio.to_thread(_draw, text)
    _images[text] = image
    if len(_images) > IMAGES_KEPT:
        del _images[next(iter(_images))]
    return image


def _draw(text: str) -> bytes:
    mask = None if len(text.encode()) <= BEST_MASK_UP_TO_BYTES else 2
    image = BytesIO()
    segno.make_qr(text, mask=mask).save(image, kind="svg", border=2, light="#fff", omitsize=True)
    return image.getvalue()


ROUTES = [
    Route("/api/qr.svg", as_image),
    Route("/api/qr", as_data_uri, methods=["POST"]),
    Route("/api/decks/key-qr", as_data_uri, methods=["POST"]),
]
