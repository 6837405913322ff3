"""Results, for the host of their room and the teacher who made it."""

from starlette.routing import Route

ROUTES: list[Route] = []
