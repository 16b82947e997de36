"""Calls and texts while everything around them fails: on one machine, or on PostgreSQL with three servers."""
