"""Turns a stored session into a fixture, so that yesterday's bad call becomes today's test."""
