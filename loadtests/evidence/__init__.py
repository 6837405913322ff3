"""Attempts to make the server lose something. See `docs/operators/reliability.md`."""
