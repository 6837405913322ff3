"""Between frames and messages."""

import msgspec

from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Event
from wordrace.protocol.requests import Request

MAX_FRAME_BYTES = 16 * 1024

_decode = msgspec.json.Decoder(Request).decode
_encode = msgspec.json.Encoder().encode


def decode(frame: bytes | str) -> Request:
    if len(frame) > MAX_FRAME_BYTES:
        raise Refused("too_large", f"A frame may hold {MAX_FRAME_BYTES} bytes.")
    try:
        request: Request = _decode(frame)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refused("malformed", f"That frame was not understood: {error}"[:200]) from None
    return request


def encode(event: Event) -> bytes:
    return _encode(event)


def with_own_progress(tick: bytes, player: str, progress: int) -> bytes:
    """Adds an entry to an encoded tick's non-empty `progress`, without encoding the rest again."""
    return b'%b,"%b":%d}}' % (tick[:-2], player.encode(), progress)
