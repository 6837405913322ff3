"""Throws generated bad frames, requests and deck files at a server, beside an honest room."""
