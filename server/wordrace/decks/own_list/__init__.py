"""A host's own list: cut into columns as any lesson is, then shared out among the modes."""
