"""What travels on the wire: `requests` from clients, `events` from the server, and their limits."""
