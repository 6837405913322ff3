"""Decks as stored: their jobs, the starter deck, drawing items, and translation services."""
