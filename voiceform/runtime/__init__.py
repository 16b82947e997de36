"""Runs sessions: turns, tasks, the outbox, links and expiry."""
