"""HTTP clients that carry a teacher key."""

from secrets import token_hex

import httpx


def teacher_on(server, key=None):
    headers = {"authorization": f"Bearer {key or token_hex(16)}"}
    return httpx.Client(base_url=f"{server.url}/api", headers=headers, timeout=60)


def bearing(token):
    return {"Authorization": f"Bearer {token}"}
