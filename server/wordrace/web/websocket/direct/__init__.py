"""The fast path: a uvicorn websocket protocol on picows.

The app sees each handshake as usual. Once it accepts, frames go from the parser straight to the
session and from the room straight to the transport, with no queue or task between.
"""

from wordrace.web.websocket.direct.handshake import Handshake

__all__ = ["Handshake"]
