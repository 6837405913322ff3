"""Between frames and messages."""

import msgspec

from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Event
from wordrace.protocol.requests import MAX_PATH_POINTS, Drag, Points, Request, SkimmedDrag

MAX_FRAME_BYTES = 16 * 1024

_DRAG_OPENINGS = (b'{"type":"drag"', b'{"type": "drag"')
_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)
_SHORT_PATH_BYTES = MAX_PATH_POINTS * len("[0,0],")  # too few for too many points

_decode = msgspec.json.Decoder(Request).decode
_skim = msgspec.json.Decoder(SkimmedDrag).decode
_decode_points = msgspec.json.Decoder(Points).decode
_encode = msgspec.json.Encoder().encode


def decode(frame: bytes | str) -> Request:
    if len(frame) > MAX_FRAME_BYTES:
        raise Refused("too_large", f"A frame may hold {MAX_FRAME_BYTES} bytes.")
    try:
        request: Request = _decode(frame)
    except _UNREADABLE as error:
        raise _malformed(error) from None
    return request


def opens_as_drag(frame: bytes | str) -> bool:
    """As `JSON.stringify` and `json.dumps` write one. Others are known once they are decoded."""
    is_small = len(frame) <= MAX_FRAME_BYTES
    return is_small and type(frame) is bytes and frame.startswith(_DRAG_OPENINGS)


def skim_drag(frame: bytes | str) -> SkimmedDrag:
    try:
        return _skim(frame)
    except _UNREADABLE as error:
        raise _malformed(error) from None


def decode_path(drag: SkimmedDrag, *, whole: bool) -> Drag:
    """Unless it is wanted whole, a held tile's path is read only at its last point."""
    path = bytes(drag.path)
    if drag.held and not whole and len(path) < _SHORT_PATH_BYTES:
        path = b"[" + path[path.rfind(b"[") :]
    try:
        points = _decode_points(path)
    except _UNREADABLE as error:
        raise _malformed(f"{error}, in `path`") from None
    return Drag(drag.round, drag.tile, points if whole else points[-1:], drag.held, drag.shifted)


def encode(event: Event) -> bytes:
    return _encode(event)


def with_own_progress(tick: bytes, player: str, progress: int) -> bytes:
    """Adds an entry to an encoded tick's non-empty `progress`, without encoding the rest again."""
    return b'%b,"%b":%d}}' % (tick[:-2], player.encode(), progress)


def _malformed(reason: object) -> Refused:
    return Refused("malformed", f"That frame was not understood: {reason}"[:200])
