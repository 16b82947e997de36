"""Sends simulated respondents through a form, and compares what was stored with what they meant."""
