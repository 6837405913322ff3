"""A reader for each kind of file. Each gives tables of cells."""
