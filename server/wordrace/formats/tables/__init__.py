"""From a table's cells to sentences: headers, languages, and what to strip."""
