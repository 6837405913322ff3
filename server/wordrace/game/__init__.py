"""Rooms, matches and scoring as a state machine: no I/O, no clock, no global randomness."""
