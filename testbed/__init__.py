"""What the tests and the load tests both start on loopback: servers, services, Chromium, bots."""
