"""Reads one side of a word list's line, as textbooks print it, into the answers that it allows."""
