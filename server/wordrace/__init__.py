"""Wordrace. Only `wordrace.bot` is public; every other module is private and may change."""
