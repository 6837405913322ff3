"""The Starlette app: routes, the socket endpoint and the pages."""
