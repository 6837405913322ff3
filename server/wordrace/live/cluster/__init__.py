"""Several nodes on one PostgreSQL: who owns a room, where requests go, and spectators' relays."""
