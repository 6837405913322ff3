"""Homework: assignments, the attempts at them, and who has done what."""
