"""Fixtures: recorded calls and texts, which are played again to show what has changed."""
