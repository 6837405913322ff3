"""The socket endpoint, and its two transports."""
