"""Rooms as they run: their sockets, their tick, and their way to the store."""
