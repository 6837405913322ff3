"""Wordrace, a self-hosted, real-time multiplayer language game.

Its commands, flags, settings, routes, socket messages and `wordrace.bot` are public, and later
releases keep them working. Every other Python module is private and may change in any release.
"""
