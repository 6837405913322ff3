"""The races that a room can run. Each is pure, apart from reading its bundled tables once."""
