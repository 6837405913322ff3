"""Alembic's folder: one script a format in `versions/`."""
