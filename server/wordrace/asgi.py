"""The game for any ASGI server, or as a part of another app: `uvicorn wordrace.asgi:app`."""

from wordrace.settings import Settings
from wordrace.web.app import create_app, lifespan

__all__ = ["Settings", "app", "create_app", "lifespan"]

app = create_app()
