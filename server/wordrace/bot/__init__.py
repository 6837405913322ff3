"""A client for tests, load tests and your own bots. It knows only what any client can know.

The names in `__all__` are Wordrace's public Python API.
"""

from wordrace.bot._client import Client, Message, Refusal, Ticket, connect, create_room
from wordrace.bot._knowledge import Knowledge
from wordrace.bot._playing import play

__all__ = ["Client", "Knowledge", "Message", "Refusal", "Ticket", "connect", "create_room", "play"]
