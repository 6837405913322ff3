"""Reads a class list. Only the names leave this package: no birthday, address or number does."""
