"""One running room: its actor, and what stands between that and the sockets and the store."""
