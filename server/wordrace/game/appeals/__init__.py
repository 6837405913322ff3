"""A player's "mine is right too", from the notice that an order is unknown to the new scores."""
