"""What is kept: rooms, results, decks and hints, in SQLite or PostgreSQL."""
