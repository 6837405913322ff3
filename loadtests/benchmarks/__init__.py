"""Each module measures one thing, and runs with `python -m`."""
