"""Needs attention: the work queue, and what callers keep asking."""
