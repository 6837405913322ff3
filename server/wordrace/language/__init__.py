"""Text as the game needs it: tiles, language codes, difficulty and the school filter."""
