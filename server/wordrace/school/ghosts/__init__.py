"""Recorded runs that others race: classmates, an own best, pace-setters and friends."""
