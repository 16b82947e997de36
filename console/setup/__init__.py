"""Going live: connect, doctor and serve."""
