"""Attempts to make the server lose something. `docs/reliability.md` lists the commands."""
