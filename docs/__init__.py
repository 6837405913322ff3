"""The manual, and the scripts that make its pictures."""
