"""Turns a stored session into a fixture, so that a call that went wrong can be replayed as a test."""
