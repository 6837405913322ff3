"""Keeps one visitor from using up the server: rate limits, and fair queues for costly work."""
