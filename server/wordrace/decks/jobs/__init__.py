"""Reading and storing a deck, in a child process, so that no room waits for it."""
