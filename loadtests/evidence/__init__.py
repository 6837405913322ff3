"""Attempts to make the server lose something. See `docs/developers/evidence.md`."""
